package fulmar.ecs;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A fixed number of floats, packed together and starting at zero, in a component or an event. */
public final class FloatArrayField extends Field {
  FloatArrayField(Schema schema, String name, int length) {
    super(schema, name, Kind.FLOAT, new long[length]);
  }

  /** Reads the field in the rows of the current batch. */
  public static sealed class Reader extends Handle {
    private float @Nullable [] values;

    Reader(Selection selection, Column column) {
      super(selection, column);
    }

    @Override
    final void bind(@Nullable Object array) {
      values = (float[]) array;
    }

    final float[] values() {
      float[] bound = values;
      if (bound == null) {
        throw unbound();
      }
      return bound;
    }

    /** One float of a row. */
    public final float get(int row, int index) {
      return values()[row * width + Objects.checkIndex(index, width)];
    }

    /**
     * Number {@code index} of the batch's arrays, laid end to end. A loop over these is vectorised.
     */
    public final float element(int index) {
      return values()[index];
    }
  }

  /** Reads and writes the field in the rows of the current batch. */
  public static final class Writer extends Reader {
    Writer(Selection selection, Column column) {
      super(selection, column);
    }

    /** Sets one float of a row. */
    public void set(int row, int index, float value) {
      values()[row * width + Objects.checkIndex(index, width)] = value;
    }

    /** Sets number {@code index} of the batch's arrays, laid end to end. */
    public void setElement(int index, float value) {
      values()[index] = value;
    }

    /**
     * The values themselves, from index 0, for {@code System.arraycopy} and the Vector API. The
     * array may be longer than the batch, and is valid for this batch only.
     */
    public float[] array() {
      return values();
    }
  }

  /** Reads the field of any entity, by its handle. */
  public static final class Lookup extends Finder {
    Lookup(Owner owner, Column column) {
      super(owner, column);
    }

    /** One float of the entity. Throws if it is gone or lacks the component: see {@link #has}. */
    public float get(long entity, int index) {
      int at = locate(entity);
      return floats(at, entity)[row(at) * column.width + Objects.checkIndex(index, column.width)];
    }
  }
}

package fulmar.ecs;

import org.jspecify.annotations.Nullable;

/** A 32-bit number in a component or an event. */
public final class FloatField extends Field {
  FloatField(Schema schema, String name, float initial) {
    super(schema, name, Kind.FLOAT, Float.floatToRawIntBits(initial));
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

    /** The value in a row. */
    public final float get(int row) {
      return values()[row];
    }
  }

  /** Reads and writes the field in the rows of the current batch. */
  public static final class Writer extends Reader {
    Writer(Selection selection, Column column) {
      super(selection, column);
    }

    /** Sets the value in a row. */
    public void set(int row, float value) {
      values()[row] = value;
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

    /** The entity's value. Throws if it is gone or lacks the component: see {@link #has}. */
    public float get(long entity) {
      int at = locate(entity);
      return floats(at, entity)[row(at)];
    }
  }
}

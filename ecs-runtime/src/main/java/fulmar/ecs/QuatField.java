package fulmar.ecs;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.jspecify.annotations.Nullable;

/**
 * A rotation, as a quaternion of floats that starts as the identity, in a component or an event.
 */
public final class QuatField extends Field {
  QuatField(Schema schema, String name) {
    super(schema, name, Kind.FLOAT, 0, 0, 0, Float.floatToRawIntBits(1f));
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

    /** The x of a row. */
    public final float x(int row) {
      return values()[4 * row];
    }

    /** The y of a row. */
    public final float y(int row) {
      return values()[4 * row + 1];
    }

    /** The z of a row. */
    public final float z(int row) {
      return values()[4 * row + 2];
    }

    /** The w of a row. */
    public final float w(int row) {
      return values()[4 * row + 3];
    }

    /** Copies a row's value into {@code dest}, and returns that. */
    public final Quaternionf get(int row, Quaternionf dest) {
      return dest.set(x(row), y(row), z(row), w(row));
    }
  }

  /** Reads and writes the field in the rows of the current batch. */
  public static final class Writer extends Reader {
    Writer(Selection selection, Column column) {
      super(selection, column);
    }

    /** Sets the value in a row. */
    public void set(int row, float x, float y, float z, float w) {
      float[] all = values();
      all[4 * row] = x;
      all[4 * row + 1] = y;
      all[4 * row + 2] = z;
      all[4 * row + 3] = w;
    }

    /** Sets the value in a row. */
    public void set(int row, Quaternionfc value) {
      set(row, value.x(), value.y(), value.z(), value.w());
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

    /**
     * Copies the entity's value into {@code dest}, and returns that. Throws if the entity is gone
     * or lacks the component: see {@link #has}.
     */
    public Quaternionf get(long entity, Quaternionf dest) {
      int at = locate(entity);
      float[] all = floats(at, entity);
      int row = row(at);
      return dest.set(all[4 * row], all[4 * row + 1], all[4 * row + 2], all[4 * row + 3]);
    }
  }
}

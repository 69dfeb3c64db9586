package fulmar.ecs;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Three floats, packed together, in a component or an event. */
public final class Vec3Field extends Field {
  Vec3Field(Schema schema, String name, float x, float y, float z) {
    super(
        schema,
        name,
        Kind.FLOAT,
        Float.floatToRawIntBits(x),
        Float.floatToRawIntBits(y),
        Float.floatToRawIntBits(z));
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
      return values()[3 * row];
    }

    /** The y of a row. */
    public final float y(int row) {
      return values()[3 * row + 1];
    }

    /** The z of a row. */
    public final float z(int row) {
      return values()[3 * row + 2];
    }

    /** Copies a row's value into {@code dest}, and returns that. */
    public final Vector3f get(int row, Vector3f dest) {
      return dest.set(x(row), y(row), z(row));
    }

    /**
     * Number {@code index} of the batch's x, y, z triples, laid end to end. A loop over these is
     * vectorised.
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

    /** Sets the value in a row. */
    public void set(int row, float x, float y, float z) {
      float[] all = values();
      all[3 * row] = x;
      all[3 * row + 1] = y;
      all[3 * row + 2] = z;
    }

    /** Sets the value in a row. */
    public void set(int row, Vector3fc value) {
      set(row, value.x(), value.y(), value.z());
    }

    /** Sets number {@code index} of the batch's x, y, z triples, laid end to end. */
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

    /**
     * Copies the entity's value into {@code dest}, and returns that. Throws if the entity is gone
     * or lacks the component: see {@link #has}.
     */
    public Vector3f get(long entity, Vector3f dest) {
      int at = locate(entity);
      float[] all = floats(at, entity);
      int row = row(at);
      return dest.set(all[3 * row], all[3 * row + 1], all[3 * row + 2]);
    }
  }
}

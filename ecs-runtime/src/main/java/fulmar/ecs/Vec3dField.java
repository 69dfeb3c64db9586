package fulmar.ecs;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Three doubles, packed together, such as a position in a large world, in a component or an event.
 */
public final class Vec3dField extends Field {
  Vec3dField(Schema schema, String name, double x, double y, double z) {
    super(
        schema,
        name,
        Kind.DOUBLE,
        Double.doubleToRawLongBits(x),
        Double.doubleToRawLongBits(y),
        Double.doubleToRawLongBits(z));
  }

  /** Reads the field in the rows of the current batch. */
  public static sealed class Reader extends Handle {
    private double @Nullable [] values;

    Reader(Selection selection, Column column) {
      super(selection, column);
    }

    @Override
    final void bind(@Nullable Object array) {
      values = (double[]) array;
    }

    final double[] values() {
      double[] bound = values;
      if (bound == null) {
        throw unbound();
      }
      return bound;
    }

    /** The x of a row. */
    public final double x(int row) {
      return values()[3 * row];
    }

    /** The y of a row. */
    public final double y(int row) {
      return values()[3 * row + 1];
    }

    /** The z of a row. */
    public final double z(int row) {
      return values()[3 * row + 2];
    }

    /** Copies a row's value into {@code dest}, and returns that. */
    public final Vector3d get(int row, Vector3d dest) {
      return dest.set(x(row), y(row), z(row));
    }

    /**
     * Number {@code index} of the batch's x, y, z triples, laid end to end. A loop over these is
     * vectorised.
     */
    public final double element(int index) {
      return values()[index];
    }
  }

  /** Reads and writes the field in the rows of the current batch. */
  public static final class Writer extends Reader {
    Writer(Selection selection, Column column) {
      super(selection, column);
    }

    /** Sets the value in a row. */
    public void set(int row, double x, double y, double z) {
      double[] all = values();
      all[3 * row] = x;
      all[3 * row + 1] = y;
      all[3 * row + 2] = z;
    }

    /** Sets the value in a row. */
    public void set(int row, Vector3dc value) {
      set(row, value.x(), value.y(), value.z());
    }

    /** Sets number {@code index} of the batch's x, y, z triples, laid end to end. */
    public void setElement(int index, double value) {
      values()[index] = value;
    }

    /**
     * The values themselves, from index 0, for {@code System.arraycopy} and the Vector API. The
     * array may be longer than the batch, and is valid for this batch only.
     */
    public double[] array() {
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
    public Vector3d get(long entity, Vector3d dest) {
      int at = locate(entity);
      double[] all = doubles(at, entity);
      int row = row(at);
      return dest.set(all[3 * row], all[3 * row + 1], all[3 * row + 2]);
    }
  }
}

package fulmar.ecs;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One field's arrays in one world, indexed by chunk id, so that a lookup takes two loads. */
@SuppressWarnings(
    "IfChainToSwitch") // A switch on types is a call; these tests compile to a compare.
final class Column {
  final Store store;
  final Field field;
  final Field.Kind kind;
  final int width;

  /** For each chunk, the stamp of the last run that could write here. */
  long[] stamps;

  /** Whether a query of the world is writing to copies of its rows, which it will copy back. */
  boolean copied;

  private @Nullable Object[] arrays;

  Column(Store store, Field field, int chunkIds) {
    this.store = store;
    this.field = field;
    this.kind = field.kind;
    this.width = field.width();
    this.arrays = (Object[]) Array.newInstance(newArray(0).getClass(), chunkIds);
    this.stamps = new long[chunkIds];
  }

  Object array(int chunk) {
    return Objects.requireNonNull(arrays[chunk]);
  }

  @Nullable Object arrayOrNull(int chunk) {
    return arrays[chunk];
  }

  /** An array of arrays of the column's own type. */
  Object directory() {
    return arrays;
  }

  /**
   * Reads rows into the cache, where they have this column. The caller keeps the sum, so that the
   * reads stay.
   */
  long touch(int[] places, int count) {
    if (arrays instanceof float[][] directory) {
      float sum = 0;
      for (int i = 0; i < count; i++) {
        float[] array = places[i] < 0 ? null : directory[places[i] >>> Chunk.ROW_BITS];
        if (array != null) {
          // A row may straddle two cache lines.
          int first = (places[i] & Chunk.ROW_MASK) * width;
          sum += array[first] + array[first + width - 1];
        }
      }
      return (long) sum;
    }
    long sum = 0;
    for (int i = 0; i < count && kind != Field.Kind.OBJECT; i++) {
      Object array = places[i] < 0 ? null : arrays[places[i] >>> Chunk.ROW_BITS];
      if (array != null) {
        sum += getBits(array, (places[i] & Chunk.ROW_MASK) * width);
      }
    }
    return sum;
  }

  void requireNotCopied() {
    if (copied) {
      throw new IllegalStateException(
          "Cannot reach "
              + field
              + " now: a query that selects by a sparse component is writing to copies of it; use that query's handle");
    }
  }

  void growDirectory(int chunkIds) {
    arrays = Arrays.copyOf(arrays, chunkIds);
    stamps = Arrays.copyOf(stamps, chunkIds);
  }

  Object resize(int chunk, int keptRows, int capacity) {
    Object grown = newArray(capacity);
    if (keptRows > 0) {
      copyRows(array(chunk), 0, grown, 0, keptRows);
    }
    arrays[chunk] = grown;
    return grown;
  }

  void release(int chunk) {
    arrays[chunk] = null;
  }

  Object newArray(int rows) {
    int length = Math.multiplyExact(rows, width);
    return switch (kind) {
      case FLOAT -> new float[length];
      case DOUBLE -> new double[length];
      case INT -> new int[length];
      case LONG -> new long[length];
      case OBJECT -> new Object[length];
    };
  }

  void copyRows(Object from, int fromRow, Object to, int toRow, int rows) {
    System.arraycopy(from, fromRow * width, to, toRow * width, rows * width);
  }

  /** On one row, plain moves are several times quicker than a call to copy. */
  void copyRow(Object from, int fromRow, Object to, int toRow) {
    int source = fromRow * width;
    int target = toRow * width;
    if (from instanceof float[] floats) {
      float[] into = (float[]) to;
      if (width == 1) {
        into[target] = floats[source];
      } else if (width == 3) {
        into[target] = floats[source];
        into[target + 1] = floats[source + 1];
        into[target + 2] = floats[source + 2];
      } else {
        System.arraycopy(floats, source, into, target, width);
      }
    } else if (from instanceof double[] doubles) {
      System.arraycopy(doubles, source, (double[]) to, target, width);
    } else if (from instanceof int[] ints) {
      ((int[]) to)[target] = ints[source];
    } else if (from instanceof long[] longs) {
      ((long[]) to)[target] = longs[source];
    } else {
      ((Object[]) to)[target] = ((Object[]) from)[source];
    }
  }

  /** Repeats the single row {@code value}, doubling what is copied each time. */
  void fill(Object value, Object to, int toRow, int rows) {
    if (width == 1 && to instanceof float[] floats) {
      Arrays.fill(floats, toRow, toRow + rows, ((float[]) value)[0]);
      return;
    }
    copyRow(value, 0, to, toRow);
    for (int done = 1; done < rows; done *= 2) {
      copyRows(to, toRow, to, toRow + done, Math.min(done, rows - done));
    }
  }

  /** A single row that holds these bits. */
  Object rowOf(long[] bits) {
    Object row = newArray(1);
    for (int i = 0; i < width && kind != Field.Kind.OBJECT; i++) {
      setBits(row, i, bits[i]);
    }
    return row;
  }

  static void setBits(Object array, int index, long bits) {
    if (array instanceof float[] floats) {
      floats[index] = Float.intBitsToFloat((int) bits);
    } else if (array instanceof double[] doubles) {
      doubles[index] = Double.longBitsToDouble(bits);
    } else if (array instanceof int[] ints) {
      ints[index] = (int) bits;
    } else {
      ((long[]) array)[index] = bits;
    }
  }

  /** All NaNs read as one, since their payload varies with the processor and the JIT. */
  static long getBits(Object array, int index) {
    if (array instanceof float[] floats) {
      return Float.floatToIntBits(floats[index]);
    } else if (array instanceof double[] doubles) {
      return Double.doubleToLongBits(doubles[index]);
    } else if (array instanceof int[] ints) {
      return ints[index];
    }
    return ((long[]) array)[index];
  }
}

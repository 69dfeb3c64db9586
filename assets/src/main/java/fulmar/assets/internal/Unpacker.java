package fulmar.assets.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Reads what a {@link Packer} wrote, in the same order. */
public final class Unpacker {
  private final ByteBuffer in;

  /** Reads from the buffer's position on. */
  public Unpacker(ByteBuffer in) {
    this.in = in.order(ByteOrder.LITTLE_ENDIAN);
  }

  public int getInt() {
    return in.getInt();
  }

  public float getFloat() {
    return in.getFloat();
  }

  public double getDouble() {
    return in.getDouble();
  }

  public boolean getFlag() {
    return in.get() != 0;
  }

  @SuppressWarnings("EnumOrdinal") // What is cached never outlives the code that wrote it.
  public <E extends Enum<E>> E getChoice(Class<E> type) {
    return type.getEnumConstants()[getInt()];
  }

  /** Reads a list's length, and has {@code each} read its items. */
  public <T> List<T> getList(Supplier<T> each) {
    var items = new ArrayList<T>();
    for (int left = getInt(); left > 0; left--) {
      items.add(each.get());
    }
    return List.copyOf(items);
  }

  /** Fills an array of the length that was written. */
  public void getAll(float[] values) {
    for (int from = 0; from < values.length; from += Packer.BLOCK) {
      int count = Math.min(values.length - from, Packer.BLOCK);
      if (getFlag()) {
        Arrays.fill(values, from, from + count, in.getFloat());
      } else {
        in.asFloatBuffer().get(values, from, count);
        in.position(in.position() + count * Float.BYTES);
      }
    }
  }

  /** Fills an array of the length that was written. */
  public void getAll(byte[] values) {
    for (int from = 0; from < values.length; from += Packer.BLOCK) {
      int count = Math.min(values.length - from, Packer.BLOCK);
      if (getFlag()) {
        Arrays.fill(values, from, from + count, in.get());
      } else {
        in.get(values, from, count);
      }
    }
  }

  /** Returns the buffer, at what is to be read next. */
  public ByteBuffer rest() {
    return in;
  }
}

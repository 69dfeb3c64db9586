package fulmar.assets.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Writes a stage's result for the cache, and {@link Unpacker} reads it back. The format needs no
 * version: a file is named by a hash of the code that wrote it.
 */
public final class Packer {
  /** Arrays go in blocks of this many values. Most are open sea, and shrink to one value. */
  static final int BLOCK = 128;

  private ByteBuffer out = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);

  /** Starts with nothing written. */
  public Packer() {}

  public Packer putInt(int value) {
    room(Integer.BYTES).putInt(value);
    return this;
  }

  public Packer putFloat(float value) {
    room(Float.BYTES).putFloat(value);
    return this;
  }

  public Packer putDouble(double value) {
    room(Double.BYTES).putDouble(value);
    return this;
  }

  public Packer putFlag(boolean value) {
    room(1).put((byte) (value ? 1 : 0));
    return this;
  }

  @SuppressWarnings("EnumOrdinal") // What is cached never outlives the code that wrote it.
  public Packer putChoice(Enum<?> value) {
    return putInt(value.ordinal());
  }

  /** Writes a list's length, and has {@code each} write its items. */
  public <T> Packer putList(List<T> items, Consumer<T> each) {
    putInt(items.size());
    items.forEach(each);
    return this;
  }

  /** Writes an array, but not its length. */
  public Packer putAll(float[] values) {
    for (int from = 0; from < values.length; from += BLOCK) {
      int to = Math.min(values.length, from + BLOCK);
      boolean even = Arrays.equals(values, from, to - 1, values, from + 1, to);
      int count = even ? 1 : to - from;
      putFlag(even).room(count * Float.BYTES).asFloatBuffer().put(values, from, count);
      out.position(out.position() + count * Float.BYTES);
    }
    return this;
  }

  /** Writes an array, but not its length. */
  public Packer putAll(byte[] values) {
    for (int from = 0; from < values.length; from += BLOCK) {
      int to = Math.min(values.length, from + BLOCK);
      boolean even = Arrays.equals(values, from, to - 1, values, from + 1, to);
      putFlag(even).room(BLOCK).put(values, from, even ? 1 : to - from);
    }
    return this;
  }

  /** Returns the buffer to write to, with room for so many more bytes. */
  public ByteBuffer room(int bytes) {
    if (out.remaining() < bytes) {
      int capacity = Math.max(2 * out.capacity(), out.position() + bytes);
      out = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(out.flip());
    }
    return out;
  }

  /** Returns a view of all that has been written. */
  public ByteBuffer written() {
    return out.duplicate().flip();
  }
}

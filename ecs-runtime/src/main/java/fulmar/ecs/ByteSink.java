package fulmar.ecs;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** A buffer before a stream. The JDK's takes a lock for each of a snapshot's many small writes. */
final class ByteSink extends OutputStream {
  private final byte[] buffer = new byte[8192];
  private final ByteBuffer numbers = ByteBuffer.wrap(buffer);
  private OutputStream target;
  private int count;

  ByteSink(OutputStream target) {
    this.target = target;
  }

  /** Turns to another stream, and drops what has not been flushed. */
  void aim(OutputStream next) {
    target = next;
    count = 0;
  }

  @Override
  public void write(int value) throws IOException {
    if (count == buffer.length) {
      flush();
    }
    buffer[count++] = (byte) value;
  }

  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    if (length > buffer.length - count) {
      flush();
      target.write(bytes, from, length);
    } else {
      System.arraycopy(bytes, from, buffer, count, length);
      count += length;
    }
  }

  /** Writes a part of a column's array, whose numbers are of so many bytes, high byte first. */
  void writeNumbers(Object array, int from, int to, int bytes) throws IOException {
    for (int i = from; i < to; i++) {
      if (bytes > buffer.length - count) {
        flush();
      }
      if (bytes == Long.BYTES) {
        numbers.putLong(count, Column.getBits(array, i));
      } else {
        numbers.putInt(count, (int) Column.getBits(array, i));
      }
      count += bytes;
    }
  }

  @Override
  public void flush() throws IOException {
    target.write(buffer, 0, count);
    count = 0;
  }
}

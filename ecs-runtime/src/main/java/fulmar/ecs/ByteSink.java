package fulmar.ecs;

import java.io.IOException;
import java.io.OutputStream;

/** A buffer before a stream. The JDK's takes a lock for each of a snapshot's many small writes. */
final class ByteSink extends OutputStream {
  private final byte[] buffer = new byte[8192];
  private final OutputStream target;
  private int count;

  ByteSink(OutputStream target) {
    this.target = target;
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

  @Override
  public void flush() throws IOException {
    target.write(buffer, 0, count);
    count = 0;
  }
}

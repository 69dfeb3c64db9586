package fulmar.ecs;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * A simulation's state at one moment, from {@link World#snapshot}. It is immutable.
 *
 * <p>As bytes it is a magic number, a format version, the state and a checksum.
 */
public final class Snapshot {
  private static final int MAGIC = 0x46534E50;
  private static final int VERSION = 1;
  private static final int HEADER_BYTES = 8;
  private static final int CHECKSUM_BYTES = 4;

  final byte[] state;

  Snapshot(byte[] state) {
    this.state = state;
  }

  /**
   * Reads what {@link #toBytes} wrote.
   *
   * @throws IllegalArgumentException if the bytes are damaged, or of a newer format
   */
  public static Snapshot fromBytes(byte[] bytes) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    if (bytes.length < HEADER_BYTES + CHECKSUM_BYTES || buffer.getInt() != MAGIC) {
      throw new IllegalArgumentException("This is not a snapshot of a world");
    }
    int version = buffer.getInt();
    if (version != VERSION) {
      throw new IllegalArgumentException(
          "The snapshot has format " + version + ", and this version reads format " + VERSION);
    }
    int end = bytes.length - CHECKSUM_BYTES;
    if (buffer.getInt(end) != checksum(bytes, end)) {
      throw new IllegalArgumentException(
          "The snapshot is damaged or cut short: its checksum does not match");
    }
    return new Snapshot(Arrays.copyOfRange(bytes, HEADER_BYTES, end));
  }

  /** The {@link World#stateHash} of that moment, without writing the state a second time. */
  public long stateHash() {
    return Snapshots.hash(state);
  }

  /** The snapshot, for a file or a network. */
  public byte[] toBytes() {
    ByteBuffer buffer = ByteBuffer.allocate(HEADER_BYTES + state.length + CHECKSUM_BYTES);
    buffer.putInt(MAGIC).putInt(VERSION).put(state);
    return buffer.putInt(checksum(buffer.array(), buffer.position())).array();
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}

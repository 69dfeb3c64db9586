package fulmar.game.record;

import fulmar.assets.content.Id;
import fulmar.systems.ghost.PoseTrack;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** A recording as bytes. {@code docs/recordings.md} has the layout. */
public final class RecordingFile {
  /** The ending of the files that the game names itself. */
  public static final String SUFFIX = ".flight";

  private static final int MAGIC = 0x46524543;
  private static final int FORMAT = 1;
  private static final int HEADER_BYTES = 16;

  /** Says why some bytes are no recording that this game can read. */
  public static final class UnreadableException extends Exception {
    private static final long serialVersionUID = 1;

    UnreadableException(String why) {
      super(why);
    }
  }

  private RecordingFile() {}

  /** Writes a recording. */
  public static void write(Recording recording, OutputStream stream) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out =
        new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(packed)))) {
      writeBody(recording, out);
    }
    byte[] body = packed.toByteArray();
    var header = ByteBuffer.allocate(HEADER_BYTES).putInt(MAGIC).putInt(FORMAT);
    stream.write(header.putInt(body.length).putInt(checksum(body)).array());
    stream.write(body);
  }

  private static void writeBody(Recording recording, DataOutputStream out) throws IOException {
    out.writeUTF(recording.edition.version());
    out.writeUTF(recording.edition.content());
    out.writeUTF(recording.edition.code());
    out.writeDouble(recording.scene.timeOfDay());
    out.writeDouble(recording.scene.clockRate());
    out.writeUTF(recording.scene.weather().qualified());
    out.writeInt(recording.ticks);
    out.writeInt(recording.snapshot.length);
    out.write(recording.snapshot);
    recording.inputs.write(out);
    out.writeInt(recording.checks.size());
    for (long check : recording.checks) {
      out.writeLong(check);
    }
    out.writeLong(recording.stateHash);
    recording.poses.write(out);
  }

  /** Reads a recording, of this version of the game or of any before it. */
  public static Recording read(InputStream stream) throws IOException, UnreadableException {
    byte[] body = checkedBody(stream);
    try (var in =
        new DataInputStream(
            new BufferedInputStream(new InflaterInputStream(new ByteArrayInputStream(body))))) {
      return readBody(in);
    } catch (EOFException e) {
      throw new UnreadableException("it is damaged: its parts do not add up");
    } catch (IOException | IllegalArgumentException e) {
      throw new UnreadableException("it is damaged: " + e.getMessage());
    }
  }

  private static byte[] checkedBody(InputStream stream) throws IOException, UnreadableException {
    byte[] start = stream.readNBytes(HEADER_BYTES);
    if (start.length == 0) {
      throw new UnreadableException("it is empty");
    }
    int known = Math.min(start.length, Integer.BYTES);
    if (!Arrays.equals(
        start, 0, known, ByteBuffer.allocate(Integer.BYTES).putInt(MAGIC).array(), 0, known)) {
      throw new UnreadableException("it is not a recording of a flight");
    }
    if (start.length < HEADER_BYTES) {
      throw new UnreadableException("it is truncated, with only " + start.length + " bytes left");
    }
    ByteBuffer header = ByteBuffer.wrap(start).position(Integer.BYTES);
    int format = header.getInt();
    int length = header.getInt();
    if (format > FORMAT) {
      throw new UnreadableException(
          "it has format "
              + format
              + ", and this version reads format "
              + FORMAT
              + ". Update Fulmar");
    }
    if (format < 1 || length < 0) {
      throw new UnreadableException("it is damaged: its header cannot be");
    }
    byte[] body = stream.readNBytes(length);
    if (body.length < length) {
      throw new UnreadableException(
          "it is truncated, with "
              + (HEADER_BYTES + body.length)
              + " of its "
              + ((long) HEADER_BYTES + length)
              + " bytes left");
    }
    if (header.getInt() != checksum(body)) {
      throw new UnreadableException("it is damaged: its checksum does not match");
    }
    return body;
  }

  private static Recording readBody(DataInputStream in) throws IOException {
    var edition = new Edition(in.readUTF(), in.readUTF(), in.readUTF());
    var scene = new Recording.Scene(in.readDouble(), in.readDouble(), Id.parse(in.readUTF()));
    int ticks = in.readInt();
    if (ticks < 0 || !Double.isFinite(scene.timeOfDay() + scene.clockRate())) {
      throw new IOException("its times cannot be");
    }
    byte[] snapshot = in.readNBytes(in.readInt());
    InputTape inputs = InputTape.read(in);
    List<Long> checks = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      checks.add(in.readLong());
    }
    long stateHash = in.readLong();
    return new Recording(
        edition, scene, ticks, snapshot, inputs, checks, stateHash, PoseTrack.read(in));
  }

  private static int checksum(byte[] bytes) {
    var crc = new CRC32C();
    crc.update(bytes);
    return (int) crc.getValue();
  }
}

package fulmar.assets.sound.internal.music;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;

/** Makes the stored music again from its scores, with the Vorbis encoder {@code oggenc}. */
public final class Studio {
  private static final double AUDITION_SECONDS = 2;

  private Studio() {}

  /** Writes every piece into the folder that is named. */
  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length != 1) {
      throw new IllegalArgumentException("name the folder to write to: assets/content/music");
    }
    Path folder = Files.createDirectories(Path.of(args[0]));
    for (Score score : scores()) {
      encode(score, folder.resolve(score.id() + ".ogg"));
    }
  }

  /** Returns all the pieces. */
  public static List<Score> scores() {
    return List.of(Landfall.score(), TradeWinds.score(), HarbourLights.score());
  }

  /**
   * Returns the Vorbis comment that says what a file was made from: a checksum of every note, and
   * of the mixed sound of each instrument's first.
   */
  public static String provenance(Score score) {
    List<Note> notes = score.perform();
    var audition = new ArrayList<Note>();
    for (Note note : notes) {
      if (audition.stream().noneMatch(heard -> heard.instrument() == note.instrument())) {
        audition.add(new Note(note.instrument(), 0, 0.8, note.pitch(), note.force()));
      }
    }
    var checksum = new CRC32();
    for (Note note : notes) {
      checksum.update(note.instrument().name().getBytes(StandardCharsets.US_ASCII));
      var figures = ByteBuffer.allocate(4 * Double.BYTES).putDouble(note.pitch());
      checksum.update(
          figures.putDouble(note.start()).putDouble(note.held()).putDouble(note.force()).flip());
    }
    checksum.update(bytes(Mix.record(score, audition, AUDITION_SECONDS)));
    return "SCORE=" + HexFormat.of().toHexDigits((int) checksum.getValue());
  }

  private static void encode(Score score, Path file) throws IOException, InterruptedException {
    // A fixed serial number makes the same samples give the same bytes.
    var command = new ArrayList<>(List.of("oggenc", "-q3", "--serial", "1", "--quiet", "--raw"));
    command.addAll(List.of("--raw-rate", Integer.toString(Mix.RATE), "-t", score.title()));
    command.addAll(List.of("-c", provenance(score), "-o", file.toString(), "-"));
    Process encoder;
    try {
      encoder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    } catch (IOException e) {
      throw new IOException("oggenc cannot be run: install vorbis-tools", e);
    }
    try (OutputStream samples = encoder.getOutputStream()) {
      samples.write(bytes(Mix.record(score, score.seconds())));
    }
    if (encoder.waitFor() != 0) {
      throw new IOException("oggenc could not write " + file);
    }
  }

  private static byte[] bytes(short[] samples) {
    var bytes = ByteBuffer.allocate(Short.BYTES * samples.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asShortBuffer().put(samples);
    return bytes.array();
  }
}

package fulmar.game.cli;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import fulmar.ecs.World;
import fulmar.game.audio.Microphone;
import fulmar.game.audio.WaveFile;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Session;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/** Presents a world at 60 frames a second, and records what is heard for a WAV file. */
final class Soundtrack implements AutoCloseable {
  private static final int TICKS_A_FRAME = 2;

  /** What is reported for no sound at all: less than a 16-bit sample can hold. */
  private static final double SILENCE = 1e-6;

  private final World world;

  /** An hour is 700 MB, which is not for the heap. */
  private final FileChannel spool;

  private final ByteBuffer pending = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
  private final Microphone microphone;
  private int samples;
  private int clipped;
  private double peak;
  private double energy;

  Soundtrack(World world) {
    this.world = world;
    microphone = new Microphone(world, this::keep);
    try {
      spool =
          FileChannel.open(Files.createTempFile("fulmar", ".pcm"), READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      microphone.close();
      throw noRoom(e);
    }
  }

  /** Call it after each tick. */
  void follow() {
    if (world.ticks() % TICKS_A_FRAME == 0) {
      float seconds = TICKS_A_FRAME * world.tickSeconds();
      world.resource(Session.class).setFrameSeconds(seconds);
      world.resource(Canvas.class).clear();
      world.present(seconds, 0);
      microphone.record(seconds);
    }
  }

  /** Writes the file, and returns its figures. */
  Fields write(OutputFile file) {
    flush();
    file.write(
        stream -> {
          stream.write(WaveFile.header(Microphone.RATE, samples * Short.BYTES));
          Channels.newInputStream(spool.position(0)).transferTo(stream);
        });
    return new Fields()
        .put("file", file.path())
        .put("seconds", samples / 2.0 / Microphone.RATE)
        .put("peak_dbfs", decibels(peak))
        .put("rms_dbfs", decibels(Math.sqrt(energy / Math.max(samples, 1))))
        .put("clipped_samples", clipped);
  }

  private void keep(FloatBuffer block) {
    for (int i = 0; i < block.limit(); i++) {
      float sample = block.get(i);
      peak = Math.max(peak, Math.abs(sample));
      energy += sample * sample;
      clipped += Math.round(Math.abs(sample) * Short.MAX_VALUE) > Short.MAX_VALUE ? 1 : 0;
      samples++;
      pending.putShort((short) Math.round(Math.clamp(sample, -1, 1) * Short.MAX_VALUE));
      if (!pending.hasRemaining()) {
        flush();
      }
    }
  }

  private void flush() {
    try {
      for (pending.flip(); pending.hasRemaining(); ) {
        spool.write(pending);
      }
      pending.clear();
    } catch (IOException e) {
      throw noRoom(e);
    }
  }

  private static double decibels(double level) {
    return Math.round(200 * Math.log10(Math.max(level, SILENCE))) / 10.0;
  }

  private static CommandException noRoom(IOException e) {
    return new CommandException(
        ExitStatus.MACHINE,
        "The sound cannot be kept in "
            + System.getProperty("java.io.tmpdir")
            + " while it is made. Free some space there.",
        e);
  }

  @Override
  public void close() {
    microphone.close();
    try {
      spool.close();
    } catch (IOException e) {
      throw noRoom(e);
    }
  }
}

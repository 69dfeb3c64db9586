package fulmar.game.audio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.ecs.App;
import fulmar.ecs.Entity;
import fulmar.ecs.Phase;
import fulmar.game.loop.Game;
import fulmar.game.loop.Stage;
import fulmar.game.window.ChildJvm;
import fulmar.systems.present.Sounds;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Play's own thread, on a device that really comes and goes: OpenAL's file writer, into a pipe. It
 * cannot be opened while the pipe's folder is missing, and is lost when the reader lets go.
 */
@EnabledOnOs(OS.LINUX)
class DeviceLossTest {
  @Test
  void playGoesOnWithNoDeviceAndThroughLosingOneAndSoundComesBack(@TempDir Path folder)
      throws Exception {
    Path pipe = folder.resolve("jack/out");
    Path settings = folder.resolve("alsoft.conf");
    Files.writeString(
        settings,
        "[general]\ndrivers=wave\nsample-type=int16\nchannels=stereo\nfrequency=48000\n"
            + ("[wave]\nfile=" + pipe + "\n"));
    var environment = Map.of("ALSOFT_CONF", settings.toString(), "ALSOFT_LOGLEVEL", "0");
    try (var child = new ChildJvm(environment, Player.class, pipe.toString())) {
      child.await("played without a device");
      child.await("heard 500 Hz");
      child.await("played on after losing it");
      child.await("heard 500 Hz");
      assertEquals(0, child.exitStatus(), child.transcript());
      assertFalse(child.transcript().contains("Exception"), child.transcript());
    }
  }

  /** Runs a game that hums, and plugs and unplugs its device. */
  static final class Player {
    private Player() {}

    public static void main(String[] arguments) throws Exception {
      Path pipe = Path.of(arguments[0]);
      App app = Stage.bare(Content.load(Mods.base())).app(1);
      int tone = Sounds.of(app).register(Studio.tone(Studio.LOW));
      app.system(
          "test:hum",
          Phase.PRESENT,
          access -> {
            Sounds sounds = access.writesResource(Sounds.class);
            return _ -> sounds.cue(tone).loop(Entity.NONE, 0);
          });
      try (var audio = new Audio();
          var game = new Game(audio.load(app).start())) {
        playUntil(game, audio, () -> game.world().ticks() > 30);
        System.out.println(audio.sounding() ? "found a ghost" : "played without a device");
        for (int round = 0; round < 2; round++) {
          plugIn(pipe);
          var heard = CompletableFuture.supplyAsync(() -> listen(pipe));
          playUntil(game, audio, heard::isDone);
          System.out.println("heard " + 10 * Math.round(heard.join() / 10) + " Hz");
          playUntil(game, audio, () -> !audio.sounding());
          long lost = game.world().ticks();
          playUntil(game, audio, () -> game.world().ticks() > lost + 30);
          System.out.println("played on after losing it");
        }
      }
    }

    private static void playUntil(Game game, Audio audio, BooleanSupplier done) {
      while (!done.getAsBoolean()) {
        game.advance(Studio.FRAME);
        audio.update(game.world());
        LockSupport.parkNanos(10_000_000);
      }
    }

    private static void plugIn(Path pipe) throws IOException, InterruptedException {
      Path ready = Files.createDirectory(pipe.getParent().resolveSibling("ready"));
      new ProcessBuilder("mkfifo", ready.resolve("out").toString()).start().waitFor();
      Files.move(ready, pipe.getParent());
    }

    /** Reads until the hum stands out, unplugs the device, and returns the hum's hertz. */
    private static double listen(Path pipe) {
      var left = new float[8192];
      try (InputStream in = Files.newInputStream(pipe)) {
        Tape tape;
        do {
          var block = ByteBuffer.wrap(in.readNBytes(4 * left.length));
          for (int i = 0; i < left.length; i++) {
            left[i] = block.order(ByteOrder.LITTLE_ENDIAN).getShort(4 * i) / 32_768f;
          }
          tape = new Tape(left, left);
        } while (tape.band(480, 520) < 0.1);
        Files.delete(pipe);
        Files.delete(pipe.getParent());
        return tape.strongest(100, 4000);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}

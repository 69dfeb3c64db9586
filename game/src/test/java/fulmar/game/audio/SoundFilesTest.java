package fulmar.game.audio;

import static fulmar.game.audio.Tape.decibels;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.sound.Sound;
import fulmar.game.loop.Stage;
import fulmar.systems.settings.GameSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A mod's clips and music. Each of the two Vorbis files is four seconds of a sine. */
class SoundFilesTest {
  @TempDir Path folder;

  private static byte[] vorbis(int hertz) throws IOException {
    try (InputStream in = SoundFilesTest.class.getResourceAsStream(hertz + "-hz.ogg")) {
      return Objects.requireNonNull(in).readAllBytes();
    }
  }

  /** A fifth of a second of 800 Hz. */
  private static byte[] wave() {
    int frames = 4410;
    ByteBuffer file = ByteBuffer.allocate(44 + 4 * frames).order(ByteOrder.LITTLE_ENDIAN);
    file.put(WaveFile.header(22_050, 4 * frames));
    for (int i = 0; i < frames; i++) {
      short sample = (short) (9000 * Math.sin(Math.TAU * 800 * i / 22_050));
      file.putShort(sample).putShort(sample);
    }
    return file.array();
  }

  private void put(String name, byte[] bytes) throws IOException {
    Files.createDirectories(folder.resolve(name).resolveSibling(""));
    Files.write(folder.resolve(name), bytes);
  }

  private Studio studio() throws IOException {
    Files.writeString(folder.resolve("mod.toml"), "format = 1\nid = \"band\"\n");
    return new Studio(Stage.bare(Content.load(Mods.base().with(Mod.open(folder)))))
        .solo(GameSettings.EFFECTS_VOLUME);
  }

  @Test
  void musicIsPlayedInTurnWithRestsAndCrossFadedAndADamagedPieceIsPassedOver() throws IOException {
    put("music/waltz-1.ogg", "not music".getBytes(UTF_8));
    put("music/waltz-2.ogg", vorbis(440));
    put("music/Waltz-3.OGG", vorbis(1320));
    put("music/march.ogg", vorbis(440));
    try (Studio studio = studio()) {
      studio.script = sounds -> sounds.music("waltz", 1);
      Tape waltz = studio.record(5.5);
      assertEquals(440, waltz.between(0.5, 1.5).strongest(100, 4000), 2);
      double level = waltz.between(0.5, 1).rms();
      for (double at = 0.5; at < 3.8; at += 0.02) {
        assertEquals(0, decibels(waltz.between(at, at + 0.025).rms() / level), 1, "at " + at);
      }
      assertTrue(waltz.between(4.1, 4.9).peak() < 1e-4);
      assertEquals(1320, waltz.between(5.1, 5.5).strongest(100, 4000), 3);

      studio.script = sounds -> sounds.music("march", 1);
      Tape change = studio.record(3.4);
      Tape middle = change.between(1.4, 1.6);
      assertEquals(-3, decibels(middle.band(420, 460) / level), 1);
      assertEquals(-3, decibels(middle.band(1300, 1340) / level), 1);
      assertTrue(change.between(3.1, 3.4).band(1300, 1340) < 0.01 * level);

      studio.set(GameSettings.MUSIC_VOLUME, 0);
      assertTrue(studio.settled(0.06).peak() < 1e-4);
    }
  }

  @Test
  void aModsFileReplacesAClipUnlessItIsDamaged() throws IOException {
    put("sounds/coin.wav", wave());
    put("sounds/star.ogg", vorbis(1320));
    put("sounds/checkpoint.wav", Arrays.copyOf(wave(), 30));
    try (Studio studio = studio()) {
      studio.record(0.04);
      studio.sounds.play(Sound.COIN);
      assertEquals(800, studio.record(0.3).strongest(100, 9000), 4);
      studio.sounds.play(Sound.CHECKPOINT);
      assertTrue(studio.record(0.3).rms() > 0.003);
      studio.sounds.play(Sound.STAR);
      assertEquals(1320, studio.record(2).between(1.5, 2).strongest(100, 9000), 3);
    }
  }

  @Test
  void aDamagedWaveFileIsReadOrRefusedWithAReason() {
    var chance = new SplittableRandom(3);
    byte[] whole = wave();
    int refused = 0;
    for (int round = 0; round < 2000; round++) {
      byte[] bytes = Arrays.copyOf(whole, round % 4 == 0 ? chance.nextInt(1, 60) : 400);
      bytes[chance.nextInt(Math.min(44, bytes.length))] = (byte) chance.nextInt();
      try {
        assertTrue(WaveFile.read(bytes).seconds() > 0);
      } catch (IOException e) {
        assertFalse(String.valueOf(e.getMessage()).isBlank());
        refused++;
      }
    }
    assertTrue(refused > 500 && refused < 2000, refused + " were refused");
    assertThrows(IOException.class, () -> new Vorbis(new byte[0]).close());
  }
}

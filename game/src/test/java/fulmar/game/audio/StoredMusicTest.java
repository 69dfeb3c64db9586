package fulmar.game.audio;

import static fulmar.assets.sound.internal.music.Studio.provenance;
import static fulmar.assets.sound.internal.music.Studio.scores;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Mods;
import fulmar.assets.sound.internal.music.Mix;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.BufferUtils;

/** Reads the music as the game does: from the built content, through the mods and the decoder. */
class StoredMusicTest {
  private static final int SAMPLES_PER_SECOND = 2 * Mix.RATE;
  private static final double OPENING_SECONDS = 5;

  @ParameterizedTest
  @ValueSource(strings = {"title", "day", "night"})
  void aStoredPieceIsItsScoreWellMastered(String id) throws IOException {
    var score = scores().stream().filter(piece -> piece.id().equals(id)).findFirst().orElseThrow();
    byte[] file = SoundFiles.bytes(new SoundFiles(Mods.base()).playlist(id).getFirst());
    assertTrue(file.length < 1_650_000, file.length + " bytes");
    assertTrue(
        new String(file, ISO_8859_1).contains(provenance(score)),
        "The score or an instrument has changed: make the music again, as docs/sounds.md says");

    short[] stored = decode(file);
    assertEquals(score.seconds(), (double) stored.length / SAMPLES_PER_SECOND, 0.001);
    assertEquals(120, score.seconds(), 30);
    short[] errors =
        Mix.record(score, Boolean.getBoolean("fulmar.full") ? score.seconds() : OPENING_SECONDS);
    for (int i = 0; i < errors.length; i++) {
      errors[i] -= stored[i];
    }
    double fidelity = level(stored, 0, errors.length) - level(errors, 0, errors.length);
    assertTrue(fidelity > 14, "the coding noise is " + fidelity + " dB down");

    assertEquals(-19, level(stored, 0, stored.length), 1.5);
    assertTrue(level(stored, stored.length - SAMPLES_PER_SECOND / 4, stored.length) < -60);
    int peak = 0;
    for (short sample : stored) {
      peak = Math.max(peak, Math.abs(sample));
    }
    assertTrue(peak < 0.92 * Short.MAX_VALUE, "peak " + peak);
  }

  private static short[] decode(byte[] file) throws IOException {
    var all = ShortBuffer.allocate(151 * SAMPLES_PER_SECOND);
    ShortBuffer block = BufferUtils.createShortBuffer(SAMPLES_PER_SECOND);
    try (var vorbis = new Vorbis(file)) {
      assertEquals(Mix.RATE, vorbis.rate());
      while (vorbis.readStereo(block)) {
        all.put(block);
      }
    }
    return Arrays.copyOf(all.array(), all.position());
  }

  private static double level(short[] samples, int from, int to) {
    double energy = 0;
    for (int i = from; i < to; i++) {
      energy += (double) samples[i] * samples[i];
    }
    return 10 * Math.log10(energy / (to - from)) - 20 * Math.log10(Short.MAX_VALUE);
  }
}

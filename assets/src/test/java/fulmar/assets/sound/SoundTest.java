package fulmar.assets.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Wave;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SoundTest {
  private static final Map<Sound, List<Clip>> MADE = new EnumMap<>(Sound.class);

  private static synchronized List<Clip> takes(Sound sound) {
    return MADE.computeIfAbsent(
        sound, _ -> IntStream.range(0, sound.takes()).mapToObj(sound::make).toList());
  }

  private static Ear ear(Sound sound) {
    return new Ear(takes(sound).getFirst());
  }

  @ParameterizedTest
  @EnumSource(Sound.class)
  void everyTakeIsCleanAndAtTheCommonLevel(Sound sound) {
    for (Clip clip : takes(sound)) {
      var ear = new Ear(clip);
      assertEquals(sound.loops(), clip.loops());
      assertEquals(0, ear.offset(), 0.002);
      assertTrue(ear.peak() < -1, "peak " + ear.peak());
      if (clip.loops()) {
        assertEquals(-20, ear.level(), 0.3);
        assertTrue(ear.seam() < 1, "seam " + ear.seam());
      } else {
        assertTrue(ear.peak() > -11, "peak " + ear.peak());
        assertEquals(0, ear.samples[0], 0.001);
        double end = ear.part(0.9 * ear.seconds(), ear.seconds()).level();
        assertTrue(end < ear.peak() - 30, "cut off at " + end);
      }
    }
    assertEquals(sound.takes(), takes(sound).stream().map(Clip::samples).distinct().count());
  }

  @Test
  void allOfThemTogetherTakeLittleMemory() {
    int samples =
        Arrays.stream(Sound.values())
            .flatMap(sound -> takes(sound).stream())
            .mapToInt(clip -> clip.samples().limit())
            .sum();
    assertTrue(Short.BYTES * samples < 22_000_000, samples + " samples");
  }

  @Test
  void filtersAndEchoesLeaveASeamInAOneShotButNoneInALoop() {
    List<UnaryOperator<Wave>> treatments =
        List.of(
            wave -> wave.band(200, 9),
            wave -> wave.pipe(0.004, -0.7),
            wave -> wave.room(1, 0.6, 2));
    for (UnaryOperator<Wave> treatment : treatments) {
      for (boolean loops : new boolean[] {true, false}) {
        Wave hum = Wave.of(Wave.RATE, 1, loops).tone(Curve.flat(173.3), Curve.flat(1), 1, 0.5);
        var ear = new Ear(new Clip(treatment.apply(hum).peak(0.8).quantised(), Wave.RATE, loops));
        assertTrue(loops ? ear.seam() < 1.1 : ear.seam() > 10, loops + ": " + ear.seam());
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"RAIN", "BLACKBIRD", "CRASH", "STAR"})
  void aSoundIsTheSameEachTimeThatItIsMade(Sound sound) {
    assertEquals(takes(sound).getFirst().samples(), sound.make(0).samples());
  }

  @ParameterizedTest
  @CsvSource({
    "WIND_SOFT, 150, 450",
    "WIND_STRONG, 600, 1500",
    "BUFFET, 60, 200",
    "RAIN, 1200, 4000",
    "RAIN_CANOPY, 300, 900",
    "THUNDER_FAR, 120, 300",
    "THUNDER_NEAR, 250, 900",
    "SURF, 300, 900",
    "CRICKETS, 3800, 5200",
    "TYRE_CHIRP, 800, 2000",
    "TOUCHDOWN, 50, 250",
    "SHIP_HORN, 100, 450",
    "BLACKBIRD, 1500, 3000",
    "CHAFFINCH, 3000, 5500",
    "WILLOW_WARBLER, 3000, 5500",
    "CUCKOO, 480, 720",
    "DOVE, 450, 700",
    "RAVEN, 700, 1500",
    "BOREAL_OWL, 650, 850"
  })
  void aSoundLiesInTheBandOfItsSource(Sound sound, double low, double high) {
    for (Clip clip : takes(sound)) {
      double hertz = new Ear(clip).medianHertz();
      assertTrue(hertz > low && hertz < high, hertz + " Hz");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"BLACKBIRD", "CHAFFINCH", "WILLOW_WARBLER", "REDWING", "BULBUL", "GULL"})
  void aBirdsNotesGlideWhereAChimesHoldStill(Sound bird) {
    assertTrue(gliding(ear(bird)) > 0.4, "gliding for " + gliding(ear(bird)));
    assertTrue(gliding(ear(Sound.BELT_CHIME)) < 0.1);
  }

  /** The share of the loud moments in which the pitch has moved by 2% within 15 ms. */
  private static double gliding(Ear ear) {
    double loud = ear.level() - 3;
    double[] pitches =
        Arrays.stream(ear.parts(0.015))
            .filter(part -> part.level() > loud)
            .mapToDouble(Ear::medianHertz)
            .toArray();
    return IntStream.range(1, pitches.length)
        .mapToDouble(i -> Math.abs(pitches[i] / pitches[i - 1] - 1) > 0.02 ? 1 : 0)
        .average()
        .orElseThrow();
  }

  @Test
  void surfComesInBreakersWhileRainFallsSteadily() {
    assertTrue(swing(ear(Sound.SURF)) > 12, "surf " + swing(ear(Sound.SURF)));
    assertTrue(swing(ear(Sound.RAIN)) < 4, "rain " + swing(ear(Sound.RAIN)));
  }

  private static double swing(Ear ear) {
    var levels = Arrays.stream(ear.parts(0.5)).mapToDouble(Ear::level).summaryStatistics();
    return levels.getMax() - levels.getMin();
  }

  @Test
  void nearThunderCracksAndThenRumbles() {
    for (Clip clip : takes(Sound.THUNDER_NEAR)) {
      Ear crack = new Ear(clip).part(0, 0.7);
      Ear rumble = new Ear(clip).part(4, 7);
      assertTrue(crack.level() > rumble.level() + 8);
      assertTrue(crack.medianHertz() > 1.5 * rumble.medianHertz());
    }
  }

  @Test
  void aMissingTakeAndAnEmptyClipAreRefused() {
    assertThrows(IndexOutOfBoundsException.class, () -> Sound.COIN.make(Sound.COIN.takes()));
    assertThrows(IllegalArgumentException.class, () -> new Clip(new short[0], 32_000, false));
  }
}

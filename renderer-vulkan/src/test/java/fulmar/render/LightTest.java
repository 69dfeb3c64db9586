package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Image;
import fulmar.render.frame.Quality;
import java.util.List;
import org.junit.jupiter.api.Test;

final class LightTest {
  private static final Slabs.Slab GROUND = new Slabs.Slab(0, 0, 0, 400, 0, 0.18f);

  @Test
  void noonIsBlueDuskIsRedAndNightIsDarkButNotBlack() {
    try (var studio = Slabs.studio(Quality.LOW, 1, 64, GROUND)) {
      studio.camera(0, 2, 0, 270, 0);
      Image noon = studio.sun(180, 65).capture();
      Image dusk = studio.sun(270, 1).capture();
      Image night = studio.sun(0, -40).capture();

      assertTrue(Pixels.blueness(noon, 32, 4) > 50, "the sky at noon");
      assertTrue(Pixels.blueness(dusk, 20, 30) < -40, "the horizon at sunset");
      assertEquals(135, Pixels.level(noon, 32, 56), 25, "a grey card at noon");
      assertEquals(45, Pixels.level(night, 32, 56), 25, "a grey card by moonlight");
      assertTrue(Pixels.level(night, 32, 20) < Pixels.level(noon, 32, 20) / 2, "the sky at night");
    }
  }

  @Test
  void theGroundStaysVisibleAndNeverFlashesThroughTwilight() {
    try (var studio = Slabs.studio(Quality.LOW, 1, 16, GROUND)) {
      studio.camera(0, 20, 0, 0, -90);
      double last = Pixels.level(studio.sun(270, 8).capture(), 8, 8);
      for (double elevation = 7.5; elevation > -14; elevation -= 0.5) {
        double level = Pixels.level(studio.sun(270, elevation).capture(), 8, 8);
        assertTrue(level > 20, "level " + level + " with the sun at " + elevation);
        assertEquals(last, level, 9, "with the sun at " + elevation);
        last = level;
      }
    }
  }

  @Test
  void starsShowOnlyAtNight() {
    try (var studio = Slabs.studio(Quality.LOW, 1, 128)) {
      studio.camera(0, 2, 0, 0, 60);
      assertTrue(peaks(studio.sun(0, -40).capture()) > 10);
      assertEquals(0, peaks(studio.sun(180, 10).capture()));
    }
  }

  private static int peaks(Image image) {
    int peaks = 0;
    for (int y = 0; y < image.height(); y++) {
      for (int x = 2; x < image.width(); x++) {
        peaks += Pixels.level(image, x, y) > Pixels.level(image, x - 2, y) + 25 ? 1 : 0;
      }
    }
    return peaks;
  }

  @Test
  void farGroundFadesIntoTheSkyWithNoSeam() {
    try (var studio =
        Slabs.studio(Quality.LOW, 1, 128, new Slabs.Slab(0, 0, 0, 600_000, 0, 0.05f))) {
      // Magnified, a gradient spreads over many rows and a seam does not.
      studio.frame.view(0).verticalFov = (float) Math.toRadians(3);
      studio.frame.view(0).near = 100;
      for (double elevation : new double[] {60, 4, -4, -30}) {
        Image image = studio.camera(0, 1000, 0, 300, 0).sun(270, elevation).capture();
        for (int y = 1; y < image.height(); y++) {
          assertEquals(
              Pixels.level(image, 64, y - 1),
              Pixels.level(image, 64, y),
              5,
              "row " + y + ", sun at " + elevation);
        }
      }
    }
  }

  @Test
  void theGlowOfDuskDrawsNoBandAcrossNearThings() {
    // Seen edge on from just above and just below, two black slabs 3 km off flank the horizon.
    var above = new Slabs.Slab(-3000, 400, 0, 2000, 0, 0);
    var below = new Slabs.Slab(-3000, 200, 0, 2000, 0, 0);
    try (var studio = Slabs.studio(Quality.LOW, 1, 64, above, below)) {
      studio.frame.view(0).verticalFov = (float) (2 * Math.atan(0.064));
      Image image = studio.camera(0, 300, 0, 270, 0).sun(270, -4).capture();
      assertEquals(Pixels.level(image, 32, 48), Pixels.level(image, 32, 15), 6);
      assertTrue(
          Pixels.level(image, 32, 30) > Pixels.level(image, 32, 15) + 60, "the glow between");
    }
  }

  @Test
  void whatStandsBeforeALowSunIsDarkAndDoesNotGlowRed() {
    try (var studio = Slabs.studio(Quality.LOW, 1, 16, new Slabs.Slab(-3000, 150, 0, 2000, 0, 0))) {
      studio.frame.view(0).verticalFov = (float) Math.toRadians(0.5);
      for (double elevation : new double[] {5, 2, 0.5}) {
        Image image = studio.camera(0, 50, 0, 270, 2).sun(270, elevation).capture();
        assertEquals(55, Pixels.level(image, 8, 8), 40, "level with the sun at " + elevation);
        assertTrue(Pixels.blueness(image, 8, 8) > -20, "hue with the sun at " + elevation);
      }
    }
  }

  @Test
  void theShadowsPassFromSunToMoonUnseen() {
    try (var studio =
        Slabs.studio(Quality.LOW, 1, 32, GROUND, new Slabs.Slab(0, 4, 0, 3, 0, 0.18f))) {
      Image last = studio.camera(0, 30, 0, 0, -90).sun(0, -1).capture();
      for (int tenths = 11; tenths <= 40; tenths++) {
        Image next = studio.sun(0, -0.1 * tenths).capture();
        assertTrue(Pixels.largestDifference(last, next) <= 4, tenths + " tenths of a degree down");
        last = next;
      }
      assertTrue(
          Pixels.largestDifference(studio.sun(0, -30).capture(), last) > 10,
          "and then it is night");
    }
  }

  @Test
  void aShadowFallsAwayFromTheSunAndIsNotBlack() {
    for (Quality quality : List.of(Quality.LOW, Quality.HIGH)) {
      try (var studio =
          Slabs.studio(quality, 1, 64, GROUND, new Slabs.Slab(0, 4, 0, 3, 0, 0.18f))) {
        studio.frame.view(0).verticalFov = (float) (2 * Math.atan(0.5));
        // A pixel is a quarter of a metre of ground, and the shadow's middle is 4 m west.
        Image image = studio.camera(0, 16, 0, 0, -90).sun(90, 45).capture();
        double lit = Pixels.level(image, 48, 32);
        assertEquals(0.5 * lit, Pixels.level(image, 16, 32), 0.2 * lit, "the shadow");
        assertEquals(lit, Pixels.level(image, 32, 32), 4, "the slab does not shadow itself");
        assertEquals(12 * 12, Pixels.count(image, 0, 0.8 * lit), 30, "its area");
      }
    }
  }
}

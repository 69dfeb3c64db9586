package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Image;
import fulmar.assets.weather.Conditions;
import fulmar.assets.weather.Element;
import fulmar.render.frame.Quality;
import fulmar.render.frame.WeatherParameters;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Sun, moon, stars and air, over a dark plain that reaches the horizon. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
final class SkyTest {
  private static final int SIZE = 64;
  private static final int MIDDLE = SIZE / 2;

  private final Studio studio =
      Slabs.studio(Quality.LOW, 1, SIZE, new Slabs.Slab(0, 0, 0, 600_000, 0, 0.05f));
  private final Catalog<Conditions> weathers = Conditions.load(Mods.base());
  private final WeatherParameters weather = studio.frame.weather;

  @BeforeEach
  void clearTheSky() {
    weather(Conditions.calm());
    weather.flash = 0;
    moon(180, -30);
    lens(60, 1);
  }

  @AfterAll
  void close() {
    studio.close();
  }

  private void weather(Conditions conditions) {
    weather.haze = (float) conditions.get(Element.HAZE);
    weather.fog = (float) conditions.get(Element.FOG);
    weather.fogTop = (float) conditions.get(Element.FOG_TOP);
    weather.cloudCover = (float) conditions.get(Element.CLOUD_COVER);
    weather.cloudBase = (float) conditions.get(Element.CLOUD_BASE);
    weather.cloudTop = (float) conditions.get(Element.CLOUD_TOP);
    weather.cloudDarkness = (float) conditions.get(Element.CLOUD_DARKNESS);
  }

  private void moon(double bearing, double elevation) {
    studio.frame.heavens.moonDirection.set(studio.sun(bearing, elevation).frame.sunDirection);
  }

  private void lens(double degrees, float near) {
    studio.frame.view(0).verticalFov = (float) Math.toRadians(degrees);
    studio.frame.view(0).near = near;
  }

  private static double middle(Image image) {
    return Pixels.level(image, MIDDLE, MIDDLE);
  }

  @Test
  void theHorizonHasNoSeamInAnyWeatherAtAnyHeightOrTime() {
    moon(300, 20);
    for (Conditions conditions : weathers.values()) {
      weather(conditions);
      for (double height : new double[] {40, 400, 3000}) {
        for (double elevation : new double[] {45, 3, -4, -30}) {
          assertNoSeam(conditions, height, elevation);
        }
      }
    }
  }

  @Test
  void theHorizonHasNoSeamOnTheWayUpThroughAFogAndItsMist() {
    Conditions fog = weathers.get("fog");
    weather(fog);
    for (double elevation : new double[] {45, -4}) {
      for (double share = 0.7; share < 2; share += 0.1) {
        assertNoSeam(fog, share * weather.fogTop, elevation);
      }
    }
  }

  private void assertNoSeam(Conditions conditions, double height, double elevation) {
    // Magnified, a gradient spreads over many rows and a seam does not.
    lens(height / 1000, 100);
    Image image = studio.camera(0, height, 0, 300, 0).sun(270, elevation).capture();
    for (int y = 1; y < SIZE; y++) {
      assertEquals(
          Pixels.level(image, MIDDLE, y - 1),
          Pixels.level(image, MIDDLE, y),
          5,
          "row %d, %s, %.0f m up, sun at %.0f".formatted(y, conditions.id(), height, elevation));
    }
  }

  @Test
  void theSkyNeverStepsAsTheSunSetsAndTheEyeClimbs() {
    Image last = studio.camera(0, 660, 0, 270, 20).sun(270, -3.8).capture();
    Image first = last;
    for (int frame = 1; frame <= 60; frame++) {
      Image next =
          studio.camera(0, 660 + frame, 0, 270, 20).sun(270, -3.8 - 0.01 * frame).capture();
      assertTrue(Pixels.largestDifference(last, next) <= 2, "frame " + frame);
      last = next;
    }
    assertTrue(Pixels.largestDifference(first, last) > 4, "it did change");
  }

  @Test
  void aPictureIsTheSameAfterAJumpAsAfterASlowApproach() {
    studio.camera(0, 5000, 0, 270, 10).sun(270, 40).capture();
    Image jumped = studio.camera(0, 300, 0, 270, 10).sun(270, -3).capture();
    for (int frame = 30; frame > 0; frame--) {
      studio.sun(270, -3 + 0.02 * frame).capture();
    }
    assertEquals(0, Pixels.largestDifference(jumped, studio.sun(270, -3).capture()));
  }

  @Test
  void theMoonIsLitOnTheSideOfTheSunAndByTheEarthOnTheOther() {
    moon(180, 20);
    lens(4, 1);
    studio.camera(0, 10, 0, 180, 20);
    assertEquals(1, shareOfDiscAbove(studio.sun(0, -20).capture(), 110), 0.01, "a full moon");
    Image half = studio.sun(262.4, -20).capture();
    assertEquals(0.46, shareOfDiscAbove(half, 110), 0.08, "a half moon");
    assertTrue(Pixels.level(half, 44, 36) > Pixels.level(half, 20, 28) + 70, "lit from the west");

    Image crescent = studio.sun(215, -15).capture();
    assertEquals(0.15, shareOfDiscAbove(crescent, 110), 0.08, "a crescent");
    assertTrue(middle(crescent) > Pixels.level(crescent, 3, 3) + 4, "earthshine");
  }

  @Test
  void aFullMoonShowsItsSeas() {
    moon(180, 20);
    lens(4, 1);
    Image face = studio.camera(0, 10, 0, 180, 20).sun(0, -20).capture();
    assertTrue(shareOfDiscAbove(face, 215) > 0.3, "highlands");
    assertEquals(0.3, 1 - shareOfDiscAbove(face, 195), 0.15, "seas");
  }

  /** Measures a moon 20 degrees up, in the middle of a picture 4 degrees wide. */
  private static double shareOfDiscAbove(Image image, double level) {
    return IntStream.range(0, SIZE * SIZE)
        .filter(i -> Math.hypot(i % SIZE - 31.5, Math.floorDiv(i, SIZE) - 31.5) < 21)
        .map(i -> Pixels.level(image, i % SIZE, i / SIZE) > level ? 1 : 0)
        .average()
        .orElseThrow();
  }

  @Test
  void sunAndMoonLookLargerNearTheHorizon() {
    lens(6, 1);
    int[] suns = new int[2];
    int[] moons = new int[2];
    for (int i = 0; i < 2; i++) {
      double elevation = i == 0 ? 40 : 4;
      moon(0, -30);
      suns[i] = width(studio.camera(0, 10, 0, 180, elevation).sun(180, elevation).capture());
      moon(180, elevation);
      moons[i] = width(studio.sun(0, -Math.max(elevation, 12)).capture());
    }
    assertEquals(1.75, (double) suns[1] / suns[0], 0.25, "the sun");
    assertEquals(1.75, (double) moons[1] / moons[0], 0.25, "the moon");
  }

  /** Returns the pixels between the middle row's steepest rise and its steepest fall. */
  private static int width(Image image) {
    Comparator<Integer> slope =
        Comparator.comparingDouble(
            x -> Pixels.level(image, x + 1, MIDDLE) - Pixels.level(image, x - 1, MIDDLE));
    List<Integer> columns = IntStream.range(1, SIZE - 1).boxed().toList();
    return Collections.min(columns, slope) - Collections.max(columns, slope);
  }

  @Test
  void aStarKeepsItsLightAsItCrossesThePixels() {
    lens(1, 1);
    studio.sun(0, -40);
    // The pole star is 0.74 degrees from the pole, at right ascension 38 degrees.
    var toStar = new Vector3f(0.0102f, 0.0079f, 0.9999f).rotate(studio.frame.heavens.stars);
    double heading = Math.toDegrees(Math.atan2(toStar.x, -toStar.z));
    var sums = new DoubleSummaryStatistics();
    for (int step = 0; step < 8; step++) {
      double pitch = Math.toDegrees(Math.asin(toStar.y)) + step / 8.0 / SIZE;
      Image image = studio.camera(0, 10, 0, heading + step / 5.0 / SIZE, pitch).capture();
      double sum = 0;
      for (int i = 0; i < 81; i++) {
        sum +=
            Pixels.level(image, 28 + i % 9, 28 + i / 9) - Pixels.level(image, 8 + i % 9, 8 + i / 9);
      }
      sums.accept(sum);
    }
    assertTrue(sums.getMin() > 200, "the pole star is there: " + sums);
    assertTrue(sums.getMax() < 1.15 * sums.getMin(), sums.toString());
  }

  @Test
  void aNightWithNoMoonIsDarkerButNeverBlack() {
    studio.camera(0, 50, 0, 0, 0);
    Image moonless = studio.sun(0, -26).capture();
    weather(weathers.get("storm"));
    Image storm = studio.capture();
    weather(Conditions.calm());
    moon(180, 30);
    Image moonlit = studio.sun(0, -26).capture();
    assertTrue(Pixels.level(moonlit, 8, 56) > Pixels.level(moonless, 8, 56) + 8, "moonlight");
    for (Image dark : List.of(moonless, storm)) {
      assertTrue(Pixels.level(dark, 8, 56) > 6, "ground as dark as a forest");
      assertTrue(Pixels.level(dark, 8, 30) > Pixels.level(dark, 8, 56) + 6, "a horizon");
    }
  }

  @Test
  void theSkyIsGreyUnderADeckDarkInAStormAndBlueAboveBoth() {
    studio.camera(0, 200, 0, 0, 10).sun(180, 45);
    Image clear = studio.capture();
    weather(weathers.get("overcast"));
    Image overcast = studio.capture();
    weather(weathers.get("storm"));
    Image storm = studio.capture();
    weather.flash = 1;
    Image flash = studio.capture();
    weather.flash = 0;
    Image above = studio.camera(0, weather.cloudTop + 100, 0, 0, 10).capture();

    assertTrue(Pixels.blueness(clear, MIDDLE, MIDDLE) > 50);
    assertTrue(Pixels.blueness(overcast, MIDDLE, 40) < 20 && middle(overcast) > 170);
    assertEquals(100, middle(storm), 30, "brooding, yet readable");
    assertTrue(middle(flash) > middle(storm) + 25, "lightning");
    assertTrue(Pixels.blueness(above, MIDDLE, MIDDLE) > 50);
  }

  @Test
  void fogIsABrightSheetFromAboveAndLeavesAPaleSunInside() {
    studio.camera(0, 1000, 0, 0, -15).sun(180, 20);
    double clear = middle(studio.capture());
    weather.fog = 0.004f;
    weather.fogTop = 260;
    Image above = studio.capture();
    assertTrue(middle(above) > Math.max(clear + 60, 180), "the sheet");
    assertTrue(Pixels.blueness(above, MIDDLE, 0) > 25, "the sky over it");

    lens(10, 1);
    Image inside = studio.camera(0, 30, 0, 180, 20).capture();
    assertTrue(middle(inside) > Pixels.level(inside, 8, MIDDLE) + 8, "the disc");
    assertEquals(Pixels.level(inside, 2, MIDDLE), Pixels.level(inside, 22, MIDDLE), 6, "no glare");
  }

  @Test
  void hazeHidesMoreAsTheWeatherThickensIt() {
    studio.camera(0, 500, 0, 0, -4).sun(180, 45);
    double clear = middle(studio.capture());
    weather.haze = 4;
    assertTrue(middle(studio.capture()) > clear + 20);
  }
}

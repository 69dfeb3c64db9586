package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Image;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import fulmar.render.frame.WeatherParameters;
import fulmar.render.internal.pass.cloud.CloudPass;
import fulmar.render.internal.pass.sky.SkyPass;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** One small studio, with MSAA and a ray for every other pixel, and two slabs that tests move. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
final class CloudTest {
  private static final int SIZE = 64;
  private static final int MIDDLE = SIZE / 2;
  private static final Slabs.Slab NOTHING = new Slabs.Slab(0, -10, 0, 0, 0, 0);

  /** Sunlit cloud is brighter than this, and hazy ground is darker. */
  private static final double CLOUD_LEVEL = 170;

  private final Slabs.Slab[] slabs = {NOTHING, NOTHING};
  private final CloudProbe.Question question = new CloudProbe.Question();
  private final Studio studio =
      Studio.with(
          Studio.options(Quality.LOW).withMsaa(4),
          Scenery.empty(),
          SIZE,
          SIZE,
          setup ->
              List.of(
                  new SkyPass(setup),
                  new CloudPass(setup),
                  new Slabs(setup, slabs),
                  new CloudProbe(setup, question)));
  private final WeatherParameters weather = studio.frame.weather;

  @BeforeEach
  void fairWeatherOverDarkGround() {
    studio.renderer.resize(SIZE, SIZE);
    slabs[0] = ground(0.02f);
    slabs[1] = NOTHING;
    question.asked = false;
    weather.cloudCover = 0.35f;
    weather.cloudBase = 950;
    weather.cloudTop = 2250;
    weather.cloudDarkness = 0;
    weather.cirrus = 0;
    weather.flash = 0;
    weather.drift.zero();
    // Glare would spread the clouds' light over what stands before them.
    studio.frame.post.bloom = 0;
    studio.sun(180, 60);
    zoom(55);
  }

  @AfterAll
  void noValidationMessages() {
    studio.close();
  }

  @Test
  void coverFollowsTheWeather() {
    // A cloud swells to stay a ray wide, so a view as wide as this needs more of them.
    studio.renderer.resize(4 * SIZE, 4 * SIZE);
    studio.camera(0, 7000, 0, 0, -90);
    zoom(100);
    assertEquals(0, cloudShare(0));
    assertEquals(0.7, cloudShare(0.7f), 0.2);
    assertEquals(1, cloudShare(1), 0.1);

    // Cumulus hides more of the sky with its sides than with its base, so it is judged from below.
    studio.renderer.resize(2 * SIZE, 2 * SIZE);
    zoom(55);
    double few = skyShare(0.15f);
    double fair = skyShare(0.35f);
    assertTrue(few > 0 && few < 0.7 * fair, "a few: " + few);
    assertEquals(0.3, fair, 0.15);
  }

  @Test
  void aThingBeforeACloudIsUntouchedAndHasNoHalo() {
    weather.cloudCover = 1;
    studio.camera(0, 3000, 0, 0, -90);
    Image without = studio.capture();
    slabs[1] = new Slabs.Slab(0, 2980, 0, 9, 0.4f, 0.02f);
    Image with = studio.capture();
    // Over black ground, a white slab shows how much of each pixel it covers.
    slabs[1] = new Slabs.Slab(0, 2980, 0, 9, 0.4f, 0.8f);
    Image mask = withoutClouds();
    slabs[1] = new Slabs.Slab(0, 2980, 0, 9, 0.4f, 0.02f);
    Image bare = withoutClouds();
    int edges = 0;
    for (int y = 0; y < SIZE; y++) {
      for (int x = 0; x < SIZE; x++) {
        double covered = Pixels.level(mask, x, y) - Pixels.level(bare, x, y);
        double level = Pixels.level(with, x, y);
        if (covered < 8) {
          assertEquals(Pixels.level(without, x, y), level, 4, "beside it, at " + x + ", " + y);
        } else if (Pixels.level(mask, x, y) > Pixels.level(mask, MIDDLE, MIDDLE) - 4) {
          assertEquals(Pixels.level(bare, x, y), level, 6, "on it, at " + x + ", " + y);
        } else if (level > Pixels.level(bare, x, y) + 12
            && level < Pixels.level(without, x, y) - 12) {
          edges++;
        }
      }
    }
    assertTrue(edges > 40, "smooth edge pixels: " + edges);
  }

  @Test
  void aThingBehindACloudIsHidden() {
    weather.cloudCover = 1;
    studio.camera(0, 3000, 0, 0, -90);
    Image without = studio.capture();
    Image bare = withoutClouds();
    slabs[1] = new Slabs.Slab(0, 700, 0, 900, 0.4f, 0.9f);
    assertTrue(Pixels.largestDifference(bare, withoutClouds()) > 30, "it is in view");
    assertTrue(Pixels.largestDifference(without, studio.capture()) <= 2);
  }

  @Test
  void insideACloudIsAWhiteOutInWhichNearThingsShow() {
    weather.cloudCover = 1;
    for (int pitch : new int[] {-80, 0, 60}) {
      Image image = studio.camera(0, 1200, 0, 180, pitch).capture();
      double level = Pixels.meanLevel(image);
      assertTrue(level > 130, "level " + level);
      assertEquals(SIZE * SIZE, Pixels.count(image, level - 25, level + 25), "at pitch " + pitch);
    }
    slabs[1] = new Slabs.Slab(0, 1190, 0, 3, 0, 0.02f);
    Image image = studio.camera(0, 1200, 0, 0, -90).capture();
    assertTrue(Pixels.level(image, MIDDLE, MIDDLE) < Pixels.level(image, 4, 4) - 40);
  }

  @Test
  void groundIsInShadowWhereTheSunSeesACloud() {
    slabs[0] = ground(0.1f);
    studio.sun(90, 30);
    zoom(3);
    List<Double> covered = new ArrayList<>();
    List<Double> open = new ArrayList<>();
    for (int place = 0; place < 48; place++) {
      double z = 900 * (place - 24);
      Image fromSun = studio.camera(5000 * Math.sqrt(0.75), 2500, z, 270, -30).capture();
      int cloud = Pixels.count(fromSun, CLOUD_LEVEL, 256);
      if (cloud == 0 || cloud == SIZE * SIZE) {
        Image near = studio.camera(0, 20, z, 0, -90).capture();
        (cloud == 0 ? open : covered).add(Pixels.level(near, MIDDLE, MIDDLE));
      }
    }
    assertTrue(open.size() >= 3 && covered.size() >= 3, open + " " + covered);
    assertTrue(Collections.max(covered) < Collections.min(open) - 10, open + " " + covered);
  }

  @Test
  void aDeckLeavesNoSunBelowItAndAllOfItAbove() {
    weather.cloudCover = 1;
    studio.camera(0, 500, 0, 0, 0);
    assertEquals(0, ask(0, -480, -300, 0));
    assertEquals(1, ask(0, 1900, -300, 0));
  }

  @Test
  void laterPassesLearnWhatLiesBehindCloud() {
    weather.cloudCover = 1;
    studio.camera(0, 3000, 0, 0, -90);
    zoom(10);
    assertEquals(1, ask(0, -300, 0, 1));
    assertEquals(0, ask(0, -2600, 0, 1));
    assertEquals(0, ask(0, 1, 0, 2), "the zenith in reflections");
    weather.cloudCover = 0;
    assertEquals(1, ask(0, -2600, 0, 1));
    assertEquals(1, ask(0, 1, 0, 2));
  }

  @Test
  void aSmallStepChangesThePictureLittle() {
    zoom(20);
    Image before = studio.camera(0, 300, 0, 20, 12).capture();
    assertTrue(Pixels.largestDifference(before, withoutClouds()) > 60, "clouds are in view");
    assertTrue(
        Pixels.largestDifference(before, studio.camera(0.4, 300.1, -0.4, 20, 12).capture()) <= 10);
  }

  @Test
  void cloudsDriftAsAWholeHoweverFar() {
    slabs[0] = NOTHING;
    Image before = studio.camera(0, 300, 0, 20, 35).capture();
    weather.drift.set(3e6, -700);
    assertTrue(Pixels.largestDifference(before, studio.capture()) > 60);
    assertTrue(
        Pixels.largestDifference(before, studio.camera(3e6, 300, -700, 20, 35).capture()) <= 2);
  }

  @Test
  void cirrusFollowsTheWeather() {
    weather.cloudCover = 0;
    Image clear = studio.camera(0, 10, 0, 0, 35).capture();
    assertEquals(0, Pixels.largestDifference(clear, withoutClouds()));
    weather.cirrus = 0.9f;
    assertTrue(Pixels.largestDifference(clear, studio.capture()) > 25);
  }

  @Test
  void lightningReachesTheGroundAndItsSeedShapesIt() {
    weather.cloudCover = 1;
    weather.cloudTop = 3800;
    weather.cloudDarkness = 1;
    weather.stroke.set(0, -1500);
    studio.camera(0, 300, 0, 0, 8);
    Image dark = studio.capture();
    weather.flash = 1;
    Image first = studio.capture();
    assertEquals(0, Pixels.count(dark, 200, 256));
    for (int y = 20; y < 50; y++) {
      int row = y;
      assertTrue(
          IntStream.range(0, SIZE).anyMatch(x -> Pixels.level(first, x, row) > 200), "row " + y);
    }
    weather.strokeSeed++;
    assertTrue(Pixels.largestDifference(first, studio.capture()) > 60);
  }

  private static Slabs.Slab ground(float albedo) {
    return new Slabs.Slab(0, 0, 0, 60_000, 0, albedo);
  }

  private void zoom(double degrees) {
    studio.frame.view(0).verticalFov = (float) Math.toRadians(degrees);
  }

  private double cloudShare(float cover) {
    weather.cloudCover = cover;
    Image image = studio.capture();
    return Pixels.count(image, CLOUD_LEVEL, 256) / (double) (image.width() * image.height());
  }

  /** Returns the share of the sky that cloud hides, up to 55 degrees, from six places. */
  private double skyShare(float cover) {
    weather.cloudCover = cover;
    double share = 0;
    for (int place = 0; place < 6; place++) {
      Image sky = studio.camera(7000 * place, 10, 0, 60 * place, 27.5).capture();
      Image bare = withoutClouds();
      share +=
          IntStream.range(0, sky.width() * sky.height())
              .map(
                  i ->
                      sky.get(i % sky.width(), i / sky.width(), 0)
                          - bare.get(i % sky.width(), i / sky.width(), 0))
              .map(difference -> Math.abs(difference) > 12 ? 1 : 0)
              .average()
              .orElseThrow();
    }
    return share / 6;
  }

  private Image withoutClouds() {
    studio.renderer.show("clouds", false);
    Image image = studio.capture();
    studio.renderer.show("clouds", true);
    return image;
  }

  /** Returns 0 or 1 where a function of {@link CloudProbe} is within 0.03 of that, or else 0.5. */
  private double ask(float x, float y, float z, int function) {
    question.asked = true;
    question.position.set(x, y, z, function);
    double level = Pixels.level(studio.capture(), MIDDLE, MIDDLE);
    return level < 20 ? 0 : level > 220 ? 1 : 0.5;
  }
}

package fulmar.render.internal.pass.grass;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Runway;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Shares;
import fulmar.assets.mesh.Image;
import fulmar.assets.roads.Road;
import fulmar.assets.structures.Box;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Building;
import fulmar.assets.world.Landscape;
import fulmar.render.Studio;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Level land in bands from the north: shallow water, snow, a mown field with a runway, and a meadow
 * with a road, a yard and a building. There are two copies, 100 km apart.
 */
class GrassPassTest {
  private static final int SIZE = 96;
  private static final double GROUND = 10;

  /** A whole number of the metres after which patterns repeat. */
  private static final double FAR = 25 * 4096;

  // The middle of each band.
  private static final double WATER = 100;
  private static final double SNOW = 300;
  private static final double MOWN = 500;
  private static final double MEADOW = 700;

  private static Studio studio;

  private static Scenery scenery(double west) {
    var grid = new Grid(west, 0, 128);
    var heights = new Field(grid, 1);
    var layers = new EnumMap<Layer, Shares>(Layer.class);
    Stream.of(Layer.values()).forEach(layer -> layers.put(layer, new Shares(grid)));
    for (int at = 0; at < grid.count(); at++) {
      double z = grid.z(at / grid.side());
      heights.values[at] = (float) (z < 200 ? -0.3 : GROUND);
      layers.get(Layer.OPENNESS).set(at, 1);
      layers.get(Layer.MOISTURE).set(at, 0.25);
      layers.get(Layer.SNOW).set(at, z > 200 && z < 400 ? 1 : 0);
      layers.get(Layer.CLEARED).set(at, z > 400 && z < 600 ? 1 : 0);
    }
    var runway = new Runway(west + 600, MOWN, Math.PI / 2, 400, 45, GROUND, Surface.ASPHALT);
    var nodes = Stream.of(650, 750).map(z -> new Road.Node(west + 400, GROUND, z, false)).toList();
    var slab = new Box(west + 800, MEADOW, 0.4, 12, 12, GROUND - 1, GROUND + 3);
    return Scenery.empty()
        .withLandscape(
            Landscape.of(new Terrain(heights, layers, List.of(runway.pavement())))
                .withRoads(
                    List.of(new Road(Road.Kind.HIGHWAY, nodes)),
                    List.of(new Yard(Yard.Kind.CONCRETE, west + 600, MEADOW, 0, 20, 20)))
                .withBuildings(List.of(new Building(List.of(slab)))));
  }

  @BeforeAll
  static void open() {
    studio = Studio.open(Quality.LOW, 1, scenery(0), SIZE, SIZE);
    studio.renderer.show("buildings", false);
    studio.renderer.show("sea", false);
  }

  @AfterAll
  static void close() {
    studio.close();
  }

  @BeforeEach
  void reset() {
    studio.sun(150, 40).frame.view(0).verticalFov = 0.5f;
    studio.frame.seconds = 0;
    studio.frame.weather.wind.set(3, 0);
    studio.frame.weather.snowCover = 0;
    studio.frame.weather.wetness = 0;
  }

  private static Image bare() {
    studio.renderer.show("grass", false);
    Image picture = studio.capture();
    studio.renderer.show("grass", true);
    return picture;
  }

  /** Returns the share of the picture that grass changes, from where one stands. */
  private static double grassAt(double x, double z) {
    studio.camera(x, (z == WATER ? 0 : GROUND) + 1.7, z, 0, -35);
    return changed(bare(), studio.capture(), 3);
  }

  private static double changed(Image a, Image b, int levels) {
    return IntStream.range(0, SIZE * SIZE)
            .filter(
                i -> Math.abs(a.get(i % SIZE, i / SIZE, 1) - b.get(i % SIZE, i / SIZE, 1)) > levels)
            .count()
        / (double) (SIZE * SIZE);
  }

  private static double mean(Image picture, int channel) {
    return IntStream.range(0, SIZE * SIZE)
        .map(i -> picture.get(i % SIZE, i / SIZE, channel))
        .average()
        .orElseThrow();
  }

  @Test
  void grassShowsUpCloseAndIsThickerInAMeadowThanWhereItIsMown() {
    double meadow = grassAt(200, MEADOW);
    double mown = grassAt(200, MOWN);
    assertTrue(mown > 0.05 && meadow > 2 * mown, meadow + " against " + mown);
  }

  @Test
  void nothingGrowsOnPavingSnowOrWaterOrInABuilding() {
    assertEquals(0, grassAt(800, MOWN), "runway");
    assertEquals(0, grassAt(400, MEADOW), "road");
    assertEquals(0, grassAt(600, MEADOW), "yard");
    assertEquals(0, grassAt(800, MEADOW + 2), "building");
    assertEquals(0, grassAt(200, SNOW), "snow");
    assertEquals(0, grassAt(200, WATER), "water");
  }

  @Test
  void fromHighUpNoGrassIsDrawn() {
    studio.camera(200, GROUND + 60, MEADOW, 0, -90);
    Image without = bare();
    int draws = studio.renderer.stats().drawCalls();
    assertArrayEquals(without.rgba(), studio.capture().rgba());
    assertEquals(draws, studio.renderer.stats().drawCalls());
  }

  @Test
  void grassKeepsTheGroundsMeanColourAtEveryDistance() {
    for (double pitch : new double[] {-40, -22, -15}) {
      Image with = studio.camera(200, GROUND + 1.7, MEADOW, 0, pitch).capture();
      Image without = bare();
      assertTrue(changed(with, without, 3) > 0.1);
      for (int channel = 0; channel < 3; channel++) {
        assertEquals(mean(without, channel), mean(with, channel), 6, "at " + pitch);
      }
    }
  }

  @Test
  void tuftsStayPutAsTheEyeCrossesTheirSquares() {
    Image before = studio.camera(199.99995, GROUND + 1.7, MEADOW, 0, -25).capture();
    Image after = studio.camera(200.00005, GROUND + 1.7, MEADOW, 0, -25).capture();
    assertTrue(changed(before, after, 8) < 0.01);
  }

  @Test
  void grassComesIntoReachWithoutPopping() {
    Image before = studio.camera(200, GROUND + 26, MEADOW, 0, -60).capture();
    for (double height = 25.5; height > 12; height -= 0.5) {
      // The lens widens as the eye comes down, so that the ground stays as it is in the picture.
      studio.frame.view(0).verticalFov = (float) (2 * Math.atan(1.5 / height));
      Image after = studio.camera(200, GROUND + height, MEADOW, 0, -90).capture();
      assertTrue(height > 25 || changed(before, after, 14) < 0.01, "at " + height);
      before = after;
    }
    assertTrue(changed(before, bare(), 3) > 0.01, "It has come.");
  }

  @Test
  void grassSwaysInTheWindAndStandsStillInACalm() {
    Image before = studio.camera(200, GROUND + 1.7, MEADOW, 0, -25).capture();
    studio.frame.seconds = 0.3;
    assertTrue(changed(before, studio.capture(), 3) > 0.1);
    studio.frame.weather.wind.zero();
    before = studio.capture();
    studio.frame.seconds = 0.6;
    assertEquals(0, changed(before, studio.capture(), 3));
  }

  @Test
  void snowLiesInPatchesAndThenEverywhereButOnTheRunway() {
    studio.camera(200, GROUND + 250, MEADOW, 0, -90);
    Image green = studio.capture();
    studio.frame.weather.snowCover = 0.4f;
    double patchy = changed(green, studio.capture(), 40);
    assertTrue(patchy > 0.15 && patchy < 0.85, "share under snow: " + patchy);
    studio.frame.weather.snowCover = 1;
    assertTrue(changed(green, studio.capture(), 40) > 0.98);
    assertEquals(0, grassAt(200, MEADOW), "It buries the grass.");
    double field = mean(studio.camera(800, GROUND + 10, MOWN + 50, 0, -90).capture(), 1);
    double runway = mean(studio.camera(800, GROUND + 10, MOWN + 5, 0, -90).capture(), 1);
    assertTrue(runway < field - 60, runway + " against " + field);
  }

  @Test
  void puddlesOnAWetRunwayMirrorTheSky() {
    studio.sun(270, 40).frame.view(0).verticalFov = 0.12f;
    studio.camera(760, GROUND + 3, MOWN + 4, 90, -8);
    Image dry = studio.capture();
    studio.frame.weather.wetness = 1;
    Image wet = studio.capture();
    IntSummaryStatistics gains =
        IntStream.range(0, SIZE * SIZE)
            .map(i -> wet.get(i % SIZE, i / SIZE, 2) - dry.get(i % SIZE, i / SIZE, 2))
            .summaryStatistics();
    assertTrue(gains.getMax() > 50 && gains.getMax() > gains.getMin() + 30, gains.toString());
  }

  @Test
  void thePictureIsTheSameAHundredKilometresOut() {
    studio.frame.view(0).verticalFov = 0.9f;
    Image here = studio.camera(700, GROUND + 1.7, MOWN + 29, 50, -28).capture();
    try (var far = Studio.open(Quality.LOW, 1, scenery(FAR), SIZE, SIZE)) {
      far.renderer.show("buildings", false);
      far.renderer.show("sea", false);
      far.sun(150, 40).frame.view(0).verticalFov = 0.9f;
      far.frame.weather.wind.set(3, 0);
      assertEquals(
          0, changed(here, far.camera(FAR + 700, GROUND + 1.7, MOWN + 29, 50, -28).capture(), 2));
    }
  }
}

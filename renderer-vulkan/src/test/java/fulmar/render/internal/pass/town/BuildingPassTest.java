package fulmar.render.internal.pass.town;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Image;
import fulmar.assets.structures.Box;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Cladding;
import fulmar.assets.towns.Facade;
import fulmar.assets.towns.Shape;
import fulmar.assets.world.Landscape;
import fulmar.render.RenderStats;
import fulmar.render.Studio;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.pass.ground.GroundMaps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Buildings against the sky, with no ground beneath them. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BuildingPassTest {
  private static final int WIDTH = 256;
  private static final int HEIGHT = 144;
  private static final double FAR_OUT = 100_000;
  private static final double SLAB_WIDTH = 60;
  private static final int SLAB_FLOORS = 11;
  private static final Block.Finish RED =
      new Block.Finish(Cladding.CONCRETE, new Color(0.4f, 0.02f, 0.02f));

  /** The same slab at the origin and far out, and an estate of 10,000 houses out of their sight. */
  private final Studio studio = open(buildings());

  private static Block block(
      double x, double z, double width, double floor, double height, Shape shape, boolean solid) {
    return new Block(
        new Box(x, z, Math.PI, 9, width, solid ? floor - 1 : floor, floor + height),
        floor,
        new Block.Walls(RED, Facade.HOUSE, false, false, false),
        new Block.Roof(RED, shape, 1),
        solid);
  }

  private static List<Building> buildings() {
    var buildings = new ArrayList<Building>();
    for (double x : new double[] {0, FAR_OUT}) {
      Block slab = block(x, 0, SLAB_WIDTH, 10, SLAB_FLOORS * Block.STOREY, Shape.FLAT, true);
      buildings.add(new Building(Building.Kind.FLATS, List.of(slab)));
    }
    Shape[] shapes = Shape.values();
    for (int i = 0; i < 10_000; i++) {
      double x = 20 * (i % 100);
      double z = 20_000 + 20 * Math.floorDiv(i, 100);
      Shape shape = i % 50 < shapes.length ? shapes[i % 50] : Shape.GABLE;
      buildings.add(
          new Building(
              Building.Kind.HOUSE,
              List.of(
                  block(x, z, 9, 10, 6, shape, true), block(x, z, 0.4, 16, 2, Shape.FLAT, false))));
    }
    return buildings;
  }

  private static Studio open(List<Building> buildings) {
    Landscape land = Landscape.of(Terrain.flat(10)).withBuildings(buildings);
    return Studio.open(
        Quality.HIGH,
        1,
        Scenery.empty(),
        WIDTH,
        HEIGHT,
        setup -> new BuildingPass(setup, land, new GroundMaps(setup, land.terrain())));
  }

  @BeforeEach
  void faceTheSlab() {
    studio.camera(0, 26.5, 50, 0, 0).sun(160, 35);
  }

  @AfterAll
  void close() {
    studio.close();
  }

  private RenderStats drawn() {
    studio.capture();
    return studio.renderer.stats();
  }

  @Test
  void tenThousandBuildingsTakeNoMoreDrawsThanAFew() {
    studio.camera(40, 30, 20_000, 0, -40);
    int few = drawn().drawCalls();
    long fewTriangles = studio.renderer.stats().triangles();
    studio.camera(990, 2000, 21_000, 0, -90);
    RenderStats all = drawn();
    assertTrue(
        all.triangles() > 160_000 && all.triangles() > fewTriangles,
        all.triangles() + " against " + fewTriangles);
    assertTrue(all.drawCalls() <= few, all.drawCalls() + " against " + few);
  }

  @Test
  void whatIsOutOfSightIsNotDrawnAndSmallPartsDropOutWithDistance() {
    studio.camera(50_000, 100, 0, 180, 60);
    long bare = drawn().triangles();
    studio.camera(990, 100, 25_000, 180, 0);
    assertEquals(bare, drawn().triangles());
    studio.camera(990, 100, 25_000, 0, 0);
    long houses = drawn().triangles() - bare;
    // A plain house is 16 triangles, and its chimney would be as many again.
    assertTrue(houses > 16 * 10_000 && houses < 32 * 10_000, houses + " triangles");

    studio.frame.simplifies = false;
    long inFull = drawn().triangles() - bare;
    studio.frame.simplifies = true;
    // Eaves double both.
    assertTrue(inFull >= 64 * 10_000, inFull + " triangles");
  }

  @Test
  void aBuildingLooksTheSameFarFromTheOrigin() {
    Image near = studio.camera(0.37, 26.5, 50, 0, 0).capture();
    Image far = studio.camera(FAR_OUT + 0.37, 26.5, 50, 0, 0).capture();
    int red = 0;
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        // Each has its own curtains and its own clouds behind it, but a moved edge differs far
        // more.
        if (isRed(near, x, y) || isRed(far, x, y)) {
          red++;
          assertEquals(near.get(x, y, 0), far.get(x, y, 0), 30, x + ", " + y);
        }
      }
    }
    assertTrue(red > 4000, red + " red pixels");
  }

  @Test
  void aThirdOfTheWindowsAreLitAtNight() {
    Image night = studio.sun(0, -30).capture();
    double pixelsPerMetre = HEIGHT / 2.0 / Math.tan(studio.frame.view(0).verticalFov / 2) / 45.5;
    int lit = 0;
    int windows = 0;
    for (int floor = 0; floor < SLAB_FLOORS; floor++) {
      for (double across = 1.5 - SLAB_WIDTH / 2; across < SLAB_WIDTH / 2; across += 3) {
        int x = (int) (WIDTH / 2.0 + across * pixelsPerMetre);
        int y = (int) (HEIGHT / 2.0 - (10 + 3 * floor + 1.6 - 26.5) * pixelsPerMetre);
        lit += night.get(x, y, 1) > 110 ? 1 : 0;
        windows++;
      }
    }
    assertEquals(1 / 3.0, (double) lit / windows, 0.09);
  }

  @Test
  void windowsComeOnOneByOneThroughTheDusk() {
    int[] lit =
        Stream.of(8, 0, -3, -8)
            .mapToInt(degrees -> glowing(studio.sun(0, degrees).capture()))
            .toArray();
    assertTrue(lit[0] < lit[1] && lit[1] < lit[2] && lit[2] < lit[3], Arrays.toString(lit));
  }

  /** Counts the pixels of the slab that are yellow, as neither its red wall nor the sky is. */
  private static int glowing(Image image) {
    int count = 0;
    for (int y = HEIGHT / 2 - 45; y < HEIGHT / 2 + 45; y++) {
      for (int x = WIDTH / 2 - 85; x < WIDTH / 2 + 85; x++) {
        count += image.get(x, y, 1) > image.get(x, y, 2) + 15 ? 1 : 0;
      }
    }
    return count;
  }

  @Test
  void aDistantWallGlowsEvenlyAtNight() {
    float usual = studio.frame.view(0).verticalFov;
    studio.frame.view(0).verticalFov = (float) Math.toRadians(30);
    Image far = studio.sun(0, -30).camera(0, 26.5, 1700, 0, 0).capture();
    studio.frame.view(0).verticalFov = usual;
    assertTrue(isRed(far, WIDTH / 2, HEIGHT / 2));
    for (int x = WIDTH / 2 - 3; x < WIDTH / 2 + 3; x++) {
      assertEquals(far.get(WIDTH / 2, HEIGHT / 2, 1), far.get(x, HEIGHT / 2, 1), 4);
    }
  }

  @Test
  void aDistantWallIsEvenAndDoesNotSparkle() {
    float usual = studio.frame.view(0).verticalFov;
    studio.frame.view(0).verticalFov = (float) Math.toRadians(30);
    Image far = studio.camera(0, 26.5, 900, 0, 0).capture();
    studio.frame.view(0).verticalFov = usual;
    for (int x = WIDTH / 2 - 6; x < WIDTH / 2 + 6; x++) {
      assertTrue(isRed(far, x, HEIGHT / 2));
      assertEquals(far.get(WIDTH / 2, HEIGHT / 2, 0), far.get(x, HEIGHT / 2, 0), 4);
    }
  }

  @Test
  void footingsFollowTheCoarserLandButNeverIntoTheSea() {
    // Ridges and valleys that the second coarser level steps right over.
    Terrain folded = Terrain.of(0, 0, 128, (x, _) -> x % 32 == 16 ? 30 : x < 512 ? 20 : -20);
    assertArrayEquals(new float[] {0, -10}, Arrays.copyOf(new Footings(folded).lifts(48, 300), 2));
    assertArrayEquals(new float[] {0, -29}, Arrays.copyOf(new Footings(folded).lifts(656, 300), 2));
  }

  private static boolean isRed(Image image, int x, int y) {
    return image.get(x, y, 0) > image.get(x, y, 2) + 15;
  }
}

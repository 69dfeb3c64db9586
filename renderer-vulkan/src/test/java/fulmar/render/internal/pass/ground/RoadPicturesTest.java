package fulmar.render.internal.pass.ground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Image;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Yard;
import fulmar.assets.world.Landscape;
import fulmar.render.Studio;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Roads and yards on a plain 100 km from the origin. */
class RoadPicturesTest {
  private static final int SIZE = 96;
  private static final int MIDDLE = SIZE / 2;
  private static final double X = 100_000;
  private static final double PLAIN = 20;

  private static Studio studio;

  private static Road.Node node(double x, double z, boolean bridged) {
    return new Road.Node(X + x, PLAIN, z, bridged);
  }

  @BeforeAll
  static void open() {
    List<Road> roads =
        List.of(
            new Road(
                Road.Kind.ROAD,
                List.of(
                    node(100, 500, false),
                    node(700, 500, true),
                    node(800, 500, false),
                    node(900, 500, false))),
            new Road(Road.Kind.ROAD, List.of(node(300, 500, false), node(300, 700, false))),
            new Road(Road.Kind.STREET, List.of(node(100, 200, false), node(500, 200, false))),
            new Road(Road.Kind.HIGHWAY, List.of(node(1500, 100, false), node(1900, 3000, false))));
    List<Yard> yards =
        List.of(
            new Yard(Yard.Kind.SQUARE, X + 500, 480, 0, 100, 100),
            new Yard(Yard.Kind.GREEN, X + 520, 460, 0.5, 20, 20));
    Landscape landscape =
        Landscape.of(Terrain.of(X, 0, 400, (_, _) -> PLAIN)).withRoads(roads, yards);
    studio = Studio.open(Quality.LOW, 1, Scenery.empty().withLandscape(landscape), SIZE, SIZE);
    studio.sun(180, 50);
  }

  @AfterAll
  static void close() {
    studio.close();
  }

  private static Image lookDown(double x, double z) {
    studio.frame.view(0).verticalFov = 0.3f;
    return studio.camera(X + x, PLAIN + 10, z, 0, -90).capture();
  }

  private static int blue(double x, double z) {
    return lookDown(x, z).get(MIDDLE, MIDDLE, 2);
  }

  private static boolean isGrass(double x, double z) {
    Image picture = lookDown(x, z);
    return picture.get(MIDDLE, MIDDLE, 1) > picture.get(MIDDLE, MIDDLE, 2) + 22;
  }

  @Test
  void aRoadIsAsphaltWithEdgeLinesAndIsNotPaintedUnderItsBridge() {
    assertFalse(isGrass(200, 502));
    assertTrue(isGrass(200, 508));
    assertTrue(blue(200, 503.3) > blue(200, 502) + 50);
    assertTrue(isGrass(750, 502));
    assertFalse(isGrass(850, 502));
  }

  @Test
  void noLineCrossesAJunctionsMouthAndItsCornersAreRounded() {
    int asphalt = blue(200, 502);
    assertEquals(asphalt, blue(301.5, 503.3), 20);
    assertTrue(blue(301.5, 496.7) > asphalt + 50, "the far line runs on");
    assertEquals(asphalt, blue(304.3, 504.3), 20);
  }

  @Test
  void aStreetHasPalePavements() {
    assertTrue(blue(200.5, 204.2) > blue(200.5, 201.5) + 25);
    assertTrue(isGrass(200, 205.3));
  }

  @Test
  void laterYardsLieOnTopAndRoadsOverAll() {
    assertFalse(isGrass(480, 460));
    assertTrue(isGrass(520, 460));
    assertTrue(blue(480.7, 502) < blue(480.7, 510) - 25);
  }

  @Test
  void fromTenKilometresARoadIsAnUnbrokenLineThatHoldsStill() {
    studio.frame.view(0).verticalFov = 0.07f;
    Image before = studio.camera(X + 1700, 3000, 11_550, 0, -16.6).capture();
    Image after = studio.camera(X + 1700.4, 3000, 11_549, 0, -16.6).capture();
    for (int y = 8; y < SIZE - 8; y++) {
      int bluest = 0;
      int sum = 0;
      for (int x = 0; x < SIZE; x++) {
        assertEquals(before.get(x, y, 2), after.get(x, y, 2), 4);
        bluest = Math.max(bluest, before.get(x, y, 2));
        sum += before.get(x, y, 2);
      }
      assertTrue(bluest > sum / SIZE + 4, "row " + y + ": " + bluest + " against " + sum / SIZE);
    }
  }
}

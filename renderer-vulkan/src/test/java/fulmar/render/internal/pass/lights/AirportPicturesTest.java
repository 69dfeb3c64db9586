package fulmar.render.internal.pass.lights;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.mesh.Image;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.Studio;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two parallel runways that run north, and a third that crosses one, 100 km from the origin. */
class AirportPicturesTest {
  private static final int WIDTH = 256;
  private static final int HEIGHT = 64;
  private static final double X = 100_000;
  private static final double PLAIN = 20;
  private static final Runway LEFT =
      new Runway(X + 1000, 2800, 0, 2200, 45, PLAIN, Surface.ASPHALT);
  private static final Runway RIGHT =
      new Runway(X + 1600, 2800, 0, 2200, 45, PLAIN, Surface.ASPHALT);
  private static final Runway CROSSING =
      new Runway(X + 200, 1800, Math.PI / 2, 1200, 30, PLAIN, Surface.ASPHALT);
  private static final Airport AIRPORT =
      new Airport(
          Id.base("test"),
          Airport.Kind.AIRPORT,
          Id.base("test"),
          List.of(LEFT, RIGHT, CROSSING),
          Airport.Side.LEFT,
          List.of());
  private static final Landscape WORLD =
      Landscape.of(Terrain.of(X, 0, 400, (_, _) -> PLAIN), AIRPORT);

  private static Studio studio;

  @BeforeAll
  static void open() {
    studio = Studio.open(Quality.LOW, 1, Scenery.empty().withLandscape(WORLD), WIDTH, HEIGHT);
  }

  @AfterAll
  static void close() {
    studio.close();
  }

  /** Returns W or R for each unit, from left to right, seen at so many degrees above them. */
  private static String papi(double degrees) {
    double distance = 1500;
    double x = LEFT.xAt(0, -22.5 - 15 - 13.5);
    double y = PLAIN + 0.7 + distance * Math.tan(Math.toRadians(degrees));
    // One metre to a pixel.
    studio.frame.view(0).verticalFov = (float) (HEIGHT / distance);
    Image picture =
        studio.camera(x, y, LEFT.z() - LEFT.aimingPoint() + distance, 0, -degrees).capture();
    var seen = new StringBuilder();
    for (int unit = 0; unit < 4; unit++) {
      int column = WIDTH / 2 - 14 + 9 * unit;
      int red = picture.get(column, HEIGHT / 2, 0);
      int blue = picture.get(column, HEIGHT / 2, 2);
      seen.append(red < 170 ? '.' : red - blue > 60 ? 'R' : 'W');
    }
    return seen.toString();
  }

  @ParameterizedTest
  @CsvSource({
    "2.45, RRRR",
    "2.55, WRRR",
    "2.79, WRRR",
    "2.88, WWRR",
    "3.12, WWRR",
    "3.21, WWWR",
    "3.45, WWWR",
    "3.55, WWWW"
  })
  void thePapiShowsTheHeightOnTheGlidePathByDayAndByNight(double degrees, String expected) {
    studio.sun(180, 50);
    assertEquals(expected, papi(degrees));
    studio.sun(180, -30);
    assertEquals(expected, papi(degrees));
  }

  @Test
  void thePapiIsReadFromTheAircraftAndNotFromTheCameraAboveIt() {
    studio.sun(180, 50);
    studio.frame.pilot.set(0, -8, -20);
    String seen = papi(3.3);
    studio.frame.pilot.zero();
    assertEquals("WWRR", seen);
    assertEquals("WWWR", papi(3.3));
  }

  /** Returns by how much a lamp brightens its pixel. */
  private static int edgeLamp(double sunElevation, double height) {
    studio.sun(180, sunElevation).frame.view(0).verticalFov = (float) (60 / height);
    Image picture =
        studio
            .camera(LEFT.xAt(0, -24), PLAIN + height, LEFT.zAt(2200.0 * 3 / 37, 0), 0, -90)
            .capture();
    studio.renderer.show("lights", false);
    Image unlit = studio.capture();
    studio.renderer.show("lights", true);
    return picture.get(WIDTH / 2 - 1, HEIGHT / 2, 1) - unlit.get(WIDTH / 2 - 1, HEIGHT / 2, 1);
  }

  @Test
  void anEdgeLampIsSubtleByDayAndClearAtNightFromKilometresAway() {
    assertTrue(edgeLamp(50, 3000) < 25);
    assertTrue(edgeLamp(-30, 3000) > 60);
  }

  /** Returns how much the approach lights' picture changes within a second, at night. */
  private static int flicker(boolean steady) {
    studio.sun(180, -30).frame.view(0).verticalFov = 0.05f;
    studio.frame.steadyLamps = steady;
    studio.renderer.show("sea", false);
    studio.camera(LEFT.x(), PLAIN + 60, LEFT.z() + 1400, 0, -2.9);
    int most = 0;
    Image first = studio.capture();
    for (int tenth = 1; tenth < 10; tenth++) {
      studio.frame.seconds = tenth / 10.0;
      Image now = studio.capture();
      for (int y = 0; y < HEIGHT; y++) {
        for (int x = WIDTH / 2 - 6; x < WIDTH / 2 + 6; x++) {
          most = Math.max(most, Math.abs(now.get(x, y, 2) - first.get(x, y, 2)));
        }
      }
    }
    studio.frame.seconds = 0;
    studio.frame.steadyLamps = false;
    studio.renderer.show("sea", true);
    return most;
  }

  @Test
  void theApproachFlashersCanBeHeldSteady() {
    assertTrue(flicker(false) > 40);
    assertEquals(0, flicker(true), 4);
  }

  private static boolean isWhite(Runway runway, double along, double across) {
    studio.sun(180, 50).frame.view(0).verticalFov = 0.5f;
    Image picture =
        studio
            .camera(runway.xAt(along, across), PLAIN + 10, runway.zAt(along, across), 0, -90)
            .capture();
    return picture.get(WIDTH / 2, HEIGHT / 2, 2) > 150;
  }

  @Test
  void whereRunwaysCrossOnlyTheMainOnesCentreLineGoesOn() {
    assertTrue(isWhite(LEFT, 900, 22));
    assertFalse(isWhite(LEFT, 1005, 22));
    assertTrue(isWhite(LEFT, 1005, 0));
    assertTrue(isWhite(CROSSING, 700, 14.8));
    assertFalse(isWhite(CROSSING, 810, 14.8));
  }

  @Test
  void parallelRunwaysAreLetteredLeftAndRightFromEitherEnd() {
    // An R has a bowl at its upper right, where an L has nothing.
    assertFalse(isWhite(LEFT, 60.5, 2.15));
    assertTrue(isWhite(RIGHT, 60.5, 2.15));
    assertTrue(isWhite(LEFT.reciprocal(), 60.5, 2.15));
    assertFalse(isWhite(RIGHT.reciprocal(), 60.5, 2.15));
  }
}

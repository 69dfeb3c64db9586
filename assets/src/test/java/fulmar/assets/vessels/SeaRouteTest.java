package fulmar.assets.vessels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Runway;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.mesh.Color;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Worlds;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SeaRouteTest {
  private static final String SQUARE =
      """
      speed = "10 kt"
      course = [0,0, 600,0, 600,600, 0,600]

      [[vessel]]
      kind = "trawler"
      at = [700, 300]
      """;

  /** Metres that a route keeps from a water lane's edge. */
  private static final double LANE_MARGIN = 40;

  private final List<SeaRoute> routes = SeaRoute.load(Mods.base()).values();

  private static SeaRoute parse(String text) {
    return Table.parse("loop.toml", text, file -> SeaRoute.read(Id.base("loop"), file));
  }

  @Test
  void aRouteIsClosedAndIsSailedAtAnEvenSpeed() {
    SeaRoute route = parse(SQUARE);
    for (double along = -50; along < route.length() + 50; along += 7) {
      double east = route.x(along + 5) - route.x(along);
      double south = route.z(along + 5) - route.z(along);
      assertEquals(5, Math.hypot(east, south), 0.01);
    }
  }

  @Test
  void aVesselStartsNearestToItsPlaceAndSailsInTheOrderOfThePoints() {
    SeaRoute route = parse(SQUARE);
    double start = route.vessels().getFirst().start();
    assertEquals(300, route.z(start), 3);
    assertEquals(1, route.direction(start, new Vector2d()).y, 0.01);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ", 0,600]|, 0]|2|three or more points",
        "600,0, 600,600, 0,600|6,0, 6,6|2|at least 100 m long",
        "600,600|600,6e7|2|within 100,000 m",
        "700, 300|700, -3000|6|far from the course",
        "trawler|canoe|5|trawler",
        "kind =|colour = \"red\"\\nkind =|5|hex"
      })
  void aMistakeGetsItsLineAndItsFix(String right, String wrong, int line, String fix) {
    String text = SQUARE.replace(right, wrong.translateEscapes());
    String message = assertThrows(ContentException.class, () -> parse(text)).getMessage();
    assertTrue(message.contains("loop.toml:" + line) && message.contains(fix), message);
  }

  @Test
  void aColourMayHaveThreeDigits() {
    assertEquals(
        new Color(1, 0, 0), parse(SQUARE + "colour = '#f00'").vessels().getFirst().colour());
  }

  @Test
  void theLimitsThatAnErrorGivesAreThemselvesAccepted() {
    String tooFast = SQUARE.replace("10 kt", "100 kt");
    String message = assertThrows(ContentException.class, () -> parse(tooFast)).getMessage();
    assertTrue(message.contains("at least 0.972 kt and at most 58.31 kt"), message);
    assertEquals(0.5, parse(SQUARE.replace("10 kt", "0.972 kt")).speed(), 0.01);
    assertEquals(30, parse(SQUARE.replace("10 kt", "58.31 kt")).speed(), 0.01);
  }

  @Test
  void aShoalUnderARouteIsFound() {
    SeaRoute route = parse(SQUARE);
    assertTrue(route.aground(Terrain.flat(-4)).isEmpty());
    Terrain shoal = Terrain.of(0, 0, 80, (x, _) -> x < 100 ? -2.5 : -20);
    assertTrue(route.x(route.aground(shoal).orElseThrow()) < 104);
  }

  @Test
  void noShippedRouteTouchesShallowsALaneOrASolid() {
    Landscape world = Worlds.base();
    var solids =
        new SolidGrid(
            world.buildings().stream().flatMap(b -> b.masses().stream()).toList(), world.props());
    List<Runway> lanes =
        world.airports().values().stream()
            .flatMap(airport -> airport.runways().stream())
            .filter(runway -> runway.surface() == Surface.WATER)
            .toList();
    assertFalse(lanes.isEmpty() || routes.isEmpty());
    Map<String, String> faults = new TreeMap<>();
    for (SeaRoute route : routes) {
      for (Vessel vessel : route.vessels()) {
        for (double along = 0; along < route.length(); along += vessel.kind().beam()) {
          String fault = fault(route, along, vessel.kind(), world.terrain(), solids, lanes);
          if (!fault.isEmpty()) {
            String place = Math.round(route.x(along)) + ", " + Math.round(route.z(along));
            faults.putIfAbsent(route.id() + " " + fault, place);
          }
        }
      }
    }
    assertEquals(Map.of(), faults);
  }

  private static String fault(
      SeaRoute route,
      double along,
      VesselKind kind,
      Terrain terrain,
      SolidGrid solids,
      List<Runway> lanes) {
    double x = route.x(along);
    double z = route.z(along);
    double room = kind.beam() + 3;
    for (int corner = 0; corner < 4; corner++) {
      double bed = terrain.height(x + (corner < 2 ? room : -room), z + (corner % 2 * 2 - 1) * room);
      if (bed > -kind.draught() - 1) {
        return "shallows";
      }
    }
    for (Runway lane : lanes) {
      if (Math.abs(lane.across(x, z)) < lane.width() / 2 + LANE_MARGIN
          && Math.abs(lane.along(x, z) - lane.length() / 2) < lane.length() / 2 + LANE_MARGIN) {
        return "lane";
      }
    }
    var mast = new Vector3d(0, kind.height(), 0);
    return solids.sweep(new Vector3d(x, 0, z), mast, room, 0) == SolidGrid.MISS ? "" : "solid";
  }

  @Test
  void noTwoShippedRoutesMeet() {
    Map<String, String> meetings = new TreeMap<>();
    for (int i = 0; i < routes.size(); i++) {
      for (SeaRoute other : routes.subList(0, i)) {
        SeaRoute route = routes.get(i);
        for (double a = 0; a < route.length(); a += 12) {
          for (double b = 0; b < other.length(); ) {
            double apart = Math.hypot(route.x(a) - other.x(b), route.z(a) - other.z(b));
            if (apart < 16) {
              String place = Math.round(route.x(a)) + ", " + Math.round(route.z(a));
              meetings.putIfAbsent(route.id() + " and " + other.id(), place);
            }
            b += Math.max(apart - 16, 4);
          }
        }
      }
    }
    assertEquals(Map.of(), meetings);
  }

  @ParameterizedTest
  @EnumSource(VesselKind.class)
  void aModelHasTheSizeOfItsKind(VesselKind kind) {
    var low = new Vector3f(Float.MAX_VALUE);
    var high = new Vector3f(-Float.MAX_VALUE);
    for (var part : kind.model().parts()) {
      float[] positions = part.mesh().positions();
      for (int i = 0; i < positions.length; i += 3) {
        var vertex = new Vector3f(positions[i], positions[i + 1], positions[i + 2]);
        low.min(vertex);
        high.max(vertex);
        assertTrue(Float.isFinite(part.mesh().normals()[i]), part.name());
      }
    }
    assertEquals(kind.length(), high.z - low.z, 0.08 * kind.length());
    assertEquals(kind.height(), high.y, 0.2);
    assertTrue(low.y < 0 && low.y >= -kind.draught());
  }
}

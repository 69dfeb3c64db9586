package fulmar.assets.airports;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.assets.plants.Forest;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Worlds;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AirportsTest {
  private static Stream<Airport> onLand(Landscape world) {
    return world.airports().values().stream().filter(a -> a.kind() == Airport.Kind.AIRPORT);
  }

  private static SolidGrid solids(Landscape world) {
    return new SolidGrid(
        world.buildings().stream().flatMap(b -> b.masses().stream()).toList(), world.props());
  }

  private static Runway axes(Pavement p) {
    return new Runway(p.x(), p.z(), p.heading(), p.length(), p.width(), 0, p.surface());
  }

  @ParameterizedTest
  @CsvSource({
    "aloe, aloe, 2200 ASPHALT",
    "bracken, bracken, 3200 ASPHALT 2400 ASPHALT 1500 ASPHALT",
    "bracken-ridge, bracken, 350 DIRT",
    "cairn, cairn, 3000 ASPHALT",
    "cairn-base, cairn, 2000 CONCRETE",
    "skerry, cairn, 500 DIRT",
    "harbour, cairn, 1400 ASPHALT",
    "twin-fields, cairn, 1500 ASPHALT 1300 GRASS",
    "snowcap, cairn, 500 SNOW",
    "aloe-dock, aloe, 900 WATER",
    "cairn-dock, cairn, 1000 WATER",
    "carrier, cairn, 312 DECK 224 DECK"
  })
  void eachFieldHasItsRunwaysStandsAndAWindsock(String id, String island, String runways) {
    Airport airport = Worlds.base().airports().get(id);
    assertEquals(Id.base(island), airport.island());
    assertEquals(
        runways,
        airport.runways().stream()
            .map(runway -> Math.round(runway.length()) + " " + runway.surface())
            .collect(Collectors.joining(" ")));
    assertFalse(airport.stands().isEmpty());
    assertFalse(airport.windsocks().isEmpty());
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void theTerrainIsEachRunwaysPlane(Landscape world) {
    Terrain terrain = world.terrain();
    var normal = new Vector3d();
    for (Runway runway : onLand(world).flatMap(a -> a.runways().stream()).toList()) {
      double upright = 1 / Math.hypot(1, runway.gradient());
      for (double along = 0.01; along < runway.length(); along += 3.7) {
        for (int step = -4; step <= 4; step++) {
          double x = runway.xAt(along, step * (runway.width() - 0.02) / 8);
          double z = runway.zAt(along, step * (runway.width() - 0.02) / 8);
          double plane = runway.elevation() + runway.gradient() * along;
          assertEquals(plane, terrain.height(x, z), 1e-3, runway::toString);
          assertEquals(upright, terrain.normal(x, z, normal).y, 1e-5, runway::toString);
          assertEquals(runway.surface(), terrain.surface(x, z), runway::toString);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void taxiwaysAndApronsAreSmoothAndTaxiwaysAreFree(Landscape world) {
    SolidGrid solids = solids(world);
    for (Airport airport : onLand(world).toList()) {
      Runway main = airport.runways().getFirst();
      for (Pavement pavement : airport.pavements()) {
        Runway axes = axes(pavement);
        boolean rolled = pavement.use() != Pavement.Use.APRON && pavement.bend() == 0;
        for (double along = 0; along < pavement.length(); along += 4) {
          double x = axes.xAt(along, 0);
          double z = axes.zAt(along, 0);
          double ground = world.terrain().height(x, z);
          assertEquals(main.elevationAt(main.along(x, z)), ground, 0.1, pavement::toString);
          double hit = solids.sweep(new Vector3d(x, ground + 2, z), new Vector3d(), 1.9, 0);
          assertFalse(rolled && hit != SolidGrid.MISS, () -> airport.id() + " at " + x + ", " + z);
        }
      }
    }
  }

  /** The rise over run, and the reach, of ICAO Annex 14's surfaces for runways of each size. */
  private static double[] approachSurface(Runway runway) {
    if (runway.length() < 800 || runway.surface() == Surface.WATER) {
      return new double[] {0.05, 1200};
    }
    return runway.length() < 1800 ? new double[] {0.0333, 2500} : new double[] {0.02, 3000};
  }

  private static List<Runway> approaches(Landscape world) {
    return world.airports().values().stream()
        .flatMap(airport -> airport.runways().stream())
        .flatMap(runway -> Stream.of(runway, runway.reciprocal()))
        .filter(end -> end.way().lands())
        .toList();
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void noGroundBuildingOrPropRisesIntoAnApproach(Landscape world) {
    SolidGrid solids = solids(world);
    for (Runway end : approaches(world)) {
      double[] surface = approachSurface(end);
      for (double out = 10; out < surface[1]; out += 8) {
        double limit = end.elevation() + surface[0] * out;
        double half = end.width() / 2 + 0.1 * out;
        for (double across = -half; across <= half; across += 8) {
          double x = end.xAt(-out, across);
          double z = end.zAt(-out, across);
          assertTrue(world.terrain().height(x, z) <= limit, () -> "ground at " + x + ", " + z);
          // Lamps and markers may stand a metre high.
          if (solids.top(x, z, 5) > limit + 1) {
            double hit = solids.sweep(new Vector3d(x, limit + 7, z), new Vector3d(0, 200, 0), 6, 0);
            assertEquals(SolidGrid.MISS, hit, () -> "something stands at " + x + ", " + z);
          }
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void noTreeRisesIntoAnApproach(Landscape world) {
    Forest forest = world.forest();
    int under = 0;
    for (Runway end : approaches(world)) {
      double[] surface = approachSurface(end);
      for (Forest.Chunk chunk : forest.chunks()) {
        double far = -end.along(chunk.x(), chunk.z());
        boolean near =
            far > -chunk.radius()
                && far < surface[1] + chunk.radius()
                && Math.abs(end.across(chunk.x(), chunk.z())) < 350 + chunk.radius();
        for (int i = 0; near && i < chunk.count(); i++) {
          Forest.Tree tree = forest.tree(chunk, i);
          double out = -end.along(tree.x(), tree.z());
          double aside = Math.abs(end.across(tree.x(), tree.z())) - end.width() / 2;
          if (out > 0 && out < surface[1] && aside < 0.1 * out) {
            double height = forest.species().get(tree.species()).shape().height() * tree.scale();
            assertTrue(tree.y() + height <= end.elevation() + surface[0] * out, tree::toString);
            under++;
          }
        }
      }
    }
    assertTrue(under > 100, "some approaches do pass over trees");
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void lanesLieInClearWaterAndJettiesReachItFromTheShore(Landscape world) {
    SolidGrid solids = solids(world);
    Terrain terrain = world.terrain();
    for (String id : List.of("aloe-dock", "cairn-dock")) {
      Airport dock = world.airports().get(id);
      Runway lane = dock.runways().getFirst();
      for (double along = 0; along <= lane.length(); along += 8) {
        for (double across = 4 - lane.width() / 2; across < lane.width() / 2; across += 8) {
          var at = new Vector3d(lane.xAt(along, across), 0, lane.zAt(along, across));
          assertTrue(terrain.height(at.x, at.z) < -2, () -> id + " is shallow at " + at);
          assertEquals(SolidGrid.MISS, solids.sweep(at, new Vector3d(0, 30, 0), 3, 0));
        }
      }
      dock.stands().forEach(s -> assertTrue(terrain.height(s.x(), s.z()) < -0.6, s::toString));
      Deck jetty = dock.decks().getFirst();
      var axes = new Runway(jetty.x(), jetty.z(), jetty.heading(), 0, 0, 0, Surface.DECK);
      double root = jetty.outline().stream().mapToDouble(Deck.Corner::along).min().orElseThrow();
      assertEquals(
          jetty.elevation(), terrain.height(axes.xAt(root, 0), axes.zAt(root, 0)), 1.2, id);
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void snowcapClimbsOneWayTowardsAMountainThatIsLeftStanding(Landscape world) {
    Runway strip = world.airports().get("snowcap").runways().getFirst();
    assertEquals(75, strip.reciprocal().elevation() - strip.elevation(), 1e-9);
    assertTrue(strip.way().lands() && !strip.way().takesOff());
    assertTrue(strip.reciprocal().way().takesOff() && !strip.reciprocal().way().lands());
    double beyond = world.terrain().height(strip.xAt(1100, 0), strip.zAt(1100, 0));
    assertTrue(beyond > strip.elevation() + 300, "only " + beyond + " m");
  }

  @Test
  void everyStandsCentreLineLeadsToARunway() {
    for (Airport airport :
        onLand(Worlds.base()).filter(a -> a.runways().getFirst().surface().sealed()).toList()) {
      var left = new ArrayList<>(airport.taxiways());
      left.removeIf(piece -> piece.use() != Pavement.Use.TAXIWAY);
      var joined = new ArrayList<>(airport.runways().stream().map(Runway::pavement).toList());
      for (int i = 0; i < joined.size(); i++) {
        Pavement line = joined.get(i);
        List<Pavement> next =
            left.stream().filter(p -> endsOn(p, line) || endsOn(line, p)).toList();
        left.removeAll(next);
        joined.addAll(next);
      }
      assertEquals(List.of(), left, airport.id().toString());
      for (Stand stand : airport.stands()) {
        assertTrue(joined.stream().anyMatch(p -> isOn(stand.x(), stand.z(), p)), stand::toString);
      }
    }
  }

  private static boolean endsOn(Pavement piece, Pavement line) {
    Runway axes = axes(piece);
    return isOn(piece.x(), piece.z(), line)
        || isOn(axes.xAt(piece.length(), 0), axes.zAt(piece.length(), 0), line);
  }

  /** Returns whether a point is on a straight piece's centre line, or at an end of a curve's. */
  private static boolean isOn(double x, double z, Pavement line) {
    Runway axes = axes(line);
    double past = Math.abs(axes.along(x, z) - line.length() / 2) - line.length() / 2;
    return Math.abs(axes.across(x, z)) < 0.05 && past < 0.05 && (line.bend() == 0 || past > -0.05);
  }
}

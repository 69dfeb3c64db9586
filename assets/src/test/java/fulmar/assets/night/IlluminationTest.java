package fulmar.assets.night;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.mesh.Color;
import fulmar.assets.roads.Road;
import fulmar.assets.structures.Prop;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.towns.Town;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Worlds;
import java.awt.geom.Line2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class IlluminationTest {
  private static final Landscape WORLD = Worlds.base();
  private static final Illumination LIGHTS = Illumination.of(WORLD);

  private static List<Luminaire> near(double x, double z, double metres) {
    return LIGHTS.lamps().stream()
        .filter(lamp -> Math.abs(lamp.x() - x) < metres && Math.abs(lamp.z() - z) < metres)
        .toList();
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void noPostStandsOnACarriagewayOrOnPavingOrInWaterOrInABuilding(Landscape world) {
    List<LampPost> posts =
        Illumination.of(world).posts().stream()
            .sorted(Comparator.comparingDouble(LampPost::x))
            .toList();
    double[] east = posts.stream().mapToDouble(LampPost::x).toArray();
    var onBridges = new HashSet<LampPost>();
    for (Road road : world.roads()) {
      for (int i = 1; i < road.nodes().size(); i++) {
        Road.Node from = road.nodes().get(i - 1);
        Road.Node to = road.nodes().get(i);
        int first = Math.abs(Arrays.binarySearch(east, Math.min(from.x(), to.x()) - 12) + 1);
        for (int at = first; at < east.length && east[at] < Math.max(from.x(), to.x()) + 12; at++) {
          LampPost post = posts.get(at);
          double away = Line2D.ptSegDist(from.x(), from.z(), to.x(), to.z(), post.x(), post.z());
          assertTrue(away >= road.kind().carriageway() / 2, () -> post + " is on a " + road.kind());
          if (from.bridged() && away < road.kind().width() / 2 + 1.1) {
            onBridges.add(post);
          }
        }
      }
    }

    Terrain terrain = world.terrain();
    var buildings =
        new SolidGrid(
            world.buildings().stream().flatMap(each -> each.masses().stream()).toList(), List.of());
    assertTrue(posts.size() > 3000, posts.size() + " posts");
    for (LampPost post : posts) {
      var waist = new Vector3d(post.x(), post.y() + 1, post.z());
      assertEquals(
          SolidGrid.MISS, buildings.sweep(waist, new Vector3d(0, 1, 0), 0.1, 0), post::toString);
      assertFalse(terrain.surface(post.x(), post.z()).sealed(), post::toString);
      assertTrue(
          world.airports().values().stream()
              .flatMap(airport -> airport.runways().stream())
              .noneMatch(runway -> runway.contains(post.x(), post.z())),
          post::toString);
      if (!onBridges.contains(post)) {
        assertEquals(terrain.height(post.x(), post.z()), post.y(), 0.01, post::toString);
        assertTrue(post.y() > 0, post::toString);
      }
    }
  }

  @Test
  void nearlyAllOfEveryStreetIsNearALampAndTracksAreDark() {
    List<Road.Node> streets =
        WORLD.roads().stream()
            .filter(road -> road.kind() == Road.Kind.STREET || road.kind() == Road.Kind.AVENUE)
            .map(road -> road.nodes().get(road.nodes().size() / 2))
            .toList();
    long lit = streets.stream().filter(node -> !near(node.x(), node.z(), 25).isEmpty()).count();
    assertTrue(lit > 0.97 * streets.size(), lit + " of " + streets.size());

    var track =
        new Road(
            Road.Kind.TRACK,
            List.of(new Road.Node(50, 9, 50, false), new Road.Node(400, 9, 50, false)));
    Landscape moor =
        Landscape.of(Terrain.of(0, 0, 64, (_, _) -> 9)).withRoads(List.of(track), List.of());
    assertEquals(List.of(), Illumination.of(moor).lamps());
  }

  @Test
  void townsDifferInColour() {
    Town city = WORLD.towns().get("port-aloe");
    Town camp = WORLD.towns().get("fort-beacon");
    assertTrue(blueness(camp) > 2 * blueness(city), blueness(city) + " and " + blueness(camp));
  }

  private static double blueness(Town town) {
    return near(town.x(), town.z(), town.radius() / 2).stream()
        .filter(lamp -> lamp.kind() == Luminaire.Kind.STREET)
        .mapToDouble(lamp -> lamp.color().blue())
        .average()
        .orElseThrow();
  }

  @Test
  void everyTurbineAndTheMastCarryARedLightHighUp() {
    List<Prop> tall =
        WORLD.props().stream()
            .filter(prop -> prop.model().name().matches(".*(wind-farm|radio-mast)"))
            .toList();
    assertTrue(tall.size() > 3);
    for (Prop prop : tall) {
      assertTrue(
          near(prop.x(), prop.z(), 10).stream()
              .anyMatch(
                  lamp -> lamp.kind() == Luminaire.Kind.OBSTRUCTION && lamp.y() > prop.y() + 75));
    }
  }

  @Test
  void aLampTurnsWithTheModelThatCarriesIt() {
    Luminaire east =
        Luminaire.of(Luminaire.Kind.FLOOD, Color.WHITE)
            .at(0, 5, -10)
            .aimed(0, 0, -2, 1)
            .placed(100, 20, 200, Math.PI / 2);
    assertEquals(0, Vector3d.distance(110, 25, 200, east.x(), east.y(), east.z()), 1e-9);
    assertEquals(1, east.aim().x(), 1e-6);
  }
}

package fulmar.assets.landmarks.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.landmarks.Landmark;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.assets.roads.Road;
import fulmar.assets.structures.Box;
import fulmar.assets.structures.Extent;
import fulmar.assets.structures.Prop;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.towns.Town;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Worlds;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LandmarksTest {
  private static List<Prop> propsOf(Landscape world, Id landmark) {
    return world.props().stream()
        .filter(prop -> prop.model().name().equals(landmark.qualified()))
        .toList();
  }

  private static List<Prop> props(Landscape world) {
    return world.landmarks().ids().stream().flatMap(id -> propsOf(world, id).stream()).toList();
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void everyIslandHasNamedLandmarksThatStandTallWhereTheChartShowsThem(Landscape world) {
    assertTrue(world.landmarks().size() >= 12);
    for (Id island : world.islands().ids()) {
      assertTrue(
          world.landmarks().values().stream().filter(l -> l.island().equals(island)).count() > 3);
    }
    var words = Content.load(Mods.base()).translations();
    for (Landmark landmark : world.landmarks().values()) {
      List<Prop> props = propsOf(world, landmark.id());
      assertTrue(words.has("landmark." + landmark.id()), landmark.id() + " has a name");
      assertTrue(props.stream().anyMatch(prop -> Extent.of(prop.model()).maxY() > 12));
      assertEquals(landmark.x(), props.stream().mapToDouble(Prop::x).average().orElseThrow(), 170);
      assertEquals(landmark.z(), props.stream().mapToDouble(Prop::z).average().orElseThrow(), 170);
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void noPartOfOneFloats(Landscape world) {
    assertEquals(
        List.of(),
        props(world).stream().flatMap(p -> Pieces.floating(p, world.terrain()).stream()).toList());
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void noneStandsOnARoadOrInABuildingOrATownsCentre(Landscape world) {
    var grid = new SolidGrid(List.of(), props(world));
    for (Road road : world.roads()) {
      for (int i = 1; i < road.nodes().size(); i++) {
        Road.Node a = road.nodes().get(i - 1);
        Road.Node b = road.nodes().get(i);
        var from = new Vector3d(a.x(), a.y(), a.z());
        var step = new Vector3d(b.x(), b.y(), b.z()).sub(from);
        assertEquals(
            SolidGrid.MISS, grid.sweep(from, step, road.kind().width() / 2, 0), a::toString);
      }
    }
    for (Box box : world.buildings().stream().flatMap(b -> b.masses().stream()).toList()) {
      var foot = new Vector3d(box.x(), box.bottom(), box.z());
      var up = new Vector3d(0, box.top() - box.bottom(), 0);
      double radius = Math.min(box.width(), box.length()) / 2;
      assertEquals(SolidGrid.MISS, grid.sweep(foot, up, radius, 0), box::toString);
    }
    for (Town town : world.towns().values()) {
      for (Prop prop : props(world)) {
        assertTrue(Math.hypot(prop.x() - town.x(), prop.z() - town.z()) > town.radius() / 2);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void noneStandsOnPavingOrInAnApproach(Landscape world) {
    var airports = new Earthworks(world.airports().values());
    for (Prop prop : props(world)) {
      Extent box = Extent.of(prop.model());
      for (double x : new double[] {box.minX(), 0, box.maxX()}) {
        for (double z : new double[] {box.minZ(), 0, box.maxZ()}) {
          Vector3d top = Pieces.place(prop, Points.v(x, box.maxY(), z));
          assertTrue(airports.fromPaving(top.x, top.z) > 50, prop.model().name());
          assertTrue(top.y < airports.ceiling(top.x, top.z), prop.model().name());
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void whatMovesStaysAboveTheGround(Landscape world) {
    int moving = 0;
    for (Prop prop : props(world)) {
      List<Part> parts = prop.model().parts();
      var poses = new Matrix4f[parts.size()];
      Arrays.setAll(poses, _ -> new Matrix4f());
      var channels = new float[Model.CHANNELS];
      for (double seconds = 0; seconds < Prop.CYCLE_SECONDS; seconds += 0.9) {
        channels[Prop.CLOCK] = Prop.channel(Prop.CLOCK, seconds);
        channels[Prop.CYCLE] = Prop.channel(Prop.CYCLE, seconds);
        prop.model().pose(channels, poses);
        for (int i = 0; i < poses.length; i++) {
          if (!parts.get(i).joint().equals(Joint.FIXED)) {
            moving++;
            for (Vector3f vertex : Pieces.vertices(parts.get(i).mesh()).toList()) {
              Vector3d at = Pieces.place(prop, poses[i].transformPosition(vertex));
              assertTrue(at.y > world.terrain().height(at.x, at.z) - 0.01, prop.model().name());
            }
          }
        }
      }
    }
    assertTrue(moving > 0);
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void theArchCanBeFlownThroughButNotItsRock(Landscape world) {
    Prop arch = propsOf(world, Id.base("sea-arch")).getFirst();
    var grid = new SolidGrid(List.of(), world.props());
    Vector3d step = new Vector3d(0, 0, -600).rotateY(-arch.heading());
    Vector3d through = Pieces.place(arch, new Vector3f(0, 20, 300));

    assertEquals(SolidGrid.MISS, grid.sweep(through, step, 16, 0));
    for (double share = 0; share <= 1; share += 0.01) {
      Vector3d at = new Vector3d(through).fma(share, step);
      assertTrue(world.terrain().height(at.x, at.z) < 0, "the way is over water");
    }
    assertEquals(
        Prop.Kind.ROCK, grid.struck(Pieces.place(arch, new Vector3f(0, 57, 300)), step, 1, 0));
    assertEquals(
        Prop.Kind.ROCK, grid.struck(Pieces.place(arch, new Vector3f(55, 20, 300)), step, 1, 0));
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void theCairnIsOnTheHighestGround(Landscape world) {
    Prop cairn = propsOf(world, Id.base("summit-cairn")).getFirst();
    assertEquals(world.terrain().highest(), cairn.y(), 1e-3);
  }
}

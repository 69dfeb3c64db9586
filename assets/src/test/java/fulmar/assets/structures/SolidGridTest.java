package fulmar.assets.structures;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Worlds;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolidGridTest {
  private static final Material STONE = Material.matte(Color.WHITE);

  /** A wall 1 m thick and 40 m long, turned off the axes and across the edges of cells. */
  private static final Box WALL = new Box(5003, -7010, 0.4, 40, 1, 0, 10);

  private static Prop prop(MeshBuilder mesh, double x, double z, double heading) {
    return new Prop(Model.of("prop", mesh.build(), STONE), x, 0, z, heading);
  }

  private static double sweep(
      SolidGrid grid, double x, double y, double z, double dz, double when) {
    return grid.sweep(new Vector3d(x, y, z), new Vector3d(0, 0, dz), 0.5, when);
  }

  @ParameterizedTest
  @ValueSource(doubles = {5, 600})
  void aPointNeverPassesThroughAThinWallOrASheetWithNoThickness(double speed) {
    var sheet = new MeshBuilder().box(-0.5f, 0, -20, -0.5f, 10, 20);
    var across = new Vector3d(Math.cos(WALL.heading()), 0, Math.sin(WALL.heading()));
    var middle = new Vector3d(WALL.x(), 5, WALL.z());
    for (SolidGrid grid :
        List.of(
            new SolidGrid(List.of(WALL), List.of()),
            new SolidGrid(List.of(), List.of(prop(sheet, WALL.x(), WALL.z(), WALL.heading()))))) {
      Vector3d step = new Vector3d(across).mul(speed / 120);
      for (int offset = 0; offset < 100; offset++) {
        Vector3d at = new Vector3d(middle).fma(-8 - offset * 0.0517, across);
        double share = grid.sweep(at, step, 0, 0);
        for (int tick = 0; tick < 1000 && share == SolidGrid.MISS; tick++) {
          share = grid.sweep(at.add(step), step, 0, 0);
        }
        assertEquals(-0.5, at.fma(share, step).sub(middle).dot(across), 1e-3);
      }
    }
  }

  @Test
  void aBridgeIsHitWhereItIsSeenAndNamed() {
    var mesh = new MeshBuilder().box(-50, 20, -5, 50, 22, 5).box(30, 0, -3, 34, 20, 3);
    var bridge = new Prop(Model.of("bridge", mesh.build(), STONE), 0, 0, 0, 0, Prop.Kind.BRIDGE);
    var grid = new SolidGrid(List.of(WALL), List.of(bridge));

    assertEquals(SolidGrid.MISS, sweep(grid, 0, 19.4, -20, 40, 0));
    assertEquals(14.5 / 40, sweep(grid, 0, 21, -20, 40, 0), 1e-5);
    assertEquals(16.5 / 40, sweep(grid, 32, 10, -20, 40, 0), 1e-5);
    var still = new Vector3d();
    assertEquals(Prop.Kind.BRIDGE, grid.struck(new Vector3d(0, 22, 0), still, 1, 0));
    assertEquals(Prop.Kind.BUILDING, grid.struck(new Vector3d(5003, 5, -7010), still, 0, 0));
    assertNull(grid.struck(new Vector3d(0, 10, 0), still, 1, 0));
    assertEquals(22, grid.top(0, 0, 10), 1e-3);
    assertEquals(Double.NEGATIVE_INFINITY, grid.top(-9000, 0, 10));
  }

  @Test
  void movingPartsAreHitWhereTheyAreAtTheTime() {
    var hub = new Vector3f(0, 50, 0);
    var spin = new Joint.Hinge(Prop.CLOCK, hub, new Vector3f(0, 0, 1), (float) Math.TAU / 4);
    var slide = new Joint.Slide(Prop.CYCLE, new Vector3f(1, 0, 0), 400);
    Mesh blade = new MeshBuilder().box(0, 49, 0, 40, 51, 1).build();
    Mesh cabin = new MeshBuilder().box(-1, 4, 0, 1, 6, 1).build();
    var model =
        new Model(
            "mill",
            List.of(
                new Part("blade", blade, STONE, Part.NO_PARENT, spin),
                new Part("cabin", cabin, STONE, Part.NO_PARENT, slide)));
    var grid = new SolidGrid(List.of(), List.of(new Prop(model, 0, 0, 0, 0)));

    assertNotEquals(SolidGrid.MISS, sweep(grid, 38, 50, -5, 10, 0));
    assertEquals(SolidGrid.MISS, sweep(grid, 38, 50, -5, 10, 1));
    assertEquals(SolidGrid.MISS, sweep(grid, 0, 88, -5, 10, 0));
    assertNotEquals(SolidGrid.MISS, sweep(grid, 0, 88, -5, 10, 7201));
    assertEquals(SolidGrid.MISS, sweep(grid, 300, 5, -5, 10, 0));
    assertNotEquals(SolidGrid.MISS, sweep(grid, 300, 5, -5, 10, 0.75 * Prop.CYCLE_SECONDS));
  }

  @Test
  void aQueryAllocatesNothing() {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    var spin = new Joint.Hinge(Prop.CLOCK, new Vector3f(), new Vector3f(0, 1, 0), 1);
    Mesh ball = new MeshBuilder().sphere(new Vector3f(), 5, 16).build();
    var model = new Model("ball", List.of(new Part("ball", ball, STONE, Part.NO_PARENT, spin)));
    var grid = new SolidGrid(List.of(WALL), List.of(new Prop(model, 5003, 5, -7010, 0)));
    var from = new Vector3d(4990, 5, -7010);
    var step = new Vector3d(20, 0, 0);
    long least = Long.MAX_VALUE;
    for (int i = 0; i < 5; i++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      double share = grid.sweep(from, step, 1, i);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      assertEquals(0.35, share, 0.01);
    }
    assertEquals(0, least);
  }

  /** Each step starts near a corner of something, and is checked against all that the world has. */
  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void theGridAgreesWithBruteForce(Landscape world) {
    List<Box> boxes = world.buildings().stream().flatMap(b -> b.masses().stream()).toList();
    var grid = new SolidGrid(boxes, world.props());
    var random = new SplittableRandom(4);
    int hits = 0;
    int trials = 400;
    for (int trial = 0; trial < trials; trial++) {
      double seconds = random.nextDouble(100);
      Vector3d from =
          trial % 3 == 0 && !boxes.isEmpty()
              ? eaves(boxes.get(random.nextInt(boxes.size())))
              : vertex(world.props().get(random.nextInt(world.props().size())), random);
      from.add(scatter(random, 6));
      Vector3d step = scatter(random, 8);
      double radius = random.nextDouble(0.3, 2);
      var near = new Surroundings(boxes, world.props(), from, step.length() + radius, seconds);

      double share = grid.sweep(from, step, radius, seconds);
      for (int i = 0; i <= 20 && share > 0; i++) {
        Vector3d passed = new Vector3d(from).fma(Math.min(share, 1) * i / 20, step);
        assertTrue(near.distance(passed) > radius - 0.01, "passed through, at " + passed);
      }
      if (share != SolidGrid.MISS) {
        Vector3d stop = new Vector3d(from).fma(share, step);
        assertTrue(near.distance(stop) < radius + 0.01, "hit nothing, at " + stop);
        hits++;
      }
    }
    assertTrue(hits > trials / 5 && hits < trials * 4 / 5, hits + " hits");
  }

  private static Vector3d scatter(SplittableRandom random, double by) {
    return new Vector3d(
        random.nextDouble(-by, by), random.nextDouble(-by, by), random.nextDouble(-by, by));
  }

  private static Vector3d eaves(Box box) {
    return new Vector3d(box.width() / 2, box.top(), 0)
        .rotateY(-box.heading())
        .add(box.x(), 0, box.z());
  }

  private static Vector3d vertex(Prop prop, SplittableRandom random) {
    Mesh mesh = prop.model().parts().get(random.nextInt(prop.model().parts().size())).mesh();
    var at = new Vector3d();
    if (mesh.vertexCount() > 0) {
      corner(mesh, random.nextInt(mesh.vertexCount()), at);
    }
    return at.rotateY(-prop.heading()).add(prop.x(), prop.y(), prop.z());
  }

  private static Vector3d corner(Mesh mesh, int vertex, Vector3d into) {
    float[] points = mesh.positions();
    return into.set(points[3 * vertex], points[3 * vertex + 1], points[3 * vertex + 2]);
  }

  /** The boxes and posed triangles within reach of a point, found with none of the grid's code. */
  private static final class Surroundings {
    /** No prop is larger. */
    private static final double LARGEST = 5000;

    private final List<Box> boxes;
    private final List<Vector3d[]> triangles = new ArrayList<>();

    Surroundings(List<Box> all, List<Prop> props, Vector3d at, double reach, double seconds) {
      boxes =
          all.stream()
              .filter(box -> Math.abs(box.x() - at.x) < 500 && distance(box, at) < reach)
              .toList();
      var channels = new float[Model.CHANNELS];
      for (int i = 0; i < channels.length; i++) {
        channels[i] = Prop.channel(i, seconds);
      }
      for (Prop prop : props) {
        if (at.distance(prop.x(), prop.y(), prop.z()) < LARGEST) {
          var poses = new Matrix4f[prop.model().parts().size()];
          Arrays.setAll(poses, _ -> new Matrix4f());
          prop.model().pose(channels, poses);
          for (int part = 0; part < poses.length; part++) {
            var placed = new Matrix4d().translation(prop.x(), prop.y(), prop.z());
            placed.rotateY(-prop.heading()).mul(poses[part]);
            gather(prop.model().parts().get(part).mesh(), placed, at, reach);
          }
        }
      }
    }

    private void gather(Mesh mesh, Matrix4d placed, Vector3d at, double reach) {
      Vector3d local = new Matrix4d(placed).invert().transformPosition(new Vector3d(at));
      Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
      int count = local.length() < mesh.radius() + reach ? mesh.indices().length : 0;
      for (int i = 0; i < count; i += 3) {
        for (int k = 0; k < 3; k++) {
          corner(mesh, mesh.indices()[i + k], corners[k]);
        }
        if (distance(corners, local) < reach) {
          triangles.add(
              Stream.of(corners)
                  .map(corner -> placed.transformPosition(new Vector3d(corner)))
                  .toArray(Vector3d[]::new));
        }
      }
    }

    double distance(Vector3d at) {
      return Math.min(
          boxes.stream().mapToDouble(box -> distance(box, at)).min().orElse(LARGEST),
          triangles.stream().mapToDouble(each -> distance(each, at)).min().orElse(LARGEST));
    }

    private static double distance(Box box, Vector3d at) {
      Vector3d local = new Vector3d(at).sub(box.x(), 0, box.z()).rotateY(box.heading());
      return local.distance(
          Math.clamp(local.x, -box.width() / 2, box.width() / 2),
          Math.clamp(local.y, box.bottom(), box.top()),
          Math.clamp(local.z, -box.length() / 2, box.length() / 2));
    }

    private static double distance(Vector3d[] t, Vector3d at) {
      var nearest = new Vector3d();
      Intersectiond.findClosestPointOnTriangle(t[0], t[1], t[2], at, nearest);
      return nearest.isFinite() ? nearest.distance(at) : LARGEST;
    }
  }
}

package fulmar.systems.course.internal;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** What shows the player where to go: a target on the ground, and a window in the air. */
public final class Marks {
  /**
   * Radians by which the chase camera rises, so that the aircraft does not hide what is low ahead.
   */
  public static final float LOOK_DOWN = 0.09f;

  private static final Prefab MARK = Visible.showing(Prefab.named("fulmar:mark"), -1);
  private static final Color YELLOW = Color.srgb(0xFFD830);
  private static final Color RED = Color.srgb(0xE8321E);
  private static final Color WHITE = Color.grey(0.8f);
  private static final int BANDS = 5;
  private static final int SIDES = 48;

  // Metres by which a target is lifted clear of the ground, and of a ripple.
  private static final double ON_LAND = 0.06;
  private static final double AFLOAT = 0.4;

  /** The share of a window's shorter side that each arm of a corner takes. */
  private static final double ARM = 0.3;

  private final int target;
  private final int corner;

  /** Registers the models. Any number of plugins may. */
  public Marks(Models models) {
    target = models.register(Id.base("mark-target"), Marks::targetModel);
    corner = models.register(Id.base("mark-corner"), Marks::cornerModel);
  }

  /** Lays a target of a radius on the ground or the sea, for as long as the calling step runs. */
  public void target(Run run, Spot at, double radius) {
    Terrain terrain = run.world().resource(Landscape.class).terrain();
    double east = slope(terrain, at, radius, 0) / radius;
    double south = slope(terrain, at, 0, radius) / radius;
    double y = ground(terrain, at.x(), at.z());
    for (int i = 0; i < SIDES; i++) {
      double reach = radius * (1 + i % 3) / 3;
      double x = reach * StrictMath.cos(Math.TAU * i / SIDES);
      double z = reach * StrictMath.sin(Math.TAU * i / SIDES);
      y = Math.max(y, ground(terrain, at.x() + x, at.z() + z) - east * x - south * z);
    }
    y += terrain.height(at.x(), at.z()) < 0 ? AFLOAT : ON_LAND;
    long entity = run.spawnForStep(MARK);
    var tilt = new Quaternionf().rotationTo(0, 1, 0, (float) -east, 1, (float) -south);
    put(run.world(), entity, target, new Spot(at.x(), y, at.z(), 0), radius);
    run.world().set(entity, Pose.ORIENTATION, tilt.mul(facing(at.heading())));
  }

  /** Hangs the four corners of an upright window about a spot, for as long as the step runs. */
  public void window(Run run, Spot centre, double width, double height) {
    for (int i = 0; i < 4; i++) {
      double right = (i == 0 || i == 3 ? width : -width) / 2;
      double up = (i < 2 ? height : -height) / 2;
      long entity = run.spawnForStep(MARK);
      put(run.world(), entity, corner, centre.moved(0, right, up), ARM * Math.min(width, height));
      double half = i * Math.PI / 4;
      var roll = new Quaternionf(0, 0, StrictMath.sin(half), StrictMath.cos(half));
      run.world().set(entity, Pose.ORIENTATION, facing(centre.heading()).mul(roll));
    }
  }

  /** Stands a visible entity at a spot, facing along it. */
  public static void put(World world, long entity, int model, Spot at, double scale) {
    world.set(entity, Visible.MODEL, model);
    world.set(entity, Visible.SCALE, (float) scale);
    world.set(entity, Pose.POSITION, at.x(), at.y(), at.z());
    world.set(entity, Pose.ORIENTATION, facing(at.heading()));
  }

  private static Quaternionf facing(double heading) {
    return new Quaternionf(0, StrictMath.sin(-heading / 2), 0, StrictMath.cos(heading / 2));
  }

  private static double slope(Terrain terrain, Spot at, double east, double south) {
    return (ground(terrain, at.x() + east, at.z() + south)
            - ground(terrain, at.x() - east, at.z() - south))
        / 2;
  }

  private static double ground(Terrain terrain, double x, double z) {
    return Math.max(0, terrain.height(x, z));
  }

  /** Of radius one. Paint is a sliver from a shallow approach, so a flag stands on each side. */
  private static Model targetModel() {
    var paint = new MeshBuilder();
    for (int band = 0; band < BANDS; band++) {
      paint.color(band == 0 ? YELLOW : band % 2 == 0 ? RED : WHITE);
      for (int i = 0; i < SIDES; i++) {
        int inner = rim(paint, band, i);
        int outer = rim(paint, band + 1, i);
        int nextOuter = rim(paint, band + 1, i + 1);
        paint.triangle(inner, outer, nextOuter);
        if (band > 0) {
          paint.triangle(inner, nextOuter, rim(paint, band, i + 1));
        }
      }
    }
    var flags = new MeshBuilder();
    for (int side = -1; side <= 1; side += 2) {
      // Chevrons lead in from the side that is flown from.
      for (int i = 0; i < 3; i++) {
        float z = 1.25f + 0.5f * i;
        Vector3f[] arm = {
          v(0, 0, z), v(0, 0, z + 0.2f), v(side * 0.4f, 0, z + 0.5f), v(side * 0.4f, 0, z + 0.3f)
        };
        paint.color(YELLOW).face(side > 0 ? arm : new Vector3f[] {arm[3], arm[2], arm[1], arm[0]});
      }
      float x = side * 1.2f;
      flags.color(WHITE).cylinder(v(x, -0.15f, 0), 0.012f, v(x, 0.56f, 0), 0.008f, 8);
      flags.color(RED).sphere(v(x, 0, 0), 0.05f, 10);
      for (int square = 0; square < 6; square++) {
        int row = square / 3;
        float left = x + side * 0.11f * (square % 3) + Math.min(0, side * 0.11f);
        float low = 0.34f + 0.11f * row;
        flags.color(square % 2 == 0 ? RED : YELLOW);
        flags.box(left, low, -0.003f, left + 0.11f, low + 0.11f, 0.003f);
      }
    }
    return new Model(
        "mark-target",
        List.of(
            new Part("paint", paint.build(), Material.glow(Color.WHITE, 0.25f).withRoughness(1)),
            new Part("flags", flags.build(), Material.glow(Color.WHITE, 0.7f))),
        true);
  }

  private static int rim(MeshBuilder mesh, int band, int side) {
    float radius = (float) band / BANDS;
    double angle = Math.TAU * side / SIDES;
    float x = radius * (float) StrictMath.sin(angle);
    return mesh.vertex(x, 0, radius * (float) StrictMath.cos(angle), 0, 1, 0, 0, 0);
  }

  /** The top right corner, with arms one long. */
  private static Model cornerModel() {
    float thick = 0.075f;
    var mesh = new MeshBuilder().sphere(v(0, 0, 0), thick, 10);
    mesh.cylinder(v(0, 0, 0), thick, v(-1, 0, 0), thick, 10);
    mesh.cylinder(v(0, 0, 0), thick, v(0, -1, 0), thick, 10);
    return Model.of("mark-corner", mesh.build(), Material.glow(YELLOW, 1.5f));
  }

  private static Vector3f v(float x, float y, float z) {
    return new Vector3f(x, y, z);
  }
}

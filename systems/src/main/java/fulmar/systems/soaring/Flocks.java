package fulmar.systems.soaring;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.assets.terrain.Terrain;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.Prefab;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Thermals;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Visible;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Birds that circle in the thermals round the player, and the down that rises with them. */
final class Flocks {
  private static final Component FLOCK = Component.named("fulmar:soaring-birds");

  /** Metres a second of lift in its thermal's core, and the velocity at which that drifts. */
  private static final FloatField LIFT = FLOCK.floatField("lift", 0);

  private static final Vec3Field DRIFT = FLOCK.vec3Field("drift");
  private static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:soaring-birds"), -1).with(Pose.MOVING, FLOCK);

  /** The cells along each side of the square that has birds. */
  private static final int SIDE = 3;

  // Metres a second of lift: that birds bother with, and that lifts the most down.
  private static final double WEAKEST = 1.5;
  private static final double STRONGEST = 4.5;

  // Metres above the ground at which the lowest bird flies, and from there to the highest.
  private static final double LOWEST = 170;
  private static final float DEPTH = 380;

  /** Metres a second at which a flock follows the ground's rise and fall. */
  private static final double SETTLING = 2;

  // The circles that are flown, each on its own channel, and the birds on each.
  private static final int BIRDS = 24;
  private static final int MATES = 3;

  private static final int NOZZLES = 5;
  private static final double BIRD_SPEED = 17;
  private static final float BIRD_BANK = 0.5f;

  /** Metres. They are larger than life, to be seen from the next thermal. */
  private static final float SPAN = 7;

  private final Terrain terrain;
  private final int model;
  private final List<Handle> flocks;
  private final Vector3d at = new Vector3d();
  private @Nullable Thermals thermals;

  Flocks(Script script, int model) {
    this.model = model;
    terrain = script.landscape().terrain();
    flocks = Stream.generate(script::handle).limit((long) SIDE * SIDE).toList();
  }

  void spawn(Run run) {
    flocks.forEach(flock -> flock.set(run.spawnForStep(PREFAB)));
  }

  /** Keeps each flock on its thermal. One keeps its cell for as long as that is in the square. */
  void follow(Run run) {
    World world = run.world();
    if (thermals == null) {
      thermals = new Thermals(terrain, world.resource(AirMass.class));
    }
    int firstColumn = thermals.column(run.position().x()) - SIDE / 2;
    int firstRow = thermals.row(run.position().z()) - SIDE / 2;
    for (int cell = 0; cell < flocks.size(); cell++) {
      int column = firstColumn + cell % SIDE;
      int row = firstRow + cell / SIDE;
      thermals.select(column, row);
      long flock = flocks.get(Math.floorMod(column, SIDE) + SIDE * Math.floorMod(row, SIDE)).get();
      move(run, flock, thermals);
    }
  }

  private void move(Run run, long flock, Thermals thermal) {
    World world = run.world();
    double lift = thermal.core(world.ticks() * run.dt());
    double y = Math.max(0, terrain.height(thermal.x(), thermal.z())) + LOWEST;
    world.get(flock, Pose.POSITION, at);
    double east = thermal.x() - at.x;
    double south = thermal.z() - at.z;
    if (Vector2d.length(east, south) < thermal.radius()) {
      y = Ramp.towards(at.y, y, SETTLING * run.dt());
      world.set(flock, DRIFT, (float) (east / run.dt()), 0, (float) (south / run.dt()));
      world.set(flock, LIFT, (float) lift);
    } else {
      world.set(flock, Pose.CONTINUOUS, 0);
      world.set(flock, LIFT, 0f);
    }
    world.set(flock, Pose.POSITION, thermal.x(), y, thermal.z());
    world.set(flock, Visible.MODEL, lift > WEAKEST ? model : -1);
  }

  /** Sets up the system that turns the birds and lets the down rise. */
  static Body wheel(Access access) {
    Particles particles = access.writesResource(Particles.class);
    int down = particles.kind("thermal");
    var lift = access.reads(LIFT);
    var drift = access.reads(DRIFT);
    var position = access.reads(Visible.POSITION);
    var channels = access.writes(Visible.CHANNELS);
    var velocity = new Vector3f();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        for (int bird = 0; bird < BIRDS; bird++) {
          double turned = BIRD_SPEED * rows.shownSeconds() / circle(bird);
          channels.set(i, bird, (float) Trig.wrap(turned + 2.4 * bird + i));
        }
        for (int nozzle = 0; nozzle < NOZZLES; nozzle++) {
          particles
              .at(
                  position.x(i),
                  position.y(i) + DEPTH * (nozzle - 1f) / (NOZZLES - 1),
                  position.z(i))
              .moving(drift.get(i, velocity))
              .strength((float) Ramp.between(lift.get(i), WEAKEST, STRONGEST))
              .established()
              .emit(down, rows.entity(i), nozzle);
        }
      }
    };
  }

  /** The radius of a bird's circle, in metres. */
  private static float circle(int bird) {
    return 40 + bird * 37 % 105;
  }

  static Model model() {
    var parts = new ArrayList<Part>();
    for (int bird = 0; bird < BIRDS; bird++) {
      var mesh = new MeshBuilder();
      for (int mate = 0; mate < MATES; mate++) {
        bird(mesh, place(bird, mate));
      }
      var turn = new Joint.Hinge(bird, new Vector3f(), new Vector3f(0, -1, 0), 1);
      parts.add(
          new Part(
              "bird " + bird, mesh.build(), Material.matte(Color.WHITE), Part.NO_PARENT, turn));
    }
    return new Model("soaring-birds", parts);
  }

  private static Matrix4f place(int bird, int mate) {
    return new Matrix4f()
        .rotateY((float) Math.TAU * mate / MATES)
        .translate(-circle(bird), DEPTH * ((bird + 7.3f * mate) % BIRDS) / BIRDS, 0)
        .rotateZ(-BIRD_BANK)
        .scale(SPAN / 2);
  }

  /** Adds a buzzard with a span of 2, its wings held in a shallow V. */
  private static void bird(MeshBuilder mesh, Matrix4f place) {
    mesh.transform(place).color(new Color(0.06f, 0.035f, 0.02f));
    mesh.cylinder(new Vector3f(0, 0, -0.1f), 0.085f, new Vector3f(0, 0, 0.35f), 0.035f, 6);
    for (int side = -1; side <= 1; side += 2) {
      var wristFront = new Vector3f(0.5f * side, 0.1f, -0.24f);
      var wristBack = new Vector3f(0.55f * side, 0.09f, 0.18f);
      feather(mesh, new Vector3f(0, 0, -0.14f), wristFront, wristBack);
      feather(mesh, new Vector3f(0, 0, -0.14f), wristBack, new Vector3f(0, 0, 0.2f));
      for (int finger = 0; finger < 4; finger++) {
        var tip = new Vector3f((1 - 0.05f * finger) * side, 0.2f, 0.1f * finger - 0.18f);
        feather(mesh, wristFront, tip, wristBack);
      }
    }
    mesh.color(new Color(0.5f, 0.42f, 0.32f));
    mesh.cylinder(new Vector3f(0, 0, -0.1f), 0.085f, new Vector3f(0, 0, -0.36f), 0.02f, 6);
    feather(
        mesh,
        new Vector3f(0, 0, 0.2f),
        new Vector3f(-0.17f, 0, 0.56f),
        new Vector3f(0.17f, 0, 0.56f));
  }

  private static void feather(MeshBuilder mesh, Vector3f a, Vector3f b, Vector3f c) {
    mesh.face(a, b, c).face(c, b, a);
  }
}

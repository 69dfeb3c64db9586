package fulmar.systems.banner;

import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Variable;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A mission's rope and banner. Each is so light for its drag that it goes with the air, sinking,
 * but for the pull of what is ahead of it.
 */
final class Tow {
  // Metres.
  static final double ROPE = 12;
  static final double LENGTH = 22;
  static final double HEIGHT = 5;

  /** Metres a second at which the bare hook sinks through the air, and the banner. */
  private static final double HOOK_SINK = 34;

  private static final double SINK = 7;

  /** Seconds in which a loose banner loses its way. */
  private static final double COASTING = 0.9;

  /** Seconds in which one that has been snatched rises from the ground and stands up. */
  private static final double PEELING = 0.9;

  /** Metres by which a lying banner is lifted clear of the ground and of a target's paint. */
  private static final double LYING = 0.7;

  private static final Prefab TRAILING =
      Visible.showing(Prefab.named("fulmar:tow-rope"), -1).with(Pose.MOVING);
  private static final Prefab CLOTH =
      Visible.showing(Prefab.named("fulmar:banner"), -1).with(Pose.MOVING, Flutter.BANNER);

  enum Stage {
    LAID_OUT,
    TOWED,
    FALLING,
    FALLEN
  }

  private static final List<Stage> STAGES = List.of(Stage.values());

  /** A point that snapshots keep. */
  private record Kept(Variable x, Variable y, Variable z) {
    Kept(Script script) {
      this(script.variable(), script.variable(), script.variable());
    }

    Vector3d get(Vector3d dest) {
      return dest.set(x.get(), y.get(), z.get());
    }

    void set(Vector3dc point) {
      x.set(point.x());
      y.set(point.y());
      z.set(point.z());
    }
  }

  /** Radians by which the chase camera is swung to the right, which the steps choose. */
  final Variable watchedFrom;

  private final double dragArea;
  private final Terrain terrain;
  private final Handle rope;
  private final Handle cloth;
  private final Variable stage;
  private final Variable upright;
  private final Kept hook;
  private final Kept head;
  private final Kept tail;
  private final Kept way;
  private final Vector3d wind = new Vector3d();
  private final Vector3d eye = new Vector3d();
  private final Vector3d point = new Vector3d();
  private final Vector3d other = new Vector3d();
  private final Vector3f read = new Vector3f();
  private final Quaternionf turn = new Quaternionf();

  Tow(Script script, double dragArea) {
    this.dragArea = dragArea;
    terrain = script.landscape().terrain();
    rope = script.handle();
    cloth = script.handle();
    stage = script.variable();
    upright = script.variable();
    watchedFrom = script.variable();
    hook = new Kept(script);
    head = new Kept(script);
    tail = new Kept(script);
    way = new Kept(script);
  }

  /** Returns the tow that an earlier step of the file has made. */
  static Tow snatched(Table table, Script script) {
    return script.shared(
        Tow.class,
        () -> {
          throw table.problem("do", "this needs a banner: put a \"snatch\" step before it");
        });
  }

  Stage stage() {
    return STAGES.get(stage.count());
  }

  /** Lays the banner on the ground before the poles, and lets the hook down. */
  void layOut(Run run, Spot poles, int ropeModel, int clothModel) {
    rope.set(run.spawn(TRAILING));
    cloth.set(run.spawn(CLOTH));
    Marks.put(run.world(), rope.get(), ropeModel, poles, 1);
    Marks.put(run.world(), cloth.get(), clothModel, poles, 1);
    Spot end = poles.moved(-LENGTH, 0, 0);
    head.set(lift(point.set(poles.x(), 0, poles.z()), LYING));
    tail.set(lift(point.set(end.x(), 0, end.z()), LYING));
    hook.set(point.set(run.position()).sub(0, ROPE, 0));
    fly(run);
  }

  void snatch() {
    enter(Stage.TOWED);
  }

  void castOff(Run run) {
    way.set(point.set(run.velocity()));
    enter(Stage.FALLING);
  }

  @SuppressWarnings("EnumOrdinal") // It is kept only in snapshots of this very build.
  private void enter(Stage next) {
    stage.set(next.ordinal());
  }

  /** Finds the middle of the banner. */
  Vector3d middle(Vector3d dest) {
    return head.get(dest).add(tail.get(other)).mul(0.5);
  }

  /** Finds where its middle would come to lie, if it were cast off now. */
  Vector3d landing(Run run, Vector3d dest) {
    middle(dest);
    double seconds = Math.max(0, dest.y - floor(dest) - LYING) / SINK;
    double coasted = COASTING * Ramp.eased(1 / COASTING, seconds);
    Vector3fc air = run.world().get(run.aircraft(), Instruments.WIND, read);
    return dest.fma(coasted, run.velocity()).fma(seconds - coasted, air);
  }

  void fly(Run run) {
    World world = run.world();
    if (!world.isAlive(run.aircraft())) {
      return;
    }
    double dt = run.dt();
    wind.set(world.get(run.aircraft(), Instruments.WIND, read)).y = 0;
    if (stage() == Stage.TOWED && world.has(run.aircraft(), Aircraft.CRASHED)) {
      enter(Stage.FALLING);
    }
    trailRope(
        run, stage() == Stage.TOWED ? HOOK_SINK + upright.get() * (SINK - HOOK_SINK) : HOOK_SINK);
    if (stage() == Stage.TOWED) {
      upright.set(Math.min(1, upright.get() + dt / PEELING));
      head.set(head.get(point).lerp(hook.get(other), upright.get() * upright.get()));
      pull(run);
    } else if (stage() == Stage.FALLING) {
      fall(dt);
    }
    if (stage() == Stage.TOWED || stage() == Stage.FALLING) {
      double sink = stage() == Stage.TOWED ? SINK / 4 : SINK;
      tail.get(point).fma(dt, wind).sub(0, sink * dt, 0);
      tail.set(lift(tether(point, head.get(other), LENGTH), LYING));
    }
    aim(world, cloth.get(), head.get(point), tail.get(other), (1 - upright.get()) * Math.PI / 2);
    world.set(cloth.get(), Flutter.STANDING, (float) upright.get());
  }

  private void trailRope(Run run, double sink) {
    eye.set(run.position());
    hook.get(point).fma(run.dt(), wind).sub(0, sink * run.dt(), 0);
    hook.set(lift(tether(point, eye, ROPE), upright.get() * HEIGHT / 2));
    aim(run.world(), rope.get(), eye, point, 0);
    // Once the banner has gone, it has taken the rope with it.
    if (stage() == Stage.FALLING) {
      run.world().set(rope.get(), Visible.MODEL, -1);
    }
  }

  private void pull(Run run) {
    point.set(run.velocity()).sub(wind);
    double density = Atmosphere.density(run.position().y());
    point.mul(-0.5 * density * dragArea * upright.get() * point.length());
    run.world().get(run.aircraft(), Motion.FORCE, read);
    read.add((float) point.x, (float) point.y, (float) point.z);
    run.world().set(run.aircraft(), Motion.FORCE, read);
  }

  private void fall(double dt) {
    way.set(way.get(other).lerp(wind, Ramp.eased(1 / COASTING, dt)));
    head.get(point).fma(dt, other).sub(0, SINK * dt, 0);
    double height = point.y - floor(point) - LYING;
    upright.set(Math.min(upright.get(), Ramp.between(height, 0, 2 * HEIGHT)));
    head.set(lift(point, LYING));
    if (height <= 0) {
      tail.get(other).y = 0;
      tail.set(lift(other, LYING));
      enter(Stage.FALLEN);
    }
  }

  private static Vector3d tether(Vector3d point, Vector3dc anchor, double length) {
    point.sub(anchor);
    return point.mul(length / (point.length() + 1e-9)).add(anchor);
  }

  private Vector3d lift(Vector3d at, double clear) {
    at.y = Math.max(at.y, floor(at) + clear);
    return at;
  }

  private double floor(Vector3dc at) {
    return Math.max(0, terrain.height(at.x(), at.z()));
  }

  /** Stands an entity at one point, with its z axis towards another, and rolled about that. */
  private void aim(World world, long entity, Vector3dc from, Vector3dc to, double roll) {
    double east = to.x() - from.x();
    double south = to.z() - from.z();
    double yaw = Trig.atan2(east, south) / 2;
    double pitch = Trig.atan2(from.y() - to.y(), Vector2d.length(east, south)) / 2;
    turn.set(0, (float) Trig.sin(yaw), 0, (float) Trig.cos(yaw));
    turn.mul((float) Trig.sin(pitch), 0, 0, (float) Trig.cos(pitch));
    turn.mul(0, 0, (float) Trig.sin(roll / 2), (float) Trig.cos(roll / 2));
    world.set(entity, Pose.POSITION, from);
    world.set(entity, Pose.ORIENTATION, turn.normalize());
  }
}

package fulmar.systems.airdrop;

import fulmar.assets.structures.SolidGrid;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.airdrop.internal.Fall;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Visible;
import fulmar.systems.sea.Sea;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** The loads that have been let go, and the system by which they fall, bounce and come to rest. */
final class Loads implements Body {
  static final Component LOAD = Component.named("fulmar:falling-load");
  static final IntField CARGO = LOAD.intField("cargo", 0);
  static final Vec3Field VELOCITY = LOAD.vec3Field("velocity");
  static final FloatField AGE = LOAD.floatField("age", 0);

  /** Seconds since it first touched anything; negative until then. */
  static final FloatField DOWN = LOAD.floatField("down", -1);

  /** Where that was. */
  static final Vec3dField IMPACT = LOAD.vec3dField("impact");

  static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:falling-load"), -1)
          .with(Pose.MOVING, LOAD, LoadSights.NOTICED);

  /** The share of its speed that a bounce leaves, and the metres a second at which it stays. */
  private static final double BOUNCE = 0.3;

  private static final double STILL = 3;

  /** The metres of its radius against a building. */
  private static final double GIRTH = 0.3;

  // Under a canopy it swings by so many radians, at so many a second, and dies away in seconds.
  private static final double SWING = 0.32;
  private static final double SWING_RATE = 1.35;
  private static final double SWING_SECONDS = 9;

  /** How quickly, per second, it turns to hang in the air that it meets. */
  private static final float WEATHERCOCK = 5;

  private final Fall fall;
  private final Wind wind;
  private final Sea sea;
  private final SolidGrid solids;
  private final IntField.Reader cargo;
  private final Vec3dField.Writer position;
  private final QuatField.Writer orientation;
  private final Vec3Field.Writer velocity;
  private final FloatField.Writer age;
  private final FloatField.Writer down;
  private final Vec3dField.Writer impact;
  private final Vector3d from = new Vector3d();
  private final Vector3d way = new Vector3d();
  private final Quaternionf attitude = new Quaternionf();
  private final Quaternionf wanted = new Quaternionf();
  private final Quaternionf turn = new Quaternionf();

  Loads(Access access) {
    fall = new Fall(access.resource(Landscape.class).terrain());
    wind = access.resource(Wind.class);
    sea = access.resource(Sea.class);
    solids = access.resource(SolidGrid.class);
    cargo = access.reads(CARGO);
    position = access.writes(Pose.POSITION);
    orientation = access.writes(Pose.ORIENTATION);
    velocity = access.writes(VELOCITY);
    age = access.writes(AGE);
    down = access.writes(DOWN);
    impact = access.writes(IMPACT);
  }

  @Override
  public void run(Rows rows) {
    double seconds = (double) rows.tick() * rows.dt();
    for (int i = 0; i < rows.count(); i++) {
      position.get(i, fall.position);
      fall.velocity.set(velocity.x(i), velocity.y(i), velocity.z(i));
      fall.age = age.get(i);
      if (down.get(i) >= 0) {
        down.set(i, down.get(i) + rows.dt());
      }
      if (down.get(i) < 0 || fall.velocity.lengthSquared() > 0) {
        move(i, seconds, rows.dt());
      } else if (fall.floor() == 0 && fall.position.y < sea.highest()) {
        fall.position.y = sea.height(fall.position.x, fall.position.z, seconds);
      }
      hang(i, rows.dt());
      position.set(i, fall.position);
      velocity.set(i, (float) fall.velocity.x, (float) fall.velocity.y, (float) fall.velocity.z);
      age.set(i, (float) fall.age);
    }
  }

  private void move(int i, double seconds, double dt) {
    Cargo kind = Cargo.of(cargo.get(i));
    from.set(fall.position);
    boolean landed = fall.step(kind.drag, wind.velocity(), dt);
    boolean struck =
        solids.sweep(from, fall.position.sub(from, way), GIRTH, seconds) != SolidGrid.MISS;
    if (!landed && !struck) {
      return;
    }
    if (struck) {
      fall.position.set(from);
    }
    if (down.get(i) < 0) {
      down.set(i, 0);
      impact.set(i, fall.position);
    }
    // It comes back off a wall, and up off the ground.
    double onward = struck ? -BOUNCE : BOUNCE;
    fall.velocity.mul(onward, fall.velocity.y < 0 ? -BOUNCE : BOUNCE, onward);
    boolean walled = struck && solids.sweep(from, way.set(0, -GIRTH, 0), GIRTH / 2, seconds) > 1;
    boolean afloat = landed && fall.floor() == 0;
    if (afloat || kind == Cargo.PALLET || (fall.velocity.length() < STILL && !walled)) {
      fall.velocity.zero();
    }
  }

  /** Its own up trails in the air that it meets, and its front is downwind, where a canopy lies. */
  private void hang(int i, float dt) {
    way.set(0, 1, 0);
    if (down.get(i) < 0) {
      fall.air.sub(fall.velocity, way).add(0, 1, 0).normalize();
      double swing =
          SWING * Cargo.of(cargo.get(i)).drag.opened(fall.age) / (1 + fall.age / SWING_SECONDS);
      way.add(
          swing * Trig.sin(SWING_RATE * fall.age),
          0,
          swing * Trig.sin(0.8 * SWING_RATE * fall.age));
    }
    double half = Trig.atan2(-wind.velocity().x(), -wind.velocity().z()) / 2;
    wanted.rotationTo(0, 1, 0, (float) way.x, (float) way.y, (float) way.z);
    wanted.mul(turn.set(0, (float) Trig.sin(half), 0, (float) Trig.cos(half)));
    orientation.set(i, orientation.get(i, attitude).nlerp(wanted, WEATHERCOCK * dt));
  }
}

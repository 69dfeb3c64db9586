package fulmar.systems.walker;

import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.SolidGrid;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Input;
import org.joml.Vector3d;

/** The system that moves the pilot as the player asks. */
final class Stride implements Body {
  // The values of Walker.FOOTING.
  static final int GROUND = 0;
  static final int AIR = 1;
  static final int WATER = 2;

  // Metres a second.
  static final double WALK = 1.9;
  static final double RUN = 6.5;
  private static final double JUMP = 5.2;
  private static final double FASTEST_FALL = 55;
  private static final double SWIMMING_SHARE = 0.55;

  // Metres a second squared. A heavier pull than the Earth's keeps a jump from floating.
  private static final double GRAVITY = 15;
  private static final double GRIP = 22;
  private static final double DRIFT = 5;

  // Radians a second.
  private static final double LOOK_RATE = 2.4;
  private static final double FOLLOW_RATE = 1.3;
  private static final double TURN_RATE = 11;

  /** The cosine of the steepest ground that can be climbed: 50 degrees. */
  private static final double STEEPEST = 0.64;

  private static final double GIRTH = 0.3;
  private static final double WAIST = Footing.STEP + GIRTH + 0.05;

  /** A swimmer can climb on to what is this far ahead, and this far above the feet. */
  private static final double GRASP = 0.9;

  private static final double HAUL = 3.6;

  /** Against a wall it tries ways further and further to each side, in steps of these radians. */
  private static final double VEER = 0.44;

  private static final int VEERS = 3;
  private static final int WAYS_OUT = 24;
  private static final double GOLDEN_ANGLE = 2.39996;

  private final Input input;
  private final Footing footing;
  private final TreeGrid trees;
  private final Airframes airframes;
  private final Vec3dField.Writer position;
  private final QuatField.Writer orientation;
  private final Vec3Field.Writer velocity;
  private final Vec3Field.Writer pace;
  private final FloatField.Writer view;
  private final FloatField.Writer facing;
  private final IntField.Writer standing;
  private final Vector3d feet = new Vector3d();
  private final Vector3d before = new Vector3d();
  private final Vector3d speed = new Vector3d();
  private final Vector3d wish = new Vector3d();
  private final Vector3d step = new Vector3d();
  private final Vector3d point = new Vector3d();
  private double seconds;

  Stride(Access access) {
    trees = access.resource(TreeGrid.class);
    access.without(Walker.CLIMBING);
    input = access.resource(Input.class);
    footing = new Footing(access);
    airframes = new Airframes(access);
    position = access.writes(Pose.POSITION);
    orientation = access.writes(Pose.ORIENTATION);
    velocity = access.writes(Motion.VELOCITY);
    pace = access.writes(Walker.PACE);
    view = access.writes(Walker.VIEW);
    facing = access.writes(Walker.FACING);
    standing = access.writes(Walker.FOOTING);
  }

  @Override
  public void run(Rows rows) {
    double dt = rows.dt();
    seconds = rows.tick() * dt;
    for (int i = 0; i < rows.count(); i++) {
      before.set(position.get(i, feet));
      speed.set(pace.x(i), pace.y(i), pace.z(i));
      steer(i, dt);
      ride(i, dt);
      airframes
          .repel(feet, GIRTH, point)
          .mul(Math.min(1, RUN * 1.5 * dt / (point.length() + 1e-9)));
      advance(speed.x * dt + point.x, speed.z * dt + point.z);
      standing.set(i, settle(standing.get(i), dt));
      position.set(i, feet);
      pace.set(i, (float) speed.x, (float) speed.y, (float) speed.z);
      feet.sub(before, point).div(dt);
      velocity.set(i, (float) point.x, (float) point.y, (float) point.z);
      face(orientation, i, facing.get(i));
    }
  }

  static void face(QuatField.Writer orientation, int row, double heading) {
    orientation.set(row, 0, (float) Trig.sin(-heading / 2), 0, (float) Trig.cos(heading / 2));
  }

  private void steer(int i, double dt) {
    double ahead = input.value(WalkingActions.WALK);
    double aside = input.value(WalkingActions.SIDESTEP);
    double turn = LOOK_RATE * input.value(WalkingActions.LOOK) + FOLLOW_RATE * aside;
    turn += WalkingActions.SPIN_RATE * input.value(WalkingActions.SPIN);
    double way = Trig.wrap(view.get(i) + turn * dt);
    view.set(i, (float) way);
    double sin = Trig.sin(way);
    double cos = Trig.cos(way);
    wish.set(ahead * sin + aside * cos, 0, aside * sin - ahead * cos);
    double asked = wish.length();
    if (asked > 0) {
      double off = Trig.wrap(Trig.atan2(wish.x, -wish.z) - facing.get(i));
      facing.set(i, (float) Trig.wrap(facing.get(i) + Ramp.limit(off, TURN_RATE * dt)));
    }
    double top = input.held(WalkingActions.RUN) ? RUN : WALK;
    wish.mul(top * (standing.get(i) == WATER ? SWIMMING_SHARE : 1) / Math.max(1, asked));
    wish.sub(speed.x, 0, speed.z);
    double most = (standing.get(i) == GROUND ? GRIP : DRIFT) * dt;
    speed.fma(Math.min(1, most / (wish.length() + 1e-9)), wish);
    if (input.pressed(WalkingActions.JUMP) && standing.get(i) != AIR) {
      speed.y = standing.get(i) == GROUND ? JUMP : haul(facing.get(i));
      standing.set(i, speed.y > 0 ? AIR : WATER);
    }
  }

  /** A ship takes along whoever stands on its deck, or has jumped from it. */
  private void ride(int i, double dt) {
    double turn = footing.floors.turnRate(feet.x, feet.y, feet.z) * dt;
    feet.fma(dt, footing.floors.velocity(feet.x, feet.y, feet.z, point));
    view.set(i, (float) (view.get(i) + turn));
    facing.set(i, (float) (facing.get(i) + turn));
  }

  /** Returns the speed that takes a swimmer up to a jetty or a quay ahead, or zero with none. */
  private double haul(double heading) {
    double x = feet.x + GRASP * Trig.sin(heading);
    double z = feet.z - GRASP * Trig.cos(heading);
    double rise = footing.floor(x, feet.y + HAUL - Footing.STEP, z, seconds) - feet.y;
    return rise > 0 && rise <= HAUL ? Math.sqrt(2 * GRAVITY * (rise + Footing.STEP)) : 0;
  }

  private void advance(double east, double south) {
    // Whoever is inside something, as after a hop over a hedge, may walk out.
    boolean trapped = !getClear();
    for (int attempt = 0; attempt <= 2 * VEERS; attempt++) {
      double veer = VEER * Math.ceilDiv(attempt, 2) * (attempt % 2 == 0 ? 1 : -1);
      double sin = Trig.sin(veer);
      double cos = Trig.cos(veer);
      step.set(east * cos - south * sin, 0, south * cos + east * sin).mul(cos);
      if ((trapped || !strikes(step)) && !tooSteep()) {
        feet.add(step);
        return;
      }
    }
  }

  /**
   * A change of height can bring the body against a wall. This eases it off, if a little will do.
   */
  private boolean getClear() {
    double x = feet.x;
    double z = feet.z;
    for (int way = 0; strikes(step.zero()); way++) {
      if (way == WAYS_OUT) {
        feet.set(x, feet.y, z);
        return false;
      }
      // A widening spiral, out to its own girth.
      double reach = GIRTH * (way + 1) * (way + 1) / (WAYS_OUT * WAYS_OUT);
      feet.set(
          x + reach * Trig.sin(way * GOLDEN_ANGLE),
          feet.y,
          z + reach * Trig.cos(way * GOLDEN_ANGLE));
    }
    return true;
  }

  private boolean strikes(Vector3d by) {
    point.set(feet).add(0, WAIST, 0);
    return footing.solids.sweep(point, by, GIRTH, seconds) != SolidGrid.MISS
        || trees.sweep(
                point.x, point.y, point.z, point.x + by.x, point.y, point.z + by.z, GIRTH / 2)
            != TreeGrid.MISS;
  }

  private boolean tooSteep() {
    double x = feet.x + step.x;
    double z = feet.z + step.z;
    double rise = footing.floors.height(x, feet.y, z) - feet.y;
    boolean uphill = footing.floors.normal(x, feet.y, z, point).dot(step) < 0;
    return rise > Footing.STEP || (rise > 0 && uphill && point.y < STEEPEST);
  }

  /** Lets it fall, stand or float, and returns which. */
  private int settle(int was, double dt) {
    double floor = footing.floor(feet.x, feet.y, feet.z, seconds);
    double afloat = footing.afloat(feet.x, feet.z, seconds);
    double support = Math.max(floor, afloat);
    speed.y = Math.max(speed.y - GRAVITY * dt, -FASTEST_FALL);
    double next = feet.y + speed.y * dt;
    if (next > support + (was == AIR ? 0 : Footing.STEP)) {
      feet.y = next;
      return AIR;
    }
    feet.y = support;
    speed.y = 0;
    return afloat > floor ? WATER : GROUND;
  }
}

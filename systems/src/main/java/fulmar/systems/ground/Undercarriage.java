package fulmar.systems.ground;

import static fulmar.assets.terrain.Yard.Kind.CONCRETE;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Airframe.Wheel;
import fulmar.assets.terrain.Surface;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Breed;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.weather.Weather;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/**
 * The forces of three sprung wheels on the ground or a deck. A work area, loaded for each row.
 *
 * <p>A tyre is a spring too: its tread sticks to the ground and stretches until it slips. So a
 * braked aircraft really stands still, where friction that grew with speed would let it creep. When
 * the wheel rolls, the sideways stretch relaxes, which gives the cornering force.
 */
final class Undercarriage {
  static final int WHEELS = 3;

  private static final double DAMPING_RATIO = 0.65;

  /** How much stiffer a leg is once it has used all its travel. */
  private static final double BUMP_STOP = 8;

  /** Metres of stretch at which a tyre's grip equals its load. */
  private static final double STRETCH = 0.03;

  /** Grip per unit of load for each metre a second of stretching. */
  private static final double TYRE_DAMPING = 0.9;

  // Cornering force per load and radian. Softer in front, so that a swerve dies out at any speed.
  private static final double FRONT_CORNERING = 5;
  private static final double REAR_CORNERING = 9;

  // The same for a taildragger. As its tail grows light, its mains work against the fin, so that a
  // swerve is slow to die.
  private static final double MAIN_CORNERING = 3;
  private static final double TAIL_CORNERING = 7.5;

  /** Metres a second below which a braked aircraft with its throttle closed is chocked. */
  private static final double CHOCKING_SPEED = 0.25;

  /** What chocks and lashings hold, for each unit of a wheel's parked load. */
  private static final double CHOCK_GRIP = 1.2;

  /** The most braking force per load; less where that would tip a taildragger on its nose. */
  private static final double BRAKING = 0.62;

  private static final double TAILDRAGGER_BRAKING = 0.24;

  /** A light aircraft's small brakes, fitted to the Cessna R172K's handbook landing roll. */
  private static final double LIGHT_BRAKING = 0.45;

  /** The share of its tyres' grip that a light aircraft brakes with, having no anti-skid. */
  private static final double LIGHT_GRIP = 0.73;

  /** The tangent of the steering angle at a walk. */
  private static final double FULL_LOCK = 1.2;

  /** Metres a second squared of cornering that full pedal asks for at speed. */
  private static final double STEERING_PULL = 3.2;

  private static final double LEAST_LOCK = 0.015;

  // The shares of their grip that surfaces lose when soaked, and under fresh snow.
  private static final double LOST_TO_RAIN = 0.4;
  private static final double LOST_TO_SNOW = 0.6;

  /** Enough to hold a braked aircraft on a sloping strip, whatever lies on it. */
  private static final double LEAST_GRIP = 0.3;

  /** Metres by which each leg is pushed up. */
  final double[] compression = new double[WHEELS];

  /** Metres by which each tread is stretched along its wheel. */
  final double[] stretchAlong = new double[WHEELS];

  /** Metres by which each tread is stretched across its wheel. */
  final double[] stretchAcross = new double[WHEELS];

  /** The tangent of the steered wheel's angle; positive turns right. */
  double steering;

  boolean touching;

  /** Whether it stands on all three, between chocks. */
  boolean parked;

  /** The metres a second at which the body moves into the ground under any wheel that touches. */
  double closingSpeed;

  /** The body's velocity over the ground or the deck. */
  final Vector3d over = new Vector3d();

  /** The share of the grip that the brakes can use. */
  private double usable;

  private final Weather weather;
  private final Floors floors;
  private final Vector3d floor = new Vector3d();
  private final Vector3d point = new Vector3d();
  private final Vector3d normal = new Vector3d();
  private final Vector3d motion = new Vector3d();
  private final Vector3d along = new Vector3d();
  private final Vector3d across = new Vector3d();
  private final Vector3d force = new Vector3d();

  Undercarriage(Weather weather, Floors floors) {
    this.floors = floors;
    this.weather = weather;
  }

  /**
   * Adds the wheels' forces to the body.
   *
   * @param raised the metres by which they are drawn up
   * @param idle whether the throttle is closed
   */
  void press(
      FlightModel model,
      RigidBody body,
      double raised,
      double pedals,
      double brakes,
      boolean idle,
      double dt) {
    floors
        .velocity(body.position.x, body.position.y, body.position.z, over)
        .negate()
        .add(body.velocity);
    boolean chocked =
        idle && brakes > 0.9 && over.lengthSquared() < CHOCKING_SPEED * CHOCKING_SPEED;
    List<Wheel> wheels = model.airframe().wheels();
    double wheelbase = wheels.get(1).contact().z() - wheels.get(0).contact().z();
    double lock = STEERING_PULL * Math.abs(wheelbase) / (over.lengthSquared() + 1) + LEAST_LOCK;
    steering = pedals * Math.min(FULL_LOCK, lock);
    double strongest = model.breed() == Breed.LIGHT ? LIGHT_BRAKING : BRAKING;
    usable = model.breed() == Breed.LIGHT ? LIGHT_GRIP : 1;
    double braking = brakes * (wheelbase > 0 ? strongest : TAILDRAGGER_BRAKING);
    touching = false;
    parked = chocked;
    closingSpeed = 0;
    for (int i = 0; i < WHEELS; i++) {
      Wheel wheel = wheels.get(i);
      double load = spring(i, wheel, model, body, raised);
      if (compression[i] == 0) {
        parked = false;
        stretchAlong[i] = 0;
        stretchAcross[i] = 0;
        continue;
      }
      touching = true;
      // A tail wheel turns the other way to steer the same way.
      aim(body, i == 0 ? Math.signum(wheelbase) * steering : 0);
      Vector3fc contact = wheel.contact();
      if (chocked) {
        chock(i, load, wheel.load() * model.weight(), dt);
      } else {
        double steered = wheelbase > 0 ? FRONT_CORNERING : TAIL_CORNERING;
        double main = wheelbase > 0 ? REAR_CORNERING : MAIN_CORNERING;
        double cornering = i == 0 ? steered : main;
        tyre(
            i,
            load,
            floors.surface(point.x, point.y, point.z),
            i == 0 ? 0 : braking,
            cornering,
            dt);
      }
      body.push(force, contact.x(), contact.y() + raised + compression[i], contact.z());
    }
  }

  /** Finds a leg's compression, and returns the newtons with which the ground holds it up. */
  private double spring(int i, Wheel wheel, FlightModel model, RigidBody body, double raised) {
    Vector3fc contact = wheel.contact();
    body.toWorld(contact.x(), contact.y() + raised, contact.z(), point).add(body.position);
    double under = floors.height(point.x, point.y, point.z) - point.y;
    compression[i] = 0;
    if (under <= 0) {
      return 0;
    }
    floors.normal(point.x, point.y, point.z, normal);
    double depth = under * normal.y / Math.max(normal.dot(body.up), 0.5);
    compression[i] = Math.min(depth, wheel.travel());
    body.velocityAt(contact.x(), contact.y() + raised + compression[i], contact.z(), motion);
    motion.sub(floors.velocity(point.x, point.y, point.z, floor));
    double closing = -motion.dot(normal);
    closingSpeed = Math.max(closingSpeed, -over.dot(normal));

    double sag = Airframe.SAG * wheel.travel();
    double squeeze = (depth + BUMP_STOP * (depth - compression[i])) / sag;
    // The damper comes in with the first of the travel, so that touching down is not a blow.
    double damper =
        2 * DAMPING_RATIO / Math.sqrt(Atmosphere.GRAVITY * sag) * Math.min(2 * squeeze, 1.5);
    return Math.max(0, wheel.load() * model.weight() * (squeeze + damper * closing));
  }

  private void aim(RigidBody body, double steer) {
    along.set(body.back).negate().fma(steer, body.right);
    along.fma(-along.dot(normal), normal);
    along.div(along.length() + 1e-9);
    along.cross(normal, across);
  }

  /** Holds a wheel both ways, whatever it stands on and however much of its load the wind lifts. */
  private void chock(int i, double load, double parkedLoad, double dt) {
    double rolling = motion.dot(along);
    double sliding = motion.dot(across);
    stretchAlong[i] = Ramp.limit(stretchAlong[i] + rolling * dt, CHOCK_GRIP * STRETCH);
    stretchAcross[i] = Ramp.limit(stretchAcross[i] + sliding * dt, CHOCK_GRIP * STRETCH);
    double back = Ramp.limit(stretchAlong[i] / STRETCH + TYRE_DAMPING * rolling, CHOCK_GRIP);
    double side = Ramp.limit(stretchAcross[i] / STRETCH + TYRE_DAMPING * sliding, CHOCK_GRIP);
    force.set(normal).mul(load).fma(-back * parkedLoad, along).fma(-side * parkedLoad, across);
  }

  private void tyre(
      int i, double load, Surface surface, double braking, double cornering, double dt) {
    double lost = Math.max(LOST_TO_RAIN * weather.wetness(), LOST_TO_SNOW * weather.snowCover());
    double grip = Math.max(LEAST_GRIP, grip(surface) * (1 - lost));
    double rolling = motion.dot(along);
    double most = Math.min(usable * grip, rollingResistance(surface) + braking);
    double stretched = Ramp.limit(stretchAlong[i] + rolling * dt, most * STRETCH);
    double back = Ramp.limit(stretched / STRETCH + TYRE_DAMPING * rolling, most);
    stretchAlong[i] = stretched;

    // Braking takes its share of the friction circle first, but anti-skid leaves some to steer by.
    double left = Math.sqrt(Math.max(grip * grip - back * back, 0.4 * grip * grip));
    double relaxing = Math.abs(rolling) * dt / (cornering * STRETCH);
    stretched =
        Ramp.limit((stretchAcross[i] + motion.dot(across) * dt) / (1 + relaxing), left * STRETCH);
    double side =
        Ramp.limit(stretched / STRETCH + TYRE_DAMPING * (stretched - stretchAcross[i]) / dt, left);
    stretchAcross[i] = stretched;
    force.set(normal).fma(-back, along).fma(-side, across).mul(load);
  }

  private static double grip(Surface surface) {
    return switch (surface) {
      case ASPHALT, CONCRETE, DECK -> 0.8;
      case ROCK -> 0.7;
      case DIRT -> 0.6;
      case GRASS, SAND, SNOW -> 0.5;
      case WATER -> 0.3;
    };
  }

  private static double rollingResistance(Surface surface) {
    return switch (surface) {
      case ASPHALT, CONCRETE, DECK -> 0.02;
      case DIRT, ROCK -> 0.04;
      case GRASS -> 0.06;
      case SAND, SNOW -> 0.12;
      case WATER -> 0.13;
    };
  }
}

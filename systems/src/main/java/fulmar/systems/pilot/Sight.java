package fulmar.systems.pilot;

import fulmar.ecs.FloatField;
import fulmar.ecs.World;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.flight.internal.Trig;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3f;

/** What a pilot sees at a look: the instruments, the view ahead, and how the type feels. */
final class Sight {
  // Of the arcade assists: the most radians a second of roll and of pitch that a stick asks for,
  // the extra g of a full pull and a full push, and what an aerobatic type multiplies those by.
  private static final double EASY_ROLL_RATE = 1.2;
  private static final double FASTEST_PATH_RATE = 0.24;
  private static final double PULL_G = 1.25;
  private static final double PUSH_G = 0.7;
  private static final double AEROBATIC_PULL = 1.9;

  /** Seconds of the way ahead in which it looks for hills. */
  private static final int LOOKOUT_SECONDS = 30;

  final World world;
  final long aircraft;
  final FlightModel model;
  final double agility;

  /** Its position is that of the wheels. */
  final RigidBody body = new RigidBody();

  double airspeed;
  double groundSpeed;
  double track;
  double path;
  boolean down;

  private final Skyline skyline;
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f read = new Vector3f();

  Sight(World world, long aircraft) {
    this.world = world;
    this.aircraft = aircraft;
    model = world.resource(FlightModels.class).get(world.get(aircraft, Aircraft.TYPE));
    agility = Hands.agility(model);
    skyline = world.resource(Skyline.class);
  }

  void look() {
    world.get(aircraft, Pose.POSITION, body.position);
    body.position.y -= model.parkedHeight();
    body.orientation.set(world.get(aircraft, Pose.ORIENTATION, attitude));
    body.updateAxes();
    body.velocity.set(world.get(aircraft, Motion.VELOCITY, read));
    body.spin.set(world.get(aircraft, Motion.SPIN, read));
    airspeed = get(Instruments.AIRSPEED);
    groundSpeed = Vector2d.length(body.velocity.x, body.velocity.z);
    track = Trig.atan2(body.velocity.x, -body.velocity.z);
    path = Trig.atan2(body.velocity.y, groundSpeed);
    down = world.get(aircraft, Instruments.ON_GROUND) != 0;
  }

  float get(FloatField reading) {
    return world.get(aircraft, reading);
  }

  double distance(double x, double z) {
    return Vector2d.length(x - body.position.x, z - body.position.z);
  }

  double bearing(double x, double z) {
    return Trig.atan2(x - body.position.x, body.position.z - z);
  }

  /** The radius of an easy turn. */
  double radius() {
    return groundSpeed * groundSpeed / (Atmosphere.GRAVITY * Airwork.EASY_BANK);
  }

  /** The top of the land that lies ahead, within so many metres. */
  double hills(double reach) {
    double top = 0;
    for (int seconds = 0; seconds <= LOOKOUT_SECONDS && seconds * groundSpeed < reach; seconds++) {
      top =
          Math.max(
              top,
              skyline.ceiling(
                  body.position.x + seconds * body.velocity.x,
                  body.position.z + seconds * body.velocity.z));
    }
    return top;
  }

  /** Radians a second of roll for a full stick. */
  double rollRate() {
    double full = model.stability().rollRate();
    return Math.min(full, Math.sqrt(full * EASY_ROLL_RATE));
  }

  /** Radians a second at which the assists level the wings from a bank, with the stick centred. */
  double levelling(double bank) {
    return agility
        * (1 + 2 * Ramp.between(Math.abs(bank), 0.49, 1.34))
        * Ramp.limit(bank / 2, 0.14);
  }

  /** Radians a second by which a full pull, or a full push, bends the path. */
  double pathRate(boolean pull) {
    double extraG = (pull ? PULL_G : PUSH_G) * (model.breed().aerobatic() ? AEROBATIC_PULL : 1);
    return agility * Math.min(FASTEST_PATH_RATE, extraG * Atmosphere.GRAVITY / (airspeed + 1));
  }
}

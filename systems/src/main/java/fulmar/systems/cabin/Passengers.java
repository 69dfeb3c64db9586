package fulmar.systems.cabin;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.systems.control.Controls;
import fulmar.systems.control.Player;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.BodyReader;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import org.joml.Vector3d;

/** The system that wears down the passengers' comfort, and notes the pilot's lapses. */
final class Passengers implements Body {
  // Seconds in which a seat passes on a change of g, and in which people get used to it.
  private static final double SEAT_SECONDS = 0.15;
  private static final double HABIT_SECONDS = 1.5;

  // What an airliner's passengers do not mind: g away from one, g of jolt, and radians of bank.
  private static final double EASY_G = 0.25;
  private static final double EASY_JOLT = 0.08;
  private static final double EASY_BANK = Math.toRadians(32);

  // The comfort lost in a second, for each g or radian beyond that.
  private static final double BY_G = 0.025;
  private static final double BY_JOLT = 0.04;
  private static final double BY_BANK = 0.008;

  /** How much worse a jolt is with the belts undone. */
  private static final double LOOSE = 4;

  // The comfort lost in a second to a lapse, and to belts that are kept on for no reason.
  private static final double BY_DOORS = 0.015;
  private static final double BY_BELTS = 0.006;
  private static final double BY_RESTLESSNESS = 0.0003;

  // Seconds of smooth cruise after which the belts chafe, and after which people are resigned.
  private static final float PATIENCE = 90;
  private static final float RESIGNATION = 360;

  // Metres of height: under which belts belong on, and over which it is a cruise.
  private static final double LOW = 100;
  private static final double CRUISE = 250;

  /** The g of jolt that is rough air. */
  private static final double ROUGH = 0.2;

  // Metres a second over the ground: of moving at all, and of more than taxiing.
  private static final double MOVING = 2;
  static final double TAXI_SPEED = 12;

  /** Seconds that there are to put a lapse right. */
  private static final float GRACE = 4;

  private final FlightModels models;
  private final Floors floors;
  private final Clock clock;
  private final BodyReader bodies;
  private final IntField.Reader type;
  private final IntField.Reader onGround;
  private final FloatField.Reader height;
  private final FloatField.Reader load;
  private final FloatField.Reader doors;
  private final IntField.Reader lights;
  private final IntField.Reader belts;
  private final IntField.Reader arrived;
  private final FloatField.Writer comfort;
  private final FloatField.Writer felt;
  private final FloatField.Writer expected;
  private final FloatField.Writer strapped;
  private final FloatArrayField.Writer lapseSeconds;
  private final IntField.Writer lapsing;
  private final IntField.Writer lapses;
  private final IntField.Writer restless;
  private final RigidBody body = new RigidBody();
  private final Vector3d floor = new Vector3d();

  Passengers(Access access) {
    access.with(Player.PLAYER);
    access.without(Aircraft.CRASHED);
    models = access.resource(FlightModels.class);
    floors = access.resource(Floors.class);
    clock = access.resource(Clock.class);
    bodies = new BodyReader(access);
    type = access.reads(Aircraft.TYPE);
    onGround = access.reads(Instruments.ON_GROUND);
    height = access.reads(Instruments.HEIGHT);
    load = access.reads(Instruments.LOAD_FACTOR);
    doors = access.reads(Aircraft.DOOR_POSITION);
    lights = access.reads(Controls.LIGHTS);
    belts = access.reads(Controls.BELTS);
    arrived = access.reads(Cabin.ARRIVED);
    comfort = access.writes(Cabin.COMFORT);
    felt = access.writes(Cabin.FELT);
    expected = access.writes(Cabin.EXPECTED);
    strapped = access.writes(Cabin.STRAPPED);
    lapseSeconds = access.writes(Cabin.LAPSE_SECONDS);
    lapsing = access.writes(Cabin.LAPSING);
    lapses = access.writes(Cabin.LAPSES);
    restless = access.writes(Cabin.RESTLESS);
  }

  /** Returns how many times an airliner's passengers' limits a type's put up with. */
  static double hardiness(FlightModel model) {
    return switch (model.breed()) {
      case AIRLINER, TRANSPORT -> 1;
      case LIGHT, SAILPLANE -> 1.6;
      case AEROBATIC, WARBIRD, FIGHTER -> 5;
    };
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      bodies.load(i, body);
      float dt = rows.dt();
      double hardiness = hardiness(models.get(type.get(i)));
      felt.set(i, (float) (felt.get(i) + (load.get(i) - felt.get(i)) * dt / SEAT_SECONDS));
      expected.set(
          i, (float) (expected.get(i) + (felt.get(i) - expected.get(i)) * dt / HABIT_SECONDS));
      double jolt = Math.abs(felt.get(i) - expected.get(i)) / hardiness;
      lapsing.set(i, lapsing(i, jolt));
      if (arrived.get(i) == 0) {
        count(i, dt);
        double wear = ride(i, jolt, hardiness) + chafe(i, jolt, dt);
        comfort.set(i, (float) Ramp.clamp(comfort.get(i) - wear * dt, 0, 1));
      }
    }
  }

  private int lapsing(int i, double jolt) {
    double speed =
        floors
            .velocity(body.position.x, body.position.y, body.position.z, floor)
            .distance(body.velocity);
    boolean fast = speed > TAXI_SPEED || onGround.get(i) == 0;
    boolean unlit = lights.get(i) == 0 && clock.isNight() && speed > MOVING;
    boolean loose = belts.get(i) == 0 && fast && (height.get(i) < LOW || jolt > ROUGH);
    return (unlit ? Lapse.LIGHTS.bit() : 0)
        | (doors.get(i) > 0.1 && fast ? Lapse.DOORS.bit() : 0)
        | (loose ? Lapse.BELTS.bit() : 0);
  }

  private void count(int i, float dt) {
    for (int index = 0; index < Lapse.ALL.size(); index++) {
      Lapse lapse = Lapse.ALL.get(index);
      if (lapse.isIn(lapsing.get(i))) {
        lapseSeconds.set(i, index, lapseSeconds.get(i, index) + dt);
        lapses.set(i, lapses.get(i) | (lapseSeconds.get(i, index) > GRACE ? lapse.bit() : 0));
      }
    }
  }

  /** Returns the comfort that a second of this costs. */
  private double ride(int i, double jolt, double hardiness) {
    double pull = Math.max(0, Math.abs(felt.get(i) - 1) / hardiness - EASY_G);
    double shaking = Math.max(0, jolt - EASY_JOLT) * (belts.get(i) == 0 ? LOOSE : 1);
    double tilt = Math.max(0, Math.abs(body.bank()) / Math.sqrt(hardiness) - EASY_BANK);
    // Waves and rough strips are not the pilot's doing, and the touch is judged by itself.
    double motion = onGround.get(i) == 0 ? BY_G * pull + BY_JOLT * shaking + BY_BANK * tilt : 0;
    return motion
        + (Lapse.DOORS.isIn(lapsing.get(i)) ? BY_DOORS : 0)
        + (Lapse.BELTS.isIn(lapsing.get(i)) ? BY_BELTS : 0);
  }

  /** Returns the same for the belts. Nobody expects to stroll about an aerobatic type. */
  private double chafe(int i, double jolt, float dt) {
    boolean needless =
        belts.get(i) != 0 && height.get(i) > CRUISE && !models.get(type.get(i)).breed().aerobatic();
    strapped.set(i, needless && jolt < ROUGH ? strapped.get(i) + dt : 0);
    restless.set(i, strapped.get(i) > PATIENCE && strapped.get(i) < RESIGNATION ? 1 : 0);
    return restless.get(i) * BY_RESTLESSNESS;
  }
}

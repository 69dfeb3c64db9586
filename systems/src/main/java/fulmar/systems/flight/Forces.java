package fulmar.systems.flight;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.BodyReader;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;

/**
 * The system that moves engines and flaps, adds the forces of flight, and reads the instruments.
 */
final class Forces implements Body {
  private static final double FLAP_SECONDS = 4;

  /** The share of the stall's angle of attack at which the warning sounds. */
  private static final double WARNING_SHARE = 0.8;

  private final FlightModels models;
  private final Floors floors;
  private final Wind wind;
  private final BodyReader bodies;
  private final Vec3dField.Reader position;
  private final IntField.Reader type;
  private final IntField.Reader onGround;
  private final FloatField.Reader pitch;
  private final FloatField.Reader roll;
  private final FloatField.Reader yaw;
  private final FloatField.Reader throttle;
  private final FloatField.Reader flapLever;
  private final FloatField.Writer power;
  private final FloatField.Writer flaps;
  private final Vec3Field.Writer force;
  private final Vec3Field.Writer torque;
  private final FloatField.Writer airspeed;
  private final FloatField.Writer altitude;
  private final FloatField.Writer height;
  private final FloatField.Writer climb;
  private final FloatField.Writer heading;
  private final FloatField.Writer angleOfAttack;
  private final IntField.Writer stallWarning;
  private final RigidBody body = new RigidBody();
  private final Airflow air = new Airflow();

  Forces(Access access) {
    access.without(Aircraft.CRASHED);
    models = access.resource(FlightModels.class);
    floors = access.resource(Floors.class);
    wind = access.resource(Wind.class);
    bodies = new BodyReader(access);
    position = access.reads(Pose.POSITION);
    type = access.reads(Aircraft.TYPE);
    onGround = access.reads(Instruments.ON_GROUND);
    pitch = access.reads(Controls.PITCH);
    roll = access.reads(Controls.ROLL);
    yaw = access.reads(Controls.YAW);
    throttle = access.reads(Controls.THROTTLE);
    flapLever = access.reads(Controls.FLAPS);
    power = access.writes(Aircraft.POWER);
    flaps = access.writes(Aircraft.FLAP_POSITION);
    force = access.writes(Motion.FORCE);
    torque = access.writes(Motion.TORQUE);
    airspeed = access.writes(Instruments.AIRSPEED);
    altitude = access.writes(Instruments.ALTITUDE);
    height = access.writes(Instruments.HEIGHT);
    climb = access.writes(Instruments.CLIMB);
    heading = access.writes(Instruments.HEADING);
    angleOfAttack = access.writes(Instruments.ANGLE_OF_ATTACK);
    stallWarning = access.writes(Instruments.STALL_WARNING);
  }

  @Override
  public void run(Rows rows) {
    // Each look at the terrain may miss the cache; in a short loop of their own, the misses
    // overlap.
    for (int i = 0; i < rows.count(); i++) {
      double surface = Math.max(0, floors.height(position.x(i), position.y(i), position.z(i)));
      double clear = position.y(i) - models.get(type.get(i)).parkedHeight() - surface;
      height.set(i, onGround.get(i) == 0 && clear > 0 ? (float) clear : 0);
    }
    for (int i = 0; i < rows.count(); i++) {
      fly(i, models.get(type.get(i)), rows.dt());
    }
  }

  private void fly(int i, FlightModel model, double dt) {
    bodies.load(i, body);
    boolean flying = onGround.get(i) == 0;
    double wheels = body.position.y - model.parkedHeight();

    power.set(
        i, (float) model.powerplant().spool(power.get(i), Ramp.clamp(throttle.get(i), 0, 1), dt));
    flaps.set(
        i,
        (float) Ramp.towards(flaps.get(i), Ramp.clamp(flapLever.get(i), 0, 1), dt / FLAP_SECONDS));

    air.measure(model, body, wind.velocity(), flaps.get(i), height.get(i));
    air.apply(
        model,
        body,
        Ramp.limit(pitch.get(i), 1),
        Ramp.limit(roll.get(i), 1),
        Ramp.limit(yaw.get(i), 1),
        power.get(i));
    BodyReader.add(force, i, body.force);
    BodyReader.add(torque, i, body.torque);

    double nose = body.heading();
    airspeed.set(i, (float) air.indicated);
    altitude.set(i, (float) wheels);
    climb.set(i, (float) body.velocity.y);
    heading.set(i, (float) (nose < 0 ? nose + Math.TAU : nose));
    angleOfAttack.set(i, (float) air.angleOfAttack);
    stallWarning.set(
        i, flying && air.angleOfAttack > WARNING_SHARE * model.wing().stallAngle() ? 1 : 0);
  }
}

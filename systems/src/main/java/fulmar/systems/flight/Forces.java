package fulmar.systems.flight;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.BodyReader;
import fulmar.systems.flight.internal.Configuration;
import fulmar.systems.flight.internal.ConfigurationReader;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;

/** The system that adds the forces of the air and the engines, and reads the instruments. */
final class Forces implements Body {
  private final FlightModels models;
  private final BodyReader bodies;
  private final ConfigurationReader configurations;
  private final IntField.Reader type;
  private final IntField.Reader onGround;
  private final FloatField.Reader pitch;
  private final FloatField.Reader roll;
  private final FloatField.Reader yaw;
  private final Vec3Field.Writer force;
  private final Vec3Field.Writer torque;
  private final FloatField.Writer airspeed;
  private final FloatField.Writer altitude;
  private final FloatField.Writer climb;
  private final FloatField.Writer heading;
  private final FloatField.Writer angleOfAttack;
  private final FloatField.Writer sideslip;
  private final IntField.Writer stallWarning;
  private final RigidBody body = new RigidBody();
  private final Configuration state = new Configuration();
  private final Airflow air = new Airflow();

  Forces(Access access) {
    access.without(Aircraft.CRASHED);
    access.without(Aircraft.CHOCKED);
    models = access.resource(FlightModels.class);
    bodies = new BodyReader(access);
    configurations = new ConfigurationReader(access, models.fields());
    type = access.reads(Aircraft.TYPE);
    onGround = access.reads(Instruments.ON_GROUND);
    pitch = access.reads(Controls.PITCH);
    roll = access.reads(Controls.ROLL);
    yaw = access.reads(Controls.YAW);
    force = access.writes(Motion.FORCE);
    torque = access.writes(Motion.TORQUE);
    airspeed = access.writes(Instruments.AIRSPEED);
    altitude = access.writes(Instruments.ALTITUDE);
    climb = access.writes(Instruments.CLIMB);
    heading = access.writes(Instruments.HEADING);
    angleOfAttack = access.writes(Instruments.ANGLE_OF_ATTACK);
    sideslip = access.writes(Instruments.SIDESLIP);
    stallWarning = access.writes(Instruments.STALL_WARNING);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      fly(i, models.get(type.get(i)));
    }
  }

  private void fly(int i, FlightModel model) {
    bodies.load(i, body);
    configurations.load(i, state);
    air.measure(model, body, state);
    air.apply(body, Ramp.stick(pitch.get(i)), Ramp.stick(roll.get(i)), Ramp.stick(yaw.get(i)));
    BodyReader.add(force, i, body.force);
    BodyReader.add(torque, i, body.torque);

    double nose = body.heading();
    airspeed.set(i, (float) air.indicated);
    altitude.set(i, (float) (body.position.y - model.parkedHeight()));
    climb.set(i, (float) body.velocity.y);
    heading.set(i, (float) (nose < 0 ? nose + Math.TAU : nose));
    angleOfAttack.set(i, (float) air.angleOfAttack);
    sideslip.set(i, (float) air.sideslip);
    stallWarning.set(i, air.nearStall && onGround.get(i) == 0 ? 1 : 0);
  }
}

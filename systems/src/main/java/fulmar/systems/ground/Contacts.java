package fulmar.systems.ground;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.BodyReader;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.weather.Weather;

/** The system that presses wheels on the ground, and finds touchdowns and crashes. */
final class Contacts implements Body {
  /** Metres a second into the ground that the legs survive. */
  private static final double HARDEST_LANDING = 6;

  private final FlightModels models;
  private final Skyline skyline;
  private final Obstacles obstacles;
  private final Floors floors;
  private final Commands commands;
  private final BodyReader bodies;
  private final Vec3dField.Reader position;
  private final Vec3Field.Reader velocity;
  private final IntField.Reader type;
  private final FloatField.Reader pedals;
  private final FloatField.Reader brakes;
  private final Vec3Field.Writer force;
  private final Vec3Field.Writer torque;
  private final IntField.Writer onGround;
  private final FloatArrayField.Writer compression;
  private final FloatArrayField.Writer stretchAlong;
  private final FloatArrayField.Writer stretchAcross;
  private final FloatField.Writer steering;
  private final FloatField.Writer sink;
  private final RigidBody body = new RigidBody();
  private final Undercarriage gear;
  private final Impacts impacts = new Impacts();

  Contacts(Access access) {
    access.without(Aircraft.CRASHED);
    models = access.resource(FlightModels.class);
    skyline = access.resource(Skyline.class);
    obstacles = access.resource(Obstacles.class);
    floors = access.resource(Floors.class);
    gear = new Undercarriage(access.resource(Weather.class));
    commands = access.commands();
    position = access.reads(Pose.POSITION);
    velocity = access.reads(Motion.VELOCITY);
    bodies =
        new BodyReader(
            position, access.reads(Pose.ORIENTATION), velocity, access.reads(Motion.SPIN));
    type = access.reads(Aircraft.TYPE);
    pedals = access.reads(Controls.YAW);
    brakes = access.reads(Controls.BRAKES);
    force = access.writes(Motion.FORCE);
    torque = access.writes(Motion.TORQUE);
    onGround = access.writes(Instruments.ON_GROUND);
    compression = access.writes(Wheels.COMPRESSION);
    stretchAlong = access.writes(Wheels.STRETCH_ALONG);
    stretchAcross = access.writes(Wheels.STRETCH_ACROSS);
    steering = access.writes(Wheels.STEERING);
    sink = access.writes(Wheels.SINK);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      FlightModel model = models.get(type.get(i));
      double lowest = position.y(i) - model.reach() - Math.abs(velocity.y(i)) * rows.dt();
      if (onGround.get(i) != 0
          || lowest < skyline.ceiling(position.x(i), position.z(i)) + Skyline.CLUTTER) {
        meet(rows, i, model);
      }
    }
  }

  private void meet(Rows rows, int i, FlightModel model) {
    double dt = rows.dt();
    bodies.load(i, body);
    pressWheels(i, model, dt);
    Crash crash = impacts.sweep(model, body, obstacles, rows.tick() * dt, dt);
    if (crash != Crash.NONE) {
      wreck(rows.entity(i), crash, impacts.share * dt);
    } else if (gear.closingSpeed > HARDEST_LANDING) {
      // Wheels that meet a hillside first do not make it a landing.
      wreck(
          rows.entity(i),
          -body.velocity.y > HARDEST_LANDING / 2 ? Crash.HARD_LANDING : Crash.TERRAIN,
          0);
    } else if (gear.touching && onGround.get(i) == 0) {
      long event = commands.send(GroundEvents.TOUCHDOWN);
      commands.set(event, GroundEvents.TOUCHDOWN_AIRCRAFT, rows.entity(i));
      commands.set(event, GroundEvents.TOUCHDOWN_SINK, (float) gear.closingSpeed);
    }
    if (gear.touching && onGround.get(i) == 0) {
      sink.set(i, (float) gear.closingSpeed);
    }
    onGround.set(i, gear.touching ? 1 : 0);
    BodyReader.add(force, i, body.force);
    BodyReader.add(torque, i, body.torque);
  }

  private void pressWheels(int i, FlightModel model, double dt) {
    for (int wheel = 0; wheel < Undercarriage.WHEELS; wheel++) {
      gear.stretchAlong[wheel] = stretchAlong.get(i, wheel);
      gear.stretchAcross[wheel] = stretchAcross.get(i, wheel);
    }
    gear.press(
        model, body, floors, Ramp.limit(pedals.get(i), 1), Ramp.clamp(brakes.get(i), 0, 1), dt);
    for (int wheel = 0; wheel < Undercarriage.WHEELS; wheel++) {
      compression.set(i, wheel, (float) gear.compression[wheel]);
      stretchAlong.set(i, wheel, (float) gear.stretchAlong[wheel]);
      stretchAcross.set(i, wheel, (float) gear.stretchAcross[wheel]);
    }
    steering.set(i, (float) gear.steering);
  }

  /** Stops the aircraft where it strikes, a number of seconds into this tick. */
  private void wreck(long aircraft, Crash crash, double seconds) {
    commands.add(aircraft, Aircraft.CRASHED);
    commands.set(aircraft, Aircraft.CRASH, crash.code());
    commands.set(aircraft, Pose.POSITION, body.position.fma(seconds, body.velocity));
    commands.set(aircraft, Motion.VELOCITY, 0, 0, 0);
    commands.set(aircraft, Motion.SPIN, 0, 0, 0);
    commands.set(aircraft, Aircraft.POWER, 0);
    commands.set(aircraft, Instruments.AIRSPEED, 0);
    commands.set(aircraft, Instruments.CLIMB, 0);
    commands.set(aircraft, Instruments.STALL_WARNING, 0);
    long event = commands.send(GroundEvents.CRASH);
    commands.set(event, GroundEvents.CRASH_AIRCRAFT, aircraft);
    commands.set(event, GroundEvents.CRASH_REASON, crash.code());
    commands.set(event, GroundEvents.CRASH_SPEED, (float) body.velocity.length());
  }
}

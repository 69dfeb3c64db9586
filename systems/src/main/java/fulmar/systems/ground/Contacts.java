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
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.sea.Sea;
import fulmar.systems.weather.Weather;

/** The system that presses wheels on the ground and floats on the water, and finds crashes. */
final class Contacts implements Body {
  /** The gear's position from which it is locked down. */
  private static final double LOCKED = 0.95;

  private static final double IDLE = 0.05;

  private final Undersides undersides;
  private final Skyline skyline;
  private final Commands commands;
  private final BodyReader bodies;
  private final Vec3dField.Reader position;
  private final Vec3Field.Reader velocity;
  private final IntField.Reader type;
  private final FloatField.Reader mass;
  private final FloatField.Reader power;
  private final FloatField.Reader gearPosition;
  private final FloatField.Reader throttle;
  private final FloatField.Reader pedals;
  private final FloatField.Reader brakes;
  private final Vec3Field.Writer force;
  private final Vec3Field.Writer torque;
  private final IntField.Writer onGround;
  private final IntField.Writer onWater;
  private final FloatArrayField.Writer compression;
  private final FloatArrayField.Writer stretchAlong;
  private final FloatArrayField.Writer stretchAcross;
  private final FloatField.Writer steering;
  private final FloatField.Writer rolling;
  private final FloatField.Writer sink;
  private final IntField.Writer arrival;
  private final RigidBody body = new RigidBody();
  private final Undercarriage gear;
  private final Flotation water;
  private final Ropes ropes;
  private final Impacts impacts;

  Contacts(Access access) {
    access.without(Aircraft.CRASHED);
    access.without(Aircraft.CHOCKED);
    undersides = access.resource(Undersides.class);
    skyline = access.resource(Skyline.class);
    Floors floors = access.resource(Floors.class);
    gear = new Undercarriage(access.resource(Weather.class), floors);
    water = new Flotation(access.resource(Sea.class));
    ropes = new Ropes(access);
    impacts = new Impacts(access.resource(Obstacles.class), floors);
    commands = access.commands();
    position = access.reads(Pose.POSITION);
    velocity = access.reads(Motion.VELOCITY);
    bodies =
        new BodyReader(
            position, access.reads(Pose.ORIENTATION), velocity, access.reads(Motion.SPIN));
    type = access.reads(Aircraft.TYPE);
    mass = access.reads(Aircraft.MASS);
    power = access.reads(Aircraft.POWER);
    gearPosition = access.reads(Aircraft.GEAR_POSITION);
    throttle = access.reads(Controls.THROTTLE);
    pedals = access.reads(Controls.YAW);
    brakes = access.reads(Controls.BRAKES);
    force = access.writes(Motion.FORCE);
    torque = access.writes(Motion.TORQUE);
    onGround = access.writes(Instruments.ON_GROUND);
    onWater = access.writes(Instruments.ON_WATER);
    compression = access.writes(Wheels.COMPRESSION);
    stretchAlong = access.writes(Wheels.STRETCH_ALONG);
    stretchAcross = access.writes(Wheels.STRETCH_ACROSS);
    steering = access.writes(Wheels.STEERING);
    rolling = access.writes(Wheels.ROLLING);
    sink = access.writes(Wheels.SINK);
    arrival = access.writes(Wheels.ARRIVAL);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      Underside underside = undersides.get(type.get(i));
      double lowest = position.y(i) - underside.reach - Math.abs(velocity.y(i)) * rows.dt();
      if (onGround.get(i) != 0 || skyline.isAmongClutter(position.x(i), lowest, position.z(i))) {
        meet(rows, i, underside);
      }
    }
  }

  private void meet(Rows rows, int i, Underside underside) {
    double dt = rows.dt();
    double seconds = rows.tick() * dt;
    bodies.load(i, body);
    double down = underside.model.spec().retractable() ? Ramp.clamp(gearPosition.get(i), 0, 1) : 1;
    double raised = underside.raised(down);
    pressWheels(i, underside.model, raised, dt);
    Crash crash = Crash.NONE;
    if (water.sound(underside, body, seconds, dt)) {
      crash = pressFloats(rows, i, underside, underside.seaplane && underside.wheeled ? down : 0);
    }
    boolean moorable = water.wet && underside.seaplane;
    impacts.begin(gear.touching);
    double share = 0;
    boolean docked = ropes.tend(i, underside.model, body, moorable, throttle.get(i), brakes.get(i));
    // A dock's fenders keep what lies there from harm, and what is parked strikes nothing.
    if (!docked && !gear.parked) {
      Crash struck = impacts.sweep(underside, body, raised, water.wet, seconds, dt);
      if (struck != Crash.NONE) {
        crash = struck;
        share = impacts.share;
      }
    }
    if (gear.touching && share == 0 && gear.closingSpeed > hardestLanding(i, underside)) {
      // Wheels that meet a hillside first do not make it a landing.
      boolean landing = -body.velocity.y > gear.closingSpeed / 2;
      crash = landing ? Crash.HARD_LANDING : Crash.TERRAIN;
    }
    Arrival now = bearing(underside, down);
    if (crash != Crash.NONE) {
      Wreckage.make(commands, rows.entity(i), crash, body, share * dt);
    } else if (now != Arrival.NONE) {
      bear(rows.entity(i), i, underside, now);
    }
    onGround.set(i, now == Arrival.NONE ? 0 : 1);
    onWater.set(i, water.wet ? 1 : 0);
    BodyReader.add(force, i, body.force);
    BodyReader.add(torque, i, body.torque);
  }

  /** The legs take the same energy at any mass, but a light aircraft's structure takes no more. */
  private double hardestLanding(int i, Underside underside) {
    return underside.hardestLanding * Math.sqrt(Math.min(underside.model.mass() / mass.get(i), 1));
  }

  private Arrival bearing(Underside underside, double down) {
    if (water.wet) {
      return underside.seaplane ? Arrival.WATER : gear.touching ? Arrival.WHEELS : Arrival.DITCHED;
    }
    if (impacts.scraping && (!underside.wheeled || down < LOCKED)) {
      return Arrival.BELLY;
    }
    return gear.touching ? Arrival.WHEELS : Arrival.NONE;
  }

  private void bear(long aircraft, int i, Underside underside, Arrival now) {
    if (onGround.get(i) == 0) {
      double closing = gear.touching ? gear.closingSpeed : -body.velocity.y;
      sink.set(i, (float) Math.max(0, closing));
      long event = commands.send(GroundEvents.TOUCHDOWN);
      commands.set(event, GroundEvents.TOUCHDOWN_AIRCRAFT, aircraft);
      commands.set(event, GroundEvents.TOUCHDOWN_SINK, sink.get(i));
      commands.set(event, GroundEvents.TOUCHDOWN_ARRIVAL, now.code());
    } else if (now == Arrival.WATER && arrival.get(i) == Arrival.NONE.code()) {
      // It has just been put on a level sea, and the waves are not level.
      commands.set(
          aircraft, Pose.POSITION, position.x(i), position.y(i) + water.plane.y, position.z(i));
    }
    if (now.code() != arrival.get(i) && now != Arrival.WHEELS && !underside.seaplane) {
      int engines = underside.model.airframe().engines().size();
      commands.set(aircraft, Aircraft.FAILED_ENGINES, (1 << engines) - 1);
    }
    arrival.set(i, now.code());
  }

  private Crash pressFloats(Rows rows, int i, Underside underside, double wheels) {
    if (onWater.get(i) != 0 && arrival.get(i) == Arrival.NONE.code()) {
      body.position.y += water.plane.y;
      water.sound(underside, body, rows.tick() * (double) rows.dt(), rows.dt());
    }
    double braking = Ramp.clamp(brakes.get(i), 0, 1);
    water.press(underside, body, Ramp.limit(pedals.get(i), 1), braking, power.get(i), wheels);
    return water.judge(underside, body, wheels, rows.dt());
  }

  private void pressWheels(int i, FlightModel model, double raised, double dt) {
    for (int wheel = 0; wheel < Undercarriage.WHEELS; wheel++) {
      gear.stretchAlong[wheel] = stretchAlong.get(i, wheel);
      gear.stretchAcross[wheel] = stretchAcross.get(i, wheel);
    }
    double braking = Ramp.clamp(brakes.get(i), 0, 1);
    gear.press(
        model, body, raised, Ramp.limit(pedals.get(i), 1), braking, throttle.get(i) < IDLE, dt);
    for (int wheel = 0; wheel < Undercarriage.WHEELS; wheel++) {
      compression.set(i, wheel, (float) gear.compression[wheel]);
      stretchAlong.set(i, wheel, (float) gear.stretchAlong[wheel]);
      stretchAcross.set(i, wheel, (float) gear.stretchAcross[wheel]);
    }
    steering.set(i, (float) gear.steering);
    rolling.set(i, gear.touching ? (float) -gear.over.dot(body.back) : 0);
  }
}

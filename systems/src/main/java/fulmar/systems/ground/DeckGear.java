package fulmar.systems.ground;

import fulmar.assets.airports.Placement;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.BodyReader;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Trig;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** The system that works the carriers' catapults and arresting wires, as {@link Tailhook} says. */
final class DeckGear implements Body {
  // How near a catapult takes an aircraft: metres along and across, radians, and metres a second.
  private static final double REACH_ALONG = 16;
  private static final double REACH_ACROSS = 5;
  private static final double REACH_ANGLE = 0.5;
  private static final double TAXI_SPEED = 6;

  // The throttle from which it is held back, and the power at which it is fired.
  private static final double RUN_UP = 0.3;
  private static final double FULL_POWER = 0.88;

  /** Metres off the track within which it is lined up. */
  private static final double LINED_UP = 0.5;

  // The multiple of the stall speed at which it leaves, and the most metres a second squared.
  private static final double END_SPEED = 1.27;
  private static final double HARDEST_SHOT = 50;

  // Metres a second at which the crew move it, and how quickly it comes to a speed each second.
  private static final double SPOTTING = 1.5;
  private static final double TAUTNESS = 5;

  // A wire: half its length, and the height of the hook at which it is caught, in metres.
  private static final double HALF_WIRE = 15.5;
  private static final double WIRE_HEIGHT = 0.25;

  // It is set to pull with so many metres a second squared, within so many metres of run-out.
  private static final double PULL = 24;
  private static final double SHORTEST_RUN = 20;
  private static final double LONGEST_RUN = 104;

  /** The most metres a second squared that it pulls with. */
  private static final double HARDEST_PULL = 55;

  /** The share of the stall speed above which a run down the landing area is a landing. */
  private static final double LANDING_SPEED = 0.6;

  private final Undersides undersides;
  private final Floors floors;
  private final Wind wind;
  private final Track[] tracks;
  private final Commands commands;
  private final BodyReader bodies;
  private final IntField.Reader type;
  private final IntField.Reader onGround;
  private final FloatField.Reader throttle;
  private final FloatField.Reader brakes;
  private final FloatField.Reader power;
  private final FloatField.Reader mass;
  private final FloatField.Reader flaps;
  private final FloatField.Reader hook;
  private final Vec3Field.Writer force;
  private final Vec3Field.Writer torque;
  private final IntField.Writer state;
  private final IntField.Writer which;
  private final FloatField.Writer goal;
  private final RigidBody body = new RigidBody();
  private final RigidBody aboard = new RigidBody();
  private final Vector3d at = new Vector3d();
  private final Vector3d tip = new Vector3d();
  private final Vector3d scratch = new Vector3d();

  // On the track last boarded: metres a second along it, and radians to the right of it.
  private double speed;
  private double askew;

  DeckGear(Access access) {
    access.without(Aircraft.CRASHED);
    access.without(Aircraft.CHOCKED);
    undersides = access.resource(Undersides.class);
    floors = access.resource(Floors.class);
    wind = access.resource(Wind.class);
    tracks = Track.all(access.resource(Landscape.class));
    commands = access.commands();
    bodies = new BodyReader(access);
    type = access.reads(Aircraft.TYPE);
    onGround = access.reads(Instruments.ON_GROUND);
    throttle = access.reads(Controls.THROTTLE);
    brakes = access.reads(Controls.BRAKES);
    power = access.reads(Aircraft.POWER);
    mass = access.reads(Aircraft.MASS);
    flaps = access.reads(Aircraft.FLAP_POSITION);
    hook = access.reads(Aircraft.HOOK_POSITION);
    force = access.writes(Motion.FORCE);
    torque = access.writes(Motion.TORQUE);
    state = access.writes(Tailhook.STATE);
    which = access.writes(Tailhook.TRACK);
    goal = access.writes(Tailhook.GOAL);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      if (onGround.get(i) == 0 && state.get(i) == Tailhook.FREE) {
        continue;
      }
      FlightModel model = undersides.get(type.get(i)).model;
      if (model.airframe().hook().isPresent()) {
        bodies.load(i, body);
        work(rows, i, model);
      }
    }
  }

  private void work(Rows rows, int i, FlightModel model) {
    for (int track = 0; track < tracks.length && state.get(i) == Tailhook.FREE; track++) {
      which.set(i, track);
      state.set(i, offer(i, model, board(track)));
    }
    if (state.get(i) == Tailhook.FREE) {
      return;
    }
    Track track = board(which.get(i));
    switch (state.get(i)) {
      case Tailhook.HELD -> hold(rows.entity(i), i, model, track);
      case Tailhook.LAUNCHING -> launch(i, model, track);
      case Tailhook.SEEKING -> seek(rows, i, model, track);
      case Tailhook.CAUGHT -> arrest(i, model, track);
      default -> state.set(i, isLanding(model, track) ? Tailhook.BOLTING : Tailhook.FREE);
    }
  }

  private Track board(int index) {
    Track track = tracks[index];
    Frames.board(body, floors.placement(track.airport()), aboard);
    track.measure(at.set(aboard.position));
    speed = track.along(aboard.velocity);
    askew = Trig.wrap(aboard.heading() - track.runway().heading());
    return track;
  }

  private int offer(int i, FlightModel model, Track track) {
    if (!track.wires().isEmpty()) {
      return isLanding(model, track) ? Tailhook.SEEKING : Tailhook.FREE;
    }
    return isOnCatapult() && throttle.get(i) > RUN_UP ? Tailhook.HELD : Tailhook.FREE;
  }

  private boolean isOnCatapult() {
    return Math.abs(at.z) < REACH_ALONG
        && Math.abs(at.x) < REACH_ACROSS
        && at.y > 0
        && Math.abs(askew) < REACH_ANGLE
        && Math.abs(speed) < TAXI_SPEED;
  }

  private boolean isLanding(FlightModel model, Track track) {
    return at.z > 0
        && at.z < track.runway().length()
        && Math.abs(at.x) < HALF_WIRE
        && at.y > 0
        && speed > LANDING_SPEED * model.flapStallSpeed();
  }

  private void hold(long aircraft, int i, FlightModel model, Track track) {
    if (throttle.get(i) <= RUN_UP || !isOnCatapult()) {
      state.set(i, Tailhook.FREE);
      return;
    }
    drive(i, model, track, TAUTNESS * (Ramp.limit(-at.z, SPOTTING) - speed), -at.x);
    boolean linedUp =
        Math.abs(at.x) + Math.abs(askew) * REACH_ALONG < LINED_UP && at.z < REACH_ACROSS;
    if (linedUp && power.get(i) > FULL_POWER && brakes.get(i) < 0.5) {
      Placement ship = floors.placement(track.airport());
      ship.velocityAt(body.position.x, body.position.z, scratch).sub(wind.velocity());
      double headwind = track.along(ship.turnToChart(scratch));
      double stall = model.stallSpeed(flaps.get(i)) * Math.sqrt(mass.get(i) / model.mass());
      goal.set(i, (float) Math.max(END_SPEED * stall - headwind, stall / 2));
      state.set(i, Tailhook.LAUNCHING);
      commands.set(commands.send(GroundEvents.LAUNCH), GroundEvents.LAUNCH_AIRCRAFT, aircraft);
    }
  }

  private void launch(int i, FlightModel model, Track track) {
    double left = track.runway().length() - at.z;
    if (left < 1 || speed > goal.get(i) || Math.abs(at.x) > REACH_ACROSS || at.z < -REACH_ALONG) {
      state.set(i, Tailhook.FREE);
      return;
    }
    double needed = (goal.get(i) * goal.get(i) - speed * speed) / (2 * left);
    drive(i, model, track, Math.min(needed, HARDEST_SHOT), -at.x);
  }

  private void seek(Rows rows, int i, FlightModel model, Track track) {
    Vector3fc end = model.airframe().hook().orElseThrow();
    track.measure(aboard.toWorld(end.x(), end.y(), end.z(), tip).add(aboard.position));
    boolean trailing = hook.get(i) > 0.8 && tip.y < WIRE_HEIGHT && Math.abs(tip.x) < HALF_WIRE;
    for (int wire = 0; wire < track.wires().size() && trailing; wire++) {
      double past = tip.z - track.wires().get(wire);
      // Two ticks' travel, because the hook may have come down in the tick before the wheels.
      if (past >= 0 && past < 2 * speed * rows.dt()) {
        goal.set(
            i, (float) (at.z + Ramp.clamp(speed * speed / (2 * PULL), SHORTEST_RUN, LONGEST_RUN)));
        state.set(i, Tailhook.CAUGHT);
        long event = commands.send(GroundEvents.TRAP);
        commands.set(event, GroundEvents.TRAP_AIRCRAFT, rows.entity(i));
        commands.set(event, GroundEvents.TRAP_WIRE, wire + 1);
        return;
      }
    }
    if (!isLanding(model, track)) {
      state.set(i, Tailhook.FREE);
    } else if (tip.z > track.wires().getLast() + 2 * speed * rows.dt()) {
      state.set(i, Tailhook.BOLTING);
      commands.set(
          commands.send(GroundEvents.BOLTER), GroundEvents.BOLTER_AIRCRAFT, rows.entity(i));
    }
  }

  private void arrest(int i, FlightModel model, Track track) {
    if ((speed < 0.2 && throttle.get(i) <= RUN_UP) || Math.abs(at.x) > 2 * HALF_WIRE) {
      state.set(i, Tailhook.FREE);
      return;
    }
    double needed = speed * speed / (2 * Math.max(goal.get(i) - at.z, 0.5));
    double pull = speed > 2 ? Math.min(needed, HARDEST_PULL) : TAUTNESS * speed;
    // The wire's two halves draw it towards the middle.
    drive(i, model, track, -pull, -at.x * speed / LONGEST_RUN);
  }

  /**
   * Gives it an acceleration along a track, whatever else pushes it, and keeps it straight.
   *
   * @param sideways the metres a second to the right that it should have
   */
  private void drive(int i, FlightModel model, Track track, double along, double sideways) {
    Placement ship = floors.placement(track.airport());
    double across = TAUTNESS * (Ramp.limit(sideways, SPOTTING) - track.across(aboard.velocity));
    scratch.set(
        along * track.east() - across * track.south(),
        0,
        along * track.south() + across * track.east());
    ship.turnToWorld(scratch).mul(mass.get(i));
    force.set(i, (float) scratch.x, force.y(i), (float) scratch.z);
    double swing = Ramp.limit(-2 * askew, REACH_ANGLE) + ship.turnRate() + body.spin.y;
    torque.set(i, torque.x(i), (float) (-model.inertia().y() * TAUTNESS * swing), torque.z(i));
  }
}

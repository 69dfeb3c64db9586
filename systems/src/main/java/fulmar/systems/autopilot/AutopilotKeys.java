package fulmar.systems.autopilot;

import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.IntField;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Input;
import java.util.List;

/** The systems through which the player works the autopilot. */
final class AutopilotKeys {
  // What a full deflection changes each second: radians, metres, and a share of the speed.
  private static final float HEADING_RATE = 0.45f;
  private static final float ALTITUDE_RATE = 45;
  private static final float SPEED_RATE = 0.12f;

  /** Radians by which the held heading may run ahead, so that the turn keeps its direction. */
  private static final double MOST_LEAD = 2.6;

  /** Metres by which the held altitude may run ahead, and the same as a multiple of the speed. */
  private static final float MOST_CLIMB = 1500;

  private static final float MOST_GAIN = 1.5f;

  private AutopilotKeys() {}

  /**
   * Its key engages it for the nearest airport that suits; the key again, or the stick, ends that.
   */
  static Body flight(Access access) {
    access.with(Player.PLAYER);
    access.without(Aircraft.CRASHED);
    var engaged = access.optional(Autopilot.ENGAGED);
    var position = access.reads(Pose.POSITION);
    var onGround = access.reads(Instruments.ON_GROUND);
    var reverse = access.reads(Controls.REVERSE);
    var condition = new Condition(access);
    var input = access.resource(Input.class);
    var wind = access.resource(Wind.class);
    var weather = access.resource(AirMass.class);
    var charted = access.resource(Landscape.class).airports();
    var airports = access.resource(Airports.class);
    var commands = access.commands();
    return rows -> {
      boolean toggled = input.pressed(FlyingActions.AUTOPILOT);
      boolean grabbed = input.pressed(FlyingActions.PITCH) || input.pressed(FlyingActions.ROLL);
      for (int i = 0; i < rows.count(); i++) {
        long aircraft = rows.entity(i);
        if (engaged.has(i) && (toggled || grabbed)) {
          Autopilot.disengage(commands, aircraft);
          handOver(commands, aircraft, reverse.get(i) != 0);
        } else if (toggled) {
          var suitability =
              new Suitability(
                  condition.model(i),
                  condition.performance(i),
                  wind.velocity(),
                  weather.gusts,
                  charted,
                  onGround.get(i) == 0);
          List<Id> nearest = suitability.nearestFirst(airports, position.x(i), position.z(i));
          Autopilot.disengage(commands, aircraft);
          Planning.begin(commands, aircraft, new FlightPlan(nearest, List.of()));
        }
      }
    };
  }

  /** Puts away what the player would not expect to find out. */
  private static void handOver(Commands commands, long aircraft, boolean reversed) {
    commands.set(aircraft, Controls.SPOILERS, 0);
    if (reversed) {
      commands.set(aircraft, Controls.REVERSE, 0);
      commands.set(aircraft, Controls.THROTTLE, 0);
    }
  }

  static Body holds(Access access) {
    access.with(Player.PLAYER);
    access.without(Aircraft.CRASHED);
    var engaged = access.optional(Autopilot.ENGAGED);
    var headingOn = access.lookup(Holds.HEADING_ON);
    var altitudeOn = access.lookup(Holds.ALTITUDE_ON);
    var speedOn = access.lookup(Holds.SPEED_ON);
    var heading = access.reads(Instruments.HEADING);
    var altitude = access.reads(Instruments.ALTITUDE);
    var airspeed = access.reads(Instruments.AIRSPEED);
    var onGround = access.reads(Instruments.ON_GROUND);
    var input = access.resource(Input.class);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        long aircraft = rows.entity(i);
        if (onGround.get(i) != 0) {
          continue;
        }
        boolean turning = input.pressed(HoldActions.HEADING);
        boolean climbing = input.pressed(HoldActions.ALTITUDE);
        boolean speeding = input.pressed(HoldActions.SPEED);
        if (engaged.has(i) && (turning || climbing || speeding)) {
          handOver(commands, aircraft, false);
        }
        if (turning && !release(commands, aircraft, headingOn, Holds.HEADING_ON)) {
          Holds.heading(commands, aircraft, heading.get(i));
        }
        if (climbing && !release(commands, aircraft, altitudeOn, Holds.ALTITUDE_ON)) {
          Holds.altitude(commands, aircraft, altitude.get(i));
        }
        if (speeding && !release(commands, aircraft, speedOn, Holds.SPEED_ON)) {
          Holds.speed(commands, aircraft, airspeed.get(i));
        }
      }
    };
  }

  private static boolean release(
      Commands commands, long aircraft, IntField.Lookup on, IntField field) {
    boolean held = on.has(aircraft) && on.get(aircraft) != 0;
    if (held) {
      commands.set(aircraft, field, 0);
    }
    return held;
  }

  /** The stick and the throttle move what is held. */
  static Body nudge(Access access) {
    access.with(Player.PLAYER);
    var heldHeading = access.writes(Holds.HEADING);
    var heldAltitude = access.writes(Holds.ALTITUDE);
    var heldSpeed = access.writes(Holds.SPEED);
    var heading = access.reads(Instruments.HEADING);
    var altitude = access.reads(Instruments.ALTITUDE);
    var airspeed = access.reads(Instruments.AIRSPEED);
    var input = access.resource(Input.class);
    return rows -> {
      float turn = input.value(FlyingActions.ROLL) * HEADING_RATE * rows.dt();
      float climb = input.value(FlyingActions.PITCH) * ALTITUDE_RATE * rows.dt();
      float gain = input.value(FlyingActions.THROTTLE) * SPEED_RATE * rows.dt();
      for (int i = 0; i < rows.count(); i++) {
        if (turn != 0) {
          double lead = Trig.wrap(heldHeading.get(i) - heading.get(i)) + turn;
          heldHeading.set(i, (float) Holds.compass(heading.get(i) + Ramp.limit(lead, MOST_LEAD)));
        }
        if (climb != 0) {
          heldAltitude.set(
              i, (float) Ramp.clamp(heldAltitude.get(i) + climb, 0, altitude.get(i) + MOST_CLIMB));
        }
        if (gain != 0) {
          heldSpeed.set(
              i,
              (float)
                  Ramp.clamp(
                      heldSpeed.get(i) * (1 + gain),
                      airspeed.get(i) / MOST_GAIN,
                      airspeed.get(i) * MOST_GAIN));
        }
      }
    };
  }
}

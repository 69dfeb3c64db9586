package fulmar.systems.assist;

import fulmar.systems.assist.internal.Craft;
import fulmar.systems.assist.internal.Hands;
import fulmar.systems.flight.internal.Airflow;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;

/**
 * Returns an aircraft to level flight from any attitude, as a pilot is taught to: unstall the wing,
 * roll upright the shorter way, and only then pull.
 */
final class Recovery {
  // How quickly a trainer closes on level, per second.
  private static final double BANK_GAIN = 3;
  private static final double PATH_GAIN = 1.6;

  private static final double LEAST_G = -0.5;
  private static final double MOST_G = 6;

  // Multiples of the stall speed: that it dives for, and between which it is left flying.
  private static final double FLYING = 1.2;
  private static final double SLOWEST = 1.6;
  private static final double FASTEST = 2.6;

  /** Radians of dive that it uses to gain speed. */
  private static final double STEEPEST_DIVE = 0.3;

  // Under so many metres it leaves the aircraft climbing, by up to so many radians.
  private static final double LOW = 60;
  private static final double CLIMB = 0.12;

  // Radians of bank and of path: within which it is level, and within which it is out of danger.
  private static final double LEVEL = 0.02;
  private static final double SAFE = 0.5;

  /** Seconds from the ground at which a manoeuvre is broken off. */
  private static final double URGENT_SECONDS = 2.5;

  /** Metres under which it is broken off in any case. */
  private static final double FLOOR = 20;

  private final Craft craft;
  private final Situation now;

  Recovery(Craft craft, Situation now) {
    this.craft = craft;
    this.now = now;
  }

  boolean isSafe() {
    return Math.abs(craft.body.bank()) < SAFE
        && Math.abs(craft.hands.pathAngle()) < SAFE
        && craft.air.separation == 0;
  }

  /** In a steep dive on its back, a slow roller does better to pull through the vertical. */
  private boolean isQuickerThrough(FlightModel model, double path, double bank, double load) {
    double rolling = (Math.abs(bank) - Math.PI / 2) / model.stability().rollRate();
    double pulling = (Math.PI + 2 * path) * craft.air.airspeed / (load * Atmosphere.GRAVITY);
    return path < -2 * SAFE && pulling < rolling;
  }

  boolean isUrgent() {
    return craft.height + URGENT_SECONDS * Math.min(0, craft.body.velocity.y) < FLOOR;
  }

  /**
   * Works the controls, and returns whether it is level.
   *
   * @param withThrottle whether it also takes the throttle, and leaves it set for level flight
   */
  boolean apply(FlightModel model, boolean withThrottle) {
    Hands hands = craft.hands;
    Airflow air = craft.air;
    double agility = Hands.agility(model);
    double path = hands.pathAngle();
    double bank = craft.body.bank();
    double affordable = hands.steepestPath(model, craft.power, FLYING * now.stall);
    double target =
        Ramp.clamp(affordable, -STEEPEST_DIVE, CLIMB * Ramp.between(craft.height, LOW, LOW / 2));
    double upwards =
        Trig.cos(path) + air.airspeed * PATH_GAIN * agility * (target - path) / Atmosphere.GRAVITY;
    double most = Math.min(MOST_G, model.breed().limitLoad());
    // On its back this pushes out of a dive, and pulls out of a climb.
    double load = Ramp.clamp(Ramp.limit(upwards, most) * Trig.cos(bank), LEAST_G, most);
    boolean through = isQuickerThrough(model, path, bank, most);
    load = through ? most : load;
    craft.pitch = hands.elevatorForLoad(model, air.separation > 0 ? 0 : load);
    // Pointing straight up or down, it has no bank to speak of.
    double upright = through ? 0 : Ramp.between(Math.abs(craft.body.back.y), 1, 0.97);
    craft.roll = hands.aileronForRoll(model, -BANK_GAIN * agility * bank * upright);
    craft.yaw = hands.rudderFor(model, 0);
    if (withThrottle) {
      double speed = Ramp.clamp(air.indicated, SLOWEST * now.stall, FASTEST * now.stall);
      now.lever =
          air.indicated < FLYING * now.stall ? 1 : hands.throttleFor(model, speed, Trig.sin(path));
      craft.throttle = now.lever;
    }
    return Math.abs(bank) < 2 * LEVEL
        && Math.abs(path - target) < LEVEL
        && air.indicated > now.stall
        && !air.nearStall;
  }
}

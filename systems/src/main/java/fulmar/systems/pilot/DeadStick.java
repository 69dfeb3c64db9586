package fulmar.systems.pilot;

import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.Ramp;
import org.joml.Vector2d;

/**
 * Glides to a runway with every engine failed. It pitches for speed, turns in at once, and spends
 * spare height on the spoilers only when the runway is ahead.
 */
final class DeadStick {
  /** The multiple of the stall speed that it keeps. */
  private static final double SPEED = 1.4;

  // Radians: of the descent that keeps that speed, and by which each share of extra speed lifts it.
  private static final double GLIDE = 0.06;
  private static final double TRADE = 0.6;

  // Slopes to the runway: with height to spare even with the gear down, and with just enough.
  private static final double SPARE = 0.12;
  private static final double ENOUGH = 0.11;

  /** Radians of bank within which the wings are level. */
  private static final double LEVEL = 0.35;

  /** Seconds from the runway within which the assists are left to finish. */
  private static final double LAST_SECONDS = 25;

  private final Sight sight;
  private final Grip grip;
  private final Airwork airwork;

  DeadStick(Sight sight, Grip grip, Airwork airwork) {
    this.sight = sight;
    this.grip = grip;
    this.airwork = airwork;
  }

  /** Whether the aircraft had engines, and has lost them all. */
  boolean isNeeded() {
    int failed = sight.world.get(sight.aircraft, Aircraft.FAILED_ENGINES);
    return failed != 0 && sight.model.powerplant().sound(failed) == 0;
  }

  /** Takes the metres to the aiming point, to the right and above, and the radians askew. */
  void fly(double toGo, double across, double height, double askew) {
    grip.throttle(0);
    boolean lined = Math.abs(askew) < 0.15 && Math.abs(across) < 20 + toGo / 20;
    if (lined && toGo < LAST_SECONDS * sight.groundSpeed) {
      return;
    }
    airwork.close(across, sight.track - askew, Airwork.EASY_BANK);
    double fast = sight.airspeed / (SPEED * sight.model.cleanStallSpeed()) - 1;
    // Spoilers that are out stay so for a while, and do not come out in a turn, where they stall
    // it.
    boolean out = sight.get(Aircraft.SPOILER_POSITION) > 0;
    boolean high =
        Math.abs(askew) < 1
            && Math.abs(sight.body.bank()) < LEVEL
            && height > (out ? ENOUGH : SPARE) * Vector2d.length(toGo, across);
    grip.climb(Ramp.clamp(TRADE * fast - (high ? 2 : 1) * GLIDE, -3 * GLIDE, high ? -GLIDE : 0));
    if (high) {
      grip.hold(FlyingActions.BRAKES, 1);
    }
  }
}

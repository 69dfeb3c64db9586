package fulmar.systems.hud;

import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;

/** One line that says what to do next, when there is something to say. */
final class Guide {
  /** The usual speed for raising the nose, over the stall speed. */
  private static final float ROTATE_OVER_STALL = 1.1f;

  private static final float TAKE_OFF_THROTTLE = 0.95f;
  private static final float IDLE_THROTTLE = 0.05f;
  private static final float TAXI_SPEED_M_S = 4;

  /** Above this a hop has become a flight, and the next time on the ground is a landing. */
  private static final float FLOWN_HEIGHT_M = 15;

  private boolean flown;

  /** The translation key of the advice for this frame, or the empty string. */
  String advise(Readings readings) {
    if (readings.crashed() || (readings.onGround && readings.groundSpeed < TAXI_SPEED_M_S)) {
      flown = false;
    } else if (readings.heightAboveGround > FLOWN_HEIGHT_M) {
      flown = true;
    }
    if (readings.crashed()) {
      return "";
    } else if (readings.autopilot) {
      return "hint.autopilot";
    } else if (!readings.onGround) {
      return readings.stalling ? "hint.stall" : "";
    } else if (readings.throttle < TAKE_OFF_THROTTLE) {
      return !flown
          ? "hint.throttle"
          : readings.throttle > IDLE_THROTTLE ? "hint.idle" : "hint.brake";
    } else if (readings.brakes > 0.5f) {
      return "hint.release-brakes";
    }
    return readings.airspeed < rotateSpeed(readings) ? "hint.roll" : "hint.rotate";
  }

  void draw(Canvas canvas, Readings readings) {
    String hint = advise(readings);
    if (!hint.isEmpty()) {
      float y = -Theme.MARGIN - (Notices.hasBadge(readings) ? 148 : 100);
      canvas.at(Anchor.BOTTOM).align(Align.CENTRE).size(24).box(660, 1).plate(Theme.GLASS);
      canvas.arg(rotateSpeed(readings) * Gauges.KNOTS_PER_M_S).text(hint, 0, y);
    }
  }

  private static float rotateSpeed(Readings readings) {
    return readings.stallSpeed * ROTATE_OVER_STALL;
  }
}

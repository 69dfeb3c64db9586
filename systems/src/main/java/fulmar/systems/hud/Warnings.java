package fulmar.systems.hud;

import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;

/** The one most urgent warning, above the middle of the screen. */
final class Warnings {
  /** Well under the three flashes a second that can bring on a seizure. */
  private static final float PULSES_PER_SECOND = 1.5f;

  // A dive that is worth a warning: metres a second, and seconds from the ground.
  private static final float DIVING = 12;
  private static final float DIVE_SECONDS = 4;

  /** Metres under which a slow descent needs the gear right. */
  private static final float GEAR_HEIGHT = 50;

  /** The multiple of the approach speed under which a descent is slow. */
  private static final float SLOW = 1.35f;

  private Warnings() {}

  /** Tells whether it is about to come down with the gear wrong. A landplane ditches with it up. */
  static boolean isGearWanted(Readings readings) {
    boolean ditching = readings.overWater && !readings.seaplane && !readings.landing;
    boolean handled = readings.isArcade() && readings.landing && readings.seaplane;
    return readings.isGearWrong()
        && !ditching
        && !handled
        && readings.heightAboveGround < GEAR_HEIGHT
        && readings.climb < -0.5f
        && readings.airspeed < SLOW * readings.approachSpeed();
  }

  static void draw(Canvas canvas, Readings readings, double seconds) {
    if (readings.onGround) {
      return;
    }
    if (-readings.climb > Math.max(DIVING, readings.heightAboveGround / DIVE_SECONDS)) {
      banner(canvas, "hud.pull-up", seconds);
    } else if (readings.stalling && readings.mode != Assistance.MANOEUVRE) {
      banner(canvas, "hud.stall", seconds);
    } else if (!readings.autopilot && isGearWanted(readings)) {
      banner(canvas, "hud.gear", seconds);
    }
  }

  private static void banner(Canvas canvas, String key, double seconds) {
    float pulse = 0.82f + 0.18f * (float) Math.cos(seconds * PULSES_PER_SECOND * Math.TAU);
    canvas.at(Anchor.CENTRE).colour(Theme.DANGER, pulse).rectangle(-145, -250, 290, 68, 14);
    canvas.colour(Theme.TEXT).triangle(-125, -200, -85, -200, -105, -235);
    canvas.bold(true).align(Align.CENTRE).size(38).box(200, 1).text(key, 26, -216);
    canvas.colour(Theme.DANGER).size(22).text("hud.warning-sign", -105, -212);
  }
}

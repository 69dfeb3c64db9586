package fulmar.systems.hud;

import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Theme;

/** The one most urgent warning, above the middle of the screen. It pulses as time passes. */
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

  /** Its top, unless other banners reach lower. */
  private static final float TOP = 272;

  private static final float HEIGHT = 64;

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

  static void draw(Canvas canvas, Overlay overlay, Readings readings, double seconds) {
    float y = Math.max(TOP, overlay.banner(0)) + HEIGHT / 2;
    if (readings.onGround) {
      return;
    }
    if (-readings.climb > Math.max(DIVING, readings.heightAboveGround / DIVE_SECONDS)) {
      banner(canvas, readings, "hud.pull-up", y, seconds);
    } else if (readings.stalling && readings.mode != Assistance.MANOEUVRE) {
      banner(canvas, readings, "hud.stall", y, seconds);
    } else if (!readings.autopilot && isGearWanted(readings)) {
      banner(canvas, readings, "hud.gear", y, seconds);
    }
  }

  private static void banner(
      Canvas canvas, Readings readings, String key, float y, double seconds) {
    float pulse = 0.82f + 0.18f * (float) Math.cos(seconds * PULSES_PER_SECOND * Math.TAU);
    canvas.at(Anchor.TOP).colour(readings.palette.danger(), pulse);
    canvas.rectangle(-160, y - HEIGHT / 2, 320, HEIGHT, 14);
    canvas.colour(Theme.TEXT).icon(Icon.WARNING, -120, y, 42);
    canvas.bold(true).align(Align.CENTRE).size(36).box(230, 1).text(key, 26, y);
  }
}

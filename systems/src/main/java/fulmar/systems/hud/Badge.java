package fulmar.systems.hud;

import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;

/** Says who is flying, above the compass, unless it is the player alone. */
final class Badge {
  private static final float Y = -Theme.MARGIN - 88;
  private static final float HOLD_WIDTH = 136;
  private static final float HOLD_PITCH = 144;
  private static final float HEIGHT = 34;

  private Badge() {}

  static boolean isShown(Readings readings) {
    return readings.autopilot || readings.mode == Assistance.RECOVERING || holds(readings) > 0;
  }

  static void draw(Canvas canvas, Readings readings) {
    canvas.at(Anchor.BOTTOM).align(Align.CENTRE).bold(true).size(19).colour(Theme.INK);
    if (readings.autopilot) {
      canvas.plate(Theme.ACCENT).arg(readings.phase.translationKey()).text("hud.autopilot", 0, Y);
      return;
    }
    if (readings.mode == Assistance.RECOVERING) {
      canvas.plate(Theme.CAUTION).text("hud.recovering", 0, Y);
      return;
    }
    float x = -(holds(readings) - 1) * HOLD_PITCH / 2;
    // Pilots call north 360, never 000.
    float degrees = Math.floorMod(Math.round(Math.toDegrees(readings.heldHeading)) - 1, 360) + 1;
    x = hold(canvas, x, "hud.held-speed", readings.heldSpeed * Gauges.KNOTS_PER_M_S, Theme.ACCENT);
    x =
        hold(
            canvas,
            x,
            "hud.held-heading",
            Float.isNaN(readings.heldHeading) ? Float.NaN : degrees,
            Theme.ACCENT);
    float feet = 10 * (float) Math.rint(readings.heldAltitude * Gauges.FEET_PER_METRE / 10);
    hold(
        canvas,
        x,
        readings.avoiding ? "hud.terrain" : "hud.held-altitude",
        feet,
        readings.avoiding ? Theme.CAUTION : Theme.ACCENT);
  }

  /** Draws a hold if it is on, and returns where the next goes. */
  private static float hold(Canvas canvas, float x, String key, float value, int rgba) {
    if (Float.isNaN(value)) {
      return x;
    }
    canvas
        .colour(rgba)
        .rectangle(x - HOLD_WIDTH / 2, Y - HEIGHT / 2, HOLD_WIDTH, HEIGHT, HEIGHT / 2);
    canvas.colour(Theme.INK).box(HOLD_WIDTH - 12, 1).arg(value).text(key, x, Y);
    return x + HOLD_PITCH;
  }

  private static int holds(Readings readings) {
    return (Float.isNaN(readings.heldHeading) ? 0 : 1)
        + (Float.isNaN(readings.heldAltitude) ? 0 : 1)
        + (Float.isNaN(readings.heldSpeed) ? 0 : 1);
  }
}

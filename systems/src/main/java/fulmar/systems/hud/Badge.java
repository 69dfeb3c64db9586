package fulmar.systems.hud;

import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;

/** Says who is flying, under the compass, unless it is the player alone. */
final class Badge {
  private static final float HOLD_WIDTH = 150;
  private static final float HOLD_PITCH = 156;
  private static final float HEIGHT = 32;

  /** A held altitude is shown in steps of so many feet or metres. */
  private static final double ALTITUDE_STEP = 10;

  private Badge() {}

  static void draw(Canvas canvas, Readings readings, boolean underCompass) {
    float y = (underCompass ? Compass.BOTTOM + 12 : Theme.MARGIN) + HEIGHT / 2;
    int good = readings.palette.good();
    canvas.at(Anchor.TOP).align(Align.CENTRE).bold(true).size(17).box(420, 1).colour(Theme.INK);
    if (readings.autopilot) {
      canvas.plate(good).arg(readings.phase.translationKey()).text("hud.autopilot", 0, y);
      return;
    }
    if (readings.mode == Assistance.RECOVERING) {
      canvas.plate(readings.palette.caution()).text("hud.recovering", 0, y);
      return;
    }
    Units units = readings.units;
    float x = -(holds(readings) - 1) * HOLD_PITCH / 2;
    if (!Float.isNaN(readings.heldSpeed)) {
      x = hold(units.speed(canvas, readings.heldSpeed), x, y, "hud.held-speed", good);
    }
    if (!Float.isNaN(readings.heldHeading)) {
      x = hold(canvas.arg(Compass.degrees(readings.heldHeading)), x, y, "hud.held-heading", good);
    }
    if (!Float.isNaN(readings.heldAltitude)) {
      double step = ALTITUDE_STEP / units.height(1);
      units.height(canvas, step * Math.rint(readings.heldAltitude / step));
      String key = readings.avoiding ? "hud.terrain" : "hud.held-altitude";
      hold(canvas, x, y, key, readings.avoiding ? readings.palette.caution() : good);
    }
  }

  /** Draws a hold whose argument has been given, and returns where the next goes. */
  private static float hold(Canvas canvas, float x, float y, String key, int rgba) {
    canvas.colour(rgba);
    canvas.rectangle(x - HOLD_WIDTH / 2, y - HEIGHT / 2, HOLD_WIDTH, HEIGHT, HEIGHT / 2);
    canvas.colour(Theme.INK).box(HOLD_WIDTH - 16, 1).text(key, x, y);
    return x + HOLD_PITCH;
  }

  private static int holds(Readings readings) {
    return (Float.isNaN(readings.heldHeading) ? 0 : 1)
        + (Float.isNaN(readings.heldAltitude) ? 0 : 1)
        + (Float.isNaN(readings.heldSpeed) ? 0 : 1);
  }
}

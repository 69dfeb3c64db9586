package fulmar.systems.hud;

import fulmar.systems.assist.AssistLevel;
import fulmar.systems.cabin.Lapse;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;

/** The lamps that stack above the cards, each only while something is not as it usually is. */
final class Lamps {
  private static final float WIDTH = 196;
  private static final float HEIGHT = 28;
  private static final float PITCH = 33;

  /** From the HUD's edge to the inner side of a stack. */
  static final float REACH = 2 * Gauges.DIAL + Panels.GAP + WIDTH;

  /** What a stack gives up on its outer side to the touch controls. */
  private static final float TOUCH_ROOM = 34;

  private Lamps() {}

  private static float width(Readings readings) {
    return WIDTH - (readings.touched ? TOUCH_ROOM : 0);
  }

  /** Without the cards, only what needs attention is shown. */
  static void draw(Canvas canvas, Readings readings, boolean overCards) {
    boolean overDials = overCards && !readings.indoors;
    float outer = overDials ? Panels.outer(canvas, readings) : Overlay.side(canvas);
    outer -= WIDTH - width(readings);
    float top = -Theme.MARGIN - (overCards ? Panels.HEIGHT : 0);
    if (!overDials) {
      top -= Gauges.PLAIN_HEIGHT + (overCards ? Panels.GAP : 0);
    }
    canvas.at(Anchor.BOTTOM).align(Align.CENTRE).bold(true).size(16).box(width(readings) - 12, 1);
    cabin(
        canvas,
        readings,
        -outer,
        overCards ? levers(canvas, readings, -outer, top) : top,
        overCards);
    faults(canvas, readings, outer - width(readings), top);
  }

  private static float levers(Canvas canvas, Readings readings, float left, float top) {
    Palette palette = readings.palette;
    if (readings.level == AssistLevel.REALISTIC && Math.abs(readings.trim) > Panels.TRACE) {
      canvas.arg(100 * Math.abs(readings.trim));
      top =
          lamp(canvas, readings, left, top, readings.trim > 0 ? "hud.trim-up" : "hud.trim-down", 0);
    }
    if (readings.spoilers > Panels.TRACE) {
      top = lamp(canvas, readings, left, top, "hud.spoilers", palette.good());
    }
    if (readings.hook > Panels.TRACE) {
      int colour = readings.hook == 1 ? palette.good() : palette.caution();
      top = lamp(canvas, readings, left, top, "hud.hook", colour);
    }
    return top;
  }

  private static void cabin(Canvas canvas, Readings readings, float left, float top, boolean all) {
    for (int i = 0; i < Lapse.ALL.size(); i++) {
      Lapse lapse = Lapse.ALL.get(i);
      String key =
          switch (lapse) {
            case LIGHTS -> readings.lights ? "" : "hud.lights-off";
            case DOORS -> readings.doors > Panels.TRACE ? "hud.doors-open" : "";
            case BELTS -> readings.belts ? "" : "hud.belts-off";
          };
      boolean urgent = lapse.isIn(readings.lapsing);
      if (!key.isEmpty() && (all || urgent)) {
        top = lamp(canvas, readings, left, top, key, urgent ? readings.palette.caution() : 0);
      }
    }
  }

  /** Crews count engines from the left. An airframe lists them from the middle, in pairs. */
  private static int fromLeft(int index, int count) {
    int paired = index - count % 2;
    if (paired < 0) {
      return count / 2 + 1;
    }
    return paired % 2 == 0 ? count / 2 - paired / 2 : (count + 1) / 2 + 1 + paired / 2;
  }

  private static void faults(Canvas canvas, Readings readings, float left, float top) {
    Palette palette = readings.palette;
    int failed = Integer.bitCount(readings.failedEngines);
    if (failed > 0) {
      int first = Integer.numberOfTrailingZeros(readings.failedEngines);
      canvas.arg(failed > 1 ? failed : fromLeft(first, readings.engines));
      String several = failed > 1 ? "hud.engines-out" : "hud.engine-out";
      String key = readings.engines == 1 ? "hud.engine-failed" : several;
      top = lamp(canvas, readings, left, top, key, palette.danger());
    }
    if (readings.engines > 0 && readings.fuel <= 0) {
      top = lamp(canvas, readings, left, top, "hud.no-fuel", palette.danger());
    } else if (readings.engines > 0 && readings.fuel < Panels.LOW_FUEL) {
      top = lamp(canvas, readings, left, top, "hud.low-fuel", palette.caution());
    }
    if (readings.engines > 0 && !readings.ignition) {
      top = lamp(canvas, readings, left, top, "hud.engines-off", 0);
    }
    if (readings.ice > Panels.TRACE) {
      lamp(canvas.arg(100 * readings.ice), readings, left, top, "hud.ice", palette.caution());
    }
  }

  /** Stacks a lamp of a colour, or a dark one for 0, on what lies below. Returns its top. */
  private static float lamp(
      Canvas canvas, Readings readings, float left, float below, String key, int rgba) {
    float top = below - PITCH;
    canvas.colour(rgba == 0 ? Theme.GLASS : rgba).rectangle(left, top, width(readings), HEIGHT, 9);
    canvas.colour(rgba == 0 || rgba == readings.palette.danger() ? Theme.TEXT : Theme.INK);
    canvas.text(key, left + width(readings) / 2, top + HEIGHT / 2);
    return top;
  }
}

package fulmar.systems.hud;

import fulmar.systems.cabin.Lapse;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;

/**
 * The panels beside the dials: levers on the left, and climb, fuel and comfort on the right. Above
 * each, a lamp shows only for what is not as it usually is.
 */
final class Panels {
  private static final float WIDTH = 272;
  private static final float HEIGHT = 156;
  private static final float INSET = Theme.MARGIN + 2 * Gauges.DIAL + 14;
  private static final float TOP = -Theme.MARGIN - HEIGHT;
  private static final float PADDING = 18;
  private static final float INNER = WIDTH - 2 * PADDING;
  private static final float LAMP_HEIGHT = 30;
  private static final float LAMP_PITCH = 37;
  private static final float WIDE_LAMP = 128;
  private static final float GAP = 8;
  private static final float BAR = 112;
  private static final float NOTICE_WIDTH = 196;

  /** Climb is shown in steps of this size, so that its last digit is not a blur. */
  private static final int CLIMB_STEP_FEET_PER_MINUTE = 10;

  // The shares of the fuel and of the comfort under which their bars change colour.
  private static final float LOW_FUEL = 0.12f;
  private static final float UNEASY = 0.6f;

  /** The least of a part's travel, or of ice, that shows. */
  private static final float TRACE = 0.02f;

  private Panels() {}

  static void draw(Canvas canvas, Readings readings) {
    levers(canvas.at(Anchor.BOTTOM_LEFT), readings);
    drag(canvas.at(Anchor.BOTTOM_LEFT), readings);
    heights(canvas.at(Anchor.BOTTOM_RIGHT), readings);
    faults(canvas.at(Anchor.BOTTOM_RIGHT), readings);
  }

  private static void levers(Canvas canvas, Readings readings) {
    float left = INSET + PADDING;
    canvas.colour(Theme.GLASS).rectangle(INSET, TOP, WIDTH, HEIGHT, Theme.RADIUS);
    float throttle = readings.engines == 0 ? 0 : readings.throttle;
    row(
        canvas,
        left,
        TOP + 26,
        readings.reverse ? "hud.reverse" : "hud.throttle",
        "hud.percent",
        throttle * 100);
    int colour = readings.reverse ? Theme.CAUTION : Theme.ACCENT;
    canvas.colour(Theme.TRACK).rectangle(left, TOP + 46, INNER, 8, 4);
    // What the assists add is paler than what the player has set.
    canvas.colour(colour, 0.45f).rectangle(left, TOP + 46, INNER * throttle, 8, 4);
    float own =
        readings.autopilot || !Float.isNaN(readings.heldSpeed)
            ? throttle
            : Math.min(throttle, readings.lever);
    canvas.colour(colour).rectangle(left, TOP + 46, INNER * own, 8, 4);

    float top = TOP + 70;
    float narrow = INNER - WIDE_LAMP - GAP;
    boolean flapsOut = readings.flaps > 0.005f;
    lamp(
        canvas.arg(readings.flaps * 100),
        left,
        top,
        WIDE_LAMP,
        flapsOut ? "hud.flaps" : "hud.flaps-up",
        flapsOut ? Theme.ACCENT : 0);
    lamp(
        canvas,
        left + WIDE_LAMP + GAP,
        top,
        narrow,
        "hud.brakes",
        readings.brakes > 0.05f ? Theme.CAUTION : 0);
    top += LAMP_PITCH;
    if (readings.retractable) {
      int light = readings.gear == 1 ? Theme.ACCENT : readings.gear == 0 ? 0 : Theme.CAUTION;
      lamp(
          canvas,
          left,
          top,
          WIDE_LAMP,
          readings.gearLever || readings.gear == 1 ? "hud.gear-down" : "hud.gear-up",
          light);
    }
    float trimWidth = readings.retractable ? narrow : INNER;
    trim(canvas, left + INNER - trimWidth, top, trimWidth, readings.trim);
  }

  /** A scale like a trim wheel's, with nose up to the right. */
  private static void trim(Canvas canvas, float left, float top, float width, float trim) {
    canvas.colour(Theme.TRACK, 0.55f).rectangle(left, top, width, LAMP_HEIGHT, 9);
    float middle = left + width / 2;
    canvas.colour(Theme.LABEL, 0.85f).align(Align.CENTRE).bold(true).size(13).box(width - 8, 1);
    canvas.text("hud.trim", middle, top + 10);
    float reach = width / 2 - 12;
    canvas.colour(Theme.TRACK).rectangle(middle - reach, top + 21, 2 * reach, 3, 1.5f);
    canvas.colour(Theme.LABEL, 0.7f).rectangle(middle - 1, top + 19, 2, 7, 1);
    canvas
        .colour(Theme.TEXT)
        .arc(middle + reach * Math.clamp(trim, -1, 1), top + 22.5f, 0, 8, 0, 0);
  }

  private static void drag(Canvas canvas, Readings readings) {
    float top = notice(canvas, INSET, TOP, readings.spoilers > TRACE, "hud.spoilers", Theme.ACCENT);
    notice(
        canvas,
        INSET,
        top,
        readings.hook > TRACE,
        "hud.hook",
        readings.hook == 1 ? Theme.ACCENT : Theme.CAUTION);
  }

  private static void heights(Canvas canvas, Readings readings) {
    float left = -INSET - WIDTH + PADDING;
    canvas.colour(Theme.GLASS).rectangle(-INSET - WIDTH, TOP, WIDTH, HEIGHT, Theme.RADIUS);
    int climb =
        Math.round(Gauges.feetPerMinute(readings) / CLIMB_STEP_FEET_PER_MINUTE)
            * CLIMB_STEP_FEET_PER_MINUTE;
    row(canvas, left, TOP + 26, "hud.climb", climb > 0 ? "hud.rising" : "hud.sinking", climb);
    float feet = Math.max(0, readings.heightAboveGround) * Gauges.FEET_PER_METRE;
    row(canvas, left, TOP + 59, "hud.height", "hud.height-feet", feet);
    canvas.colour(Theme.TRACK).rectangle(left, TOP + 82, INNER, 1.5f, 0);
    if (readings.engines > 0) {
      bar(canvas, left, TOP + 104, "hud.fuel", readings.fuel, readings.fuel < LOW_FUEL);
    }
    bar(
        canvas,
        left,
        TOP + (readings.engines > 0 ? 132 : 118),
        "hud.comfort",
        readings.comfort,
        readings.comfort < UNEASY);
  }

  private static void faults(Canvas canvas, Readings readings) {
    float left = -INSET - NOTICE_WIDTH;
    float top = TOP;
    if (readings.engines > 0 && !readings.crashed()) {
      int failed = Integer.bitCount(readings.failedEngines);
      if (failed > 0) {
        canvas.arg(failed > 1 ? failed : Integer.numberOfTrailingZeros(readings.failedEngines) + 1);
        String key =
            readings.engines == 1
                ? "hud.engine-failed"
                : failed > 1 ? "hud.engines-out" : "hud.engine-out";
        top = notice(canvas, left, top, true, key, Theme.DANGER);
      }
      top =
          notice(
              canvas,
              left,
              top,
              readings.fuel < LOW_FUEL,
              readings.fuel > 0 ? "hud.low-fuel" : "hud.no-fuel",
              readings.fuel > 0 ? Theme.CAUTION : Theme.DANGER);
      top = notice(canvas, left, top, !readings.ignition, "hud.engines-off", 0);
    }
    if (readings.ice > TRACE) {
      top = notice(canvas.arg(100 * readings.ice), left, top, true, "hud.ice", Theme.CAUTION);
    }
    top =
        notice(
            canvas,
            left,
            top,
            readings.doors > TRACE,
            "hud.doors-open",
            urgency(Lapse.DOORS, readings));
    top =
        notice(canvas, left, top, !readings.belts, "hud.belts-off", urgency(Lapse.BELTS, readings));
    notice(canvas, left, top, !readings.lights, "hud.lights-off", urgency(Lapse.LIGHTS, readings));
  }

  private static int urgency(Lapse lapse, Readings readings) {
    return lapse.isIn(readings.lapsing) ? Theme.CAUTION : 0;
  }

  /** Stacks a lamp on what lies below, if it is shown, and returns the stack's top. */
  private static float notice(
      Canvas canvas, float left, float below, boolean shown, String key, int rgba) {
    if (!shown) {
      return below;
    }
    float top = below - LAMP_PITCH;
    canvas
        .colour(rgba == 0 ? Theme.GLASS : rgba)
        .rectangle(left, top, NOTICE_WIDTH, LAMP_HEIGHT, 9);
    legend(
        canvas.colour(rgba == 0 || rgba == Theme.DANGER ? Theme.TEXT : Theme.INK),
        left,
        top,
        NOTICE_WIDTH,
        key);
    return top;
  }

  /** Draws a lamp that is lit in a colour, or dark for 0. */
  private static void lamp(
      Canvas canvas, float left, float top, float width, String key, int rgba) {
    canvas
        .colour(rgba == 0 ? Theme.TRACK : rgba, rgba == 0 ? 0.55f : 1)
        .rectangle(left, top, width, LAMP_HEIGHT, 9);
    legend(
        canvas.colour(rgba == 0 ? Theme.LABEL : Theme.INK, rgba == 0 ? 0.85f : 1),
        left,
        top,
        width,
        key);
  }

  private static void legend(Canvas canvas, float left, float top, float width, String key) {
    canvas.align(Align.CENTRE).bold(true).size(Theme.LABEL_SIZE).box(width - 8, 1);
    canvas.text(key, left + width / 2, top + LAMP_HEIGHT / 2);
  }

  private static void bar(
      Canvas canvas, float left, float y, String name, float share, boolean low) {
    canvas.box(INNER - BAR, 1).align(Align.LEFT).bold(false).size(Theme.LABEL_SIZE);
    canvas.colour(Theme.LABEL).text(name, left, y);
    canvas.colour(Theme.TRACK).rectangle(left + INNER - BAR, y - 4, BAR, 8, 4);
    canvas
        .colour(low ? Theme.CAUTION : Theme.ACCENT)
        .rectangle(left + INNER - BAR, y - 4, BAR * share, 8, 4);
  }

  private static void row(
      Canvas canvas, float left, float y, String name, String format, float value) {
    canvas.box(INNER, 1).align(Align.LEFT).bold(false).size(Theme.LABEL_SIZE);
    canvas.colour(Theme.LABEL).text(name, left, y);
    canvas.align(Align.RIGHT).bold(true).size(22).colour(Theme.TEXT);
    canvas.arg(value).text(format, left + INNER, y);
  }
}

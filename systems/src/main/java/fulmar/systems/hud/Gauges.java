package fulmar.systems.hud;

import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;

/** The two bottom corners: speed and levers on the left, height and climb on the right. */
final class Gauges {
  static final float KNOTS_PER_M_S = 3600f / 1852;
  private static final float FEET_PER_METRE = 1 / 0.3048f;

  private static final float DIAL = 108;
  private static final float DIAL_INSET = Theme.MARGIN + DIAL;
  private static final float SCALE = DIAL - 13;
  private static final float SCALE_STROKE = 7;
  private static final float SWEEP = (float) Math.toRadians(270);

  /** The speed scale ends at about this multiple of the cruise, on a whole step. */
  private static final float TOP_SPEED_OVER_CRUISE = 1.3f;

  private static final int SPEED_STEP_KNOTS = 20;
  private static final float FULL_CLIMB_FEET_PER_MINUTE = 2000;
  private static final int CLIMB_STEPS = 8;

  /** Climb is shown in steps of this size, so that its last digit is not a blur. */
  private static final int CLIMB_STEP_FEET_PER_MINUTE = 10;

  private static final float PANEL_WIDTH = 272;
  private static final float PANEL_HEIGHT = 122;
  private static final float PANEL_INSET = Theme.MARGIN + 2 * DIAL + 14;
  private static final float PANEL_TOP = -Theme.MARGIN - PANEL_HEIGHT;
  private static final float PADDING = 20;
  private static final float INNER_WIDTH = PANEL_WIDTH - 2 * PADDING;

  private Gauges() {}

  static void draw(Canvas canvas, Readings readings) {
    speed(canvas.at(Anchor.BOTTOM_LEFT), readings);
    levers(canvas.at(Anchor.BOTTOM_LEFT), readings);
    altitude(canvas.at(Anchor.BOTTOM_RIGHT), readings);
    heights(canvas.at(Anchor.BOTTOM_RIGHT), readings);
  }

  private static void speed(Canvas canvas, Readings readings) {
    float x = DIAL_INSET;
    float y = -DIAL_INSET;
    float topKnots = readings.cruiseSpeed * TOP_SPEED_OVER_CRUISE * KNOTS_PER_M_S;
    int steps = Math.max(1, (int) Math.ceil(topKnots / SPEED_STEP_KNOTS));
    float perSpeed = SWEEP * KNOTS_PER_M_S / (steps * SPEED_STEP_KNOTS);
    float start = -SWEEP / 2;
    face(canvas, x, y, start, steps);
    canvas.colour(Theme.DANGER).arc(x, y, SCALE - 10, 3, start, readings.stallSpeed * perSpeed);
    float sweep = Math.clamp(readings.airspeed * perSpeed, 0, SWEEP);
    pointer(canvas, x, y, start, sweep, readings.stalling ? Theme.DANGER : Theme.ACCENT);
    readout(canvas, x, y, readings.airspeed * KNOTS_PER_M_S, "hud.knots", "hud.speed");
  }

  /** The ring shows climb as on a real variometer: level at nine o'clock, and up is up. */
  private static void altitude(Canvas canvas, Readings readings) {
    float x = -DIAL_INSET;
    float y = -DIAL_INSET;
    float level = (float) -Math.PI / 2;
    float share = Math.clamp(feetPerMinute(readings) / FULL_CLIMB_FEET_PER_MINUTE, -1, 1);
    face(canvas, x, y, level - SWEEP / 2, CLIMB_STEPS);
    pointer(canvas, x, y, level, share * SWEEP / 2, share < 0 ? Theme.CAUTION : Theme.ACCENT);
    readout(canvas, x, y, readings.altitude * FEET_PER_METRE, "hud.feet", "hud.altitude");
  }

  private static void face(Canvas canvas, float x, float y, float start, int steps) {
    canvas.colour(Theme.GLASS).disc(x, y, DIAL);
    canvas.colour(Theme.TRACK).arc(x, y, SCALE, SCALE_STROKE, start, SWEEP);
    canvas.colour(Theme.LABEL, 0.7f);
    for (int step = 0; step <= steps; step++) {
      float across = (float) Math.sin(start + SWEEP * step / steps);
      float down = (float) -Math.cos(start + SWEEP * step / steps);
      float outer = SCALE - 9;
      float inner = SCALE - 16;
      canvas.line(x + across * outer, y + down * outer, x + across * inner, y + down * inner, 2);
    }
  }

  private static void pointer(Canvas canvas, float x, float y, float from, float sweep, int rgba) {
    canvas.colour(rgba).arc(x, y, SCALE, SCALE_STROKE, from, sweep);
    float tipX = x + SCALE * (float) Math.sin(from + sweep);
    float tipY = y - SCALE * (float) Math.cos(from + sweep);
    // An arc of no length is a dot that, unlike a disc, moves by less than a pixel.
    canvas.colour(Theme.TEXT).arc(tipX, tipY, 0, 2 * SCALE_STROKE, 0, 0);
  }

  private static void readout(
      Canvas canvas, float x, float y, float value, String unit, String name) {
    canvas.align(Align.CENTRE).bold(true).colour(Theme.TEXT).box(SCALE * 1.6f, 1);
    canvas.size(Math.abs(value) < 9999.5f ? 54 : 44).number(value, x, y);
    canvas.bold(false).colour(Theme.LABEL).size(Theme.LABEL_SIZE).box(SCALE * 1.2f, 1);
    canvas.text(name, x, y - 44);
    canvas.text(unit, x, y + 44);
  }

  private static void levers(Canvas canvas, Readings readings) {
    float left = PANEL_INSET + PADDING;
    panel(canvas, PANEL_INSET);
    row(canvas, left, PANEL_TOP + 28, "hud.throttle", "hud.percent", readings.throttle * 100);
    float barTop = PANEL_TOP + 48;
    canvas.colour(Theme.TRACK).rectangle(left, barTop, INNER_WIDTH, 8, 4);
    canvas.colour(Theme.ACCENT).rectangle(left, barTop, INNER_WIDTH * readings.throttle, 8, 4);

    float flapsWidth = 128;
    boolean flapsOut = readings.flaps > 0.005f;
    lamp(canvas, left, flapsWidth, flapsOut, Theme.ACCENT);
    canvas.arg(readings.flaps * 100);
    canvas.text(flapsOut ? "hud.flaps" : "hud.flaps-up", left + flapsWidth / 2, PANEL_TOP + 88);
    float brakesLeft = left + flapsWidth + 8;
    float brakesWidth = INNER_WIDTH - flapsWidth - 8;
    lamp(canvas, brakesLeft, brakesWidth, readings.brakes > 0.05f, Theme.CAUTION);
    canvas.text("hud.brakes", brakesLeft + brakesWidth / 2, PANEL_TOP + 88);
  }

  /** Draws a lamp, and leaves the canvas styled for its legend. */
  private static void lamp(Canvas canvas, float left, float width, boolean lit, int rgba) {
    canvas.colour(lit ? rgba : Theme.TRACK, lit ? 1 : 0.55f);
    canvas.rectangle(left, PANEL_TOP + 72, width, 32, 9);
    canvas.colour(lit ? Theme.INK : Theme.LABEL, lit ? 1 : 0.85f);
    canvas.align(Align.CENTRE).bold(true).size(Theme.LABEL_SIZE).box(width - 8, 1);
  }

  private static void heights(Canvas canvas, Readings readings) {
    float left = -PANEL_INSET - PANEL_WIDTH + PADDING;
    panel(canvas, -PANEL_INSET - PANEL_WIDTH);
    int climb =
        Math.round(feetPerMinute(readings) / CLIMB_STEP_FEET_PER_MINUTE)
            * CLIMB_STEP_FEET_PER_MINUTE;
    row(canvas, left, PANEL_TOP + 33, "hud.climb", climb > 0 ? "hud.rising" : "hud.sinking", climb);
    canvas.colour(Theme.TRACK).rectangle(left, PANEL_TOP + PANEL_HEIGHT / 2, INNER_WIDTH, 1.5f, 0);
    float feet = Math.max(0, readings.heightAboveGround) * FEET_PER_METRE;
    row(canvas, left, PANEL_TOP + PANEL_HEIGHT - 32, "hud.height", "hud.height-feet", feet);
  }

  private static void panel(Canvas canvas, float left) {
    canvas.colour(Theme.GLASS).rectangle(left, PANEL_TOP, PANEL_WIDTH, PANEL_HEIGHT, Theme.RADIUS);
  }

  private static void row(
      Canvas canvas, float left, float y, String name, String format, float value) {
    canvas.box(INNER_WIDTH, 1).align(Align.LEFT).bold(false).size(Theme.LABEL_SIZE);
    canvas.colour(Theme.LABEL).text(name, left, y);
    canvas.align(Align.RIGHT).bold(true).size(23).colour(Theme.TEXT);
    canvas.arg(value).text(format, left + INNER_WIDTH, y);
  }

  private static float feetPerMinute(Readings readings) {
    return readings.climb * FEET_PER_METRE * 60;
  }
}

package fulmar.systems.hud;

import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;
import java.util.List;

/**
 * The dials in the bottom corners, with scales that suit the type: speed, and altitude with climb.
 */
final class Gauges {
  static final float KNOTS_PER_M_S = 3600f / 1852;
  static final float FEET_PER_METRE = 1 / 0.3048f;

  static final float DIAL = 108;
  private static final float DIAL_INSET = Theme.MARGIN + DIAL;
  private static final float SCALE = DIAL - 13;
  private static final float SCALE_STROKE = 7;
  private static final float SWEEP = (float) Math.toRadians(270);

  /** The speed scale ends at about this multiple of the cruise, on a whole step. */
  private static final float TOP_SPEED_OVER_CRUISE = 1.3f;

  /** The scale takes the finest of these steps, in knots, that it has room for. */
  private static final List<Integer> SPEED_STEPS = List.of(10, 20, 50, 100, 200);

  private static final int MOST_SPEED_STEPS = 14;
  private static final int CLIMB_STEPS = 8;

  /** A trainer's variometer reads to so many feet a minute; a sailplane's to half that. */
  private static final float FULL_CLIMB = 2000;

  /** Knots of cruise for each of which it reads as much again. */
  private static final float KNOTS_PER_FULL_CLIMB = 150;

  private Gauges() {}

  static void draw(Canvas canvas, Readings readings) {
    speed(canvas.at(Anchor.BOTTOM_LEFT), readings);
    altitude(canvas.at(Anchor.BOTTOM_RIGHT), readings);
  }

  private static void speed(Canvas canvas, Readings readings) {
    float x = DIAL_INSET;
    float y = -DIAL_INSET;
    float topKnots = readings.cruiseSpeed * TOP_SPEED_OVER_CRUISE * KNOTS_PER_M_S;
    int step = 0;
    while (step + 1 < SPEED_STEPS.size() && topKnots > MOST_SPEED_STEPS * SPEED_STEPS.get(step)) {
      step++;
    }
    int steps = Math.max(1, (int) Math.ceil(topKnots / SPEED_STEPS.get(step)));
    float perSpeed = SWEEP * KNOTS_PER_M_S / (steps * SPEED_STEPS.get(step));
    float start = -SWEEP / 2;
    face(canvas, x, y, start, steps);
    canvas.colour(Theme.DANGER).arc(x, y, SCALE - 10, 3, start, readings.stallSpeed * perSpeed);
    if (readings.onGround ? !readings.flown : readings.landing) {
      bug(
          canvas,
          x,
          y,
          start
              + perSpeed * (readings.onGround ? readings.rotateSpeed() : readings.approachSpeed()));
    }
    float sweep = Math.clamp(readings.airspeed * perSpeed, 0, SWEEP);
    pointer(canvas, x, y, start, sweep, readings.stalling ? Theme.DANGER : Theme.ACCENT);
    readout(canvas, x, y, readings.airspeed * KNOTS_PER_M_S, "hud.knots", "hud.speed");
  }

  /** Marks the speed to lift off at, or to approach at. */
  private static void bug(Canvas canvas, float x, float y, float angle) {
    float across = (float) Math.sin(angle);
    float down = (float) -Math.cos(angle);
    float baseX = x + across * (SCALE - 20);
    float baseY = y + down * (SCALE - 20);
    canvas.colour(Theme.CAUTION);
    canvas.triangle(
        baseX + 14 * across,
        baseY + 14 * down,
        baseX - 7 * down,
        baseY + 7 * across,
        baseX + 7 * down,
        baseY - 7 * across);
  }

  /** The ring shows climb as on a real variometer: level at nine o'clock, and up is up. */
  private static void altitude(Canvas canvas, Readings readings) {
    float x = -DIAL_INSET;
    float y = -DIAL_INSET;
    float level = (float) -Math.PI / 2;
    float ranges =
        readings.sailplane
            ? 0.5f
            : Math.max(1, Math.round(readings.cruiseSpeed * KNOTS_PER_M_S / KNOTS_PER_FULL_CLIMB));
    float share = Math.clamp(feetPerMinute(readings) / (ranges * FULL_CLIMB), -1, 1);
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

  static float feetPerMinute(Readings readings) {
    return readings.climb * FEET_PER_METRE * 60;
  }
}

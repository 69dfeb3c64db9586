package fulmar.systems.hud;

import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import java.util.List;

/**
 * The dials in the bottom corners, with scales that suit the type: speed, and altitude with climb.
 */
final class Gauges {
  static final float DIAL = 92;

  // The plate that stands in for a dial.
  static final float PLAIN_HEIGHT = 56;
  private static final float PLAIN_WIDTH = 176;

  private static final float DIAL_INSET = Theme.MARGIN + DIAL;
  private static final float SCALE = DIAL - 12;
  private static final float SCALE_STROKE = 7;
  private static final float SWEEP = (float) Math.toRadians(270);

  /** The speed scale ends at about this multiple of the cruise, on a whole step. */
  private static final float TOP_SPEED_OVER_CRUISE = 1.3f;

  /** The scale takes the finest of these steps, in the player's units, that it has room for. */
  private static final List<Integer> SPEED_STEPS = List.of(10, 20, 50, 100, 200);

  private static final int MOST_SPEED_STEPS = 14;
  private static final int CLIMB_STEPS = 8;

  /** A trainer's variometer reads to so many metres a second; a sailplane's to half that. */
  private static final float FULL_CLIMB = 10;

  /** Metres a second of cruise for each of which it reads as much again. */
  private static final float CRUISE_PER_FULL_CLIMB = 77;

  private Gauges() {}

  static void draw(Canvas canvas, Readings readings) {
    speed(canvas.at(Anchor.BOTTOM), readings);
    altitude(canvas.at(Anchor.BOTTOM), readings);
  }

  /** Draws the two figures alone, so many units above the corners. */
  static void drawPlain(Canvas canvas, Readings readings, float raised) {
    float side = Overlay.side(canvas);
    float top = -Theme.MARGIN - raised - PLAIN_HEIGHT;
    Units units = readings.units;
    plain(canvas, -side, top, units.speed(readings.airspeed), speedUnit(units));
    plain(canvas, side - PLAIN_WIDTH, top, units.height(readings.altitude), heightUnit(units));
  }

  private static void plain(Canvas canvas, float left, float top, double value, String unit) {
    float y = top + PLAIN_HEIGHT / 2;
    canvas.at(Anchor.BOTTOM).colour(Theme.GLASS);
    canvas.rectangle(left, top, PLAIN_WIDTH, PLAIN_HEIGHT, Theme.RADIUS);
    canvas.colour(Theme.TEXT).bold(true).size(33).align(Align.RIGHT).box(100, 1);
    canvas.number(value, left + 110, y);
    canvas.colour(Theme.LABEL).bold(false).size(Theme.LABEL_SIZE).align(Align.LEFT).box(54, 1);
    canvas.text(unit, left + 118, y + 5);
  }

  private static String speedUnit(Units units) {
    return units == Units.METRIC ? "hud.kilometres-an-hour" : "hud.knots";
  }

  private static String heightUnit(Units units) {
    return units == Units.METRIC ? "hud.metres" : "hud.feet";
  }

  private static void speed(Canvas canvas, Readings readings) {
    float x = DIAL - Overlay.side(canvas);
    float y = -DIAL_INSET;
    Palette palette = readings.palette;
    float unit = (float) readings.units.speed(1);
    float top = readings.cruiseSpeed * TOP_SPEED_OVER_CRUISE * unit;
    int step = 0;
    while (step + 1 < SPEED_STEPS.size() && top > MOST_SPEED_STEPS * SPEED_STEPS.get(step)) {
      step++;
    }
    int steps = Math.max(1, (int) Math.ceil(top / SPEED_STEPS.get(step)));
    float perSpeed = SWEEP * unit / (steps * SPEED_STEPS.get(step));
    float start = -SWEEP / 2;
    face(canvas, x, y, start, steps);
    canvas.colour(palette.danger()).arc(x, y, SCALE - 10, 3, start, readings.stallSpeed * perSpeed);
    if (readings.onGround ? !readings.flown : readings.landing) {
      bug(
          canvas.colour(palette.caution()),
          x,
          y,
          start
              + perSpeed * (readings.onGround ? readings.rotateSpeed() : readings.approachSpeed()));
    }
    float sweep = Math.clamp(readings.airspeed * perSpeed, 0, SWEEP);
    pointer(canvas, x, y, start, sweep, readings.stalling ? palette.danger() : palette.good());
    readout(canvas, x, y, readings.airspeed * unit, speedUnit(readings.units), "hud.speed");
  }

  /** Marks the speed to lift off at, or to approach at. */
  private static void bug(Canvas canvas, float x, float y, float angle) {
    float across = (float) Math.sin(angle);
    float down = (float) -Math.cos(angle);
    float baseX = x + across * (SCALE - 20);
    float baseY = y + down * (SCALE - 20);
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
    float x = Overlay.side(canvas) - DIAL;
    float y = -DIAL_INSET;
    float level = (float) -Math.PI / 2;
    float ranges =
        readings.sailplane
            ? 0.5f
            : Math.max(1, Math.round(readings.cruiseSpeed / CRUISE_PER_FULL_CLIMB));
    float share = Math.clamp(readings.climb / (ranges * FULL_CLIMB), -1, 1);
    face(canvas, x, y, level - SWEEP / 2, CLIMB_STEPS);
    int colour = share < 0 ? readings.palette.caution() : readings.palette.good();
    pointer(canvas, x, y, level, share * SWEEP / 2, colour);
    double altitude = readings.units.height(readings.altitude);
    readout(canvas, x, y, altitude, heightUnit(readings.units), "hud.altitude");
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
      Canvas canvas, float x, float y, double value, String unit, String name) {
    canvas.align(Align.CENTRE).bold(true).colour(Theme.TEXT).box(SCALE * 1.6f, 1);
    canvas.size(Math.abs(value) < 9999.5f ? 47 : 38).number(value, x, y);
    canvas.bold(false).colour(Theme.LABEL).size(Theme.LABEL_SIZE).box(SCALE * 1.2f, 1);
    canvas.text(unit, x, y + 37);
    canvas.size(14).box(SCALE, 1).text(name, x, y - 36);
  }
}

package fulmar.systems.hud;

import fulmar.systems.cabin.Lapse;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;

/** The cards beside the dials: levers and switches at the left, heights and fuel at the right. */
final class Panels {
  static final float HEIGHT = 138;
  static final float GAP = 8;

  /** The share of the fuel under which it is low. */
  static final float LOW_FUEL = 0.12f;

  /** The least of a part's travel, or of ice, that shows. */
  static final float TRACE = 0.02f;

  static final float WIDTH = 248;

  private static final float TOP = -Theme.MARGIN - HEIGHT;
  private static final float PADDING = 14;
  private static final float INNER = WIDTH - 2 * PADDING;
  private static final float LAMP_HEIGHT = 30;
  private static final float LAMP_GAP = 6;
  private static final float HALF = (INNER - LAMP_GAP) / 2;
  private static final float SWITCH = (HALF - 2 * LAMP_GAP) / 3;
  private static final float BAR = 104;
  private static final float LABEL_SIZE = 16;

  /** The share of the comfort under which its bar changes colour. */
  private static final float UNEASY = 0.6f;

  private Panels() {}

  /** From the middle of the screen to a card's outer edge. In a cockpit no dial is in its way. */
  static float outer(Canvas canvas, Readings readings) {
    return Overlay.side(canvas) - (readings.indoors ? 0 : 2 * Gauges.DIAL + GAP);
  }

  static void draw(Canvas canvas, Readings readings) {
    float outer = outer(canvas, readings);
    canvas.at(Anchor.BOTTOM).colour(Theme.GLASS);
    canvas.rectangle(-outer, TOP, WIDTH, HEIGHT, Theme.RADIUS);
    canvas.rectangle(outer - WIDTH, TOP, WIDTH, HEIGHT, Theme.RADIUS);
    throttle(canvas, readings, PADDING - outer);
    levers(canvas, readings, PADDING - outer, TOP + 58);
    switches(canvas, readings, PADDING - outer, TOP + 58 + LAMP_HEIGHT + LAMP_GAP);
    heights(canvas, readings, outer - WIDTH + PADDING);
  }

  private static void throttle(Canvas canvas, Readings readings, float left) {
    float throttle = readings.engines == 0 ? 0 : readings.throttle;
    String name = readings.reverse ? "hud.reverse" : "hud.throttle";
    row(canvas.arg(throttle * 100), left, TOP + 22, name, "hud.percent", 64);
    int colour = readings.reverse ? readings.palette.caution() : readings.palette.good();
    canvas.colour(Theme.TRACK).rectangle(left, TOP + 40, INNER, 8, 4);
    // What the assists add is paler than what the player has set.
    canvas.colour(colour, 0.45f).rectangle(left, TOP + 40, INNER * throttle, 8, 4);
    boolean automatic = readings.autopilot || !Float.isNaN(readings.heldSpeed);
    float own = automatic ? throttle : Math.min(throttle, readings.lever);
    canvas.colour(colour).rectangle(left, TOP + 40, INNER * own, 8, 4);
  }

  private static void levers(Canvas canvas, Readings readings, float left, float top) {
    int good = readings.palette.good();
    boolean out = readings.flaps > 0.005f;
    lamp(
        canvas.arg(readings.flaps * 100),
        left,
        top,
        out ? "hud.flaps" : "hud.flaps-up",
        out ? good : 0);
    String gear = readings.gearLever || readings.gear == 1 ? "hud.gear-down" : "hud.gear-up";
    int light = readings.gear == 1 ? good : readings.gear == 0 ? 0 : readings.palette.caution();
    boolean fixed = !readings.retractable;
    lamp(canvas, left + HALF + LAMP_GAP, top, fixed ? "hud.gear-fixed" : gear, fixed ? 0 : light);
  }

  /** A switch's sign is lit while it is as flight wants it: lights on, doors shut, belts done. */
  private static void switches(Canvas canvas, Readings readings, float left, float top) {
    lamp(canvas, left, top, "hud.brakes", readings.brakes > 0.05f ? readings.palette.caution() : 0);
    float x = left + HALF + LAMP_GAP + SWITCH / 2;
    float y = top + LAMP_HEIGHT / 2;
    boolean shut = readings.doors <= TRACE;
    socket(canvas, readings, x, top, readings.lights, Lapse.LIGHTS);
    Signs.light(canvas, x, y, readings.lights);
    x += SWITCH + LAMP_GAP;
    socket(canvas, readings, x, top, shut, Lapse.DOORS);
    Signs.door(canvas, x, y, shut);
    x += SWITCH + LAMP_GAP;
    socket(canvas, readings, x, top, readings.belts, Lapse.BELTS);
    Signs.belt(canvas, x, y, readings.belts);
  }

  /** Draws a sign's ground, and sets the sign's colour. */
  private static void socket(
      Canvas canvas, Readings readings, float x, float top, boolean on, Lapse lapse) {
    boolean urgent = lapse.isIn(readings.lapsing);
    ground(canvas, x - SWITCH / 2, top, SWITCH, urgent ? readings.palette.caution() : 0);
    canvas.colour(urgent ? Theme.INK : on ? readings.palette.good() : Theme.LABEL);
  }

  private static void heights(Canvas canvas, Readings readings, float left) {
    Units units = readings.units;
    String climb = readings.climb > 0.05f ? "hud.rising" : Units.ALONE;
    row(units.climb(canvas, readings.climb), left, TOP + 22, "hud.climb", climb, 134);
    units.height(canvas, Math.max(0, readings.heightAboveGround));
    row(canvas, left, TOP + 52, "hud.height", Units.ALONE, 88);
    canvas.colour(Theme.TRACK).rectangle(left, TOP + 72, INNER, 1.5f, 0);
    if (readings.engines > 0) {
      bar(canvas, readings, left, TOP + 92, "hud.fuel", readings.fuel, LOW_FUEL);
    }
    float y = TOP + (readings.engines > 0 ? 117 : 104);
    bar(canvas, readings, left, y, "hud.comfort", readings.comfort, UNEASY);
  }

  /** Draws a lamp that is lit in a colour, or dark for 0. */
  private static void lamp(Canvas canvas, float left, float top, String key, int rgba) {
    ground(canvas, left, top, HALF, rgba);
    canvas.colour(rgba == 0 ? Theme.LABEL : Theme.INK).align(Align.CENTRE).bold(true).size(15);
    canvas.box(HALF - 8, 1).text(key, left + HALF / 2, top + LAMP_HEIGHT / 2);
  }

  private static void ground(Canvas canvas, float left, float top, float width, int rgba) {
    canvas.colour(rgba == 0 ? Theme.TRACK : rgba, rgba == 0 ? 0.55f : 1);
    canvas.rectangle(left, top, width, LAMP_HEIGHT, 8);
  }

  private static void bar(
      Canvas canvas, Readings readings, float left, float y, String name, float share, float low) {
    label(canvas, INNER - BAR - 6).text(name, left, y);
    canvas.colour(Theme.TRACK).rectangle(left + INNER - BAR, y - 4, BAR, 8, 4);
    canvas.colour(share < low ? readings.palette.caution() : readings.palette.good());
    canvas.rectangle(left + INNER - BAR, y - 4, BAR * share, 8, 4);
  }

  /** Draws a figure whose argument has been given, in so much room, with its name. */
  private static void row(
      Canvas canvas, float left, float y, String name, String format, float room) {
    canvas.align(Align.RIGHT).bold(true).size(20).colour(Theme.TEXT).box(room, 1);
    canvas.text(format, left + INNER, y);
    label(canvas, INNER - room - 4).text(name, left, y);
  }

  private static Canvas label(Canvas canvas, float room) {
    return canvas.colour(Theme.LABEL).align(Align.LEFT).bold(false).size(LABEL_SIZE).box(room, 1);
  }
}

package fulmar.systems.devices;

import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Response;
import fulmar.systems.present.Theme;

/** Plots a response, from an axis's place to its value, with a dot where the axis is now. */
final class AxisGraph {
  private static final int SEGMENTS = 100;
  private static final int SQUARES = 4;
  private static final float INSET = 28;

  private AxisGraph() {}

  /** Fills a square, and writes the reading under it. The place may be NaN. */
  static void draw(
      Canvas canvas, Response response, float place, float left, float top, float side) {
    canvas.colour(0xBFDCF012).rectangle(left, top, side, side, Theme.RADIUS);
    float size = side - 2 * INSET;
    float x = left + INSET;
    float y = top + INSET;
    for (int i = 0; i <= SQUARES; i++) {
      canvas.colour(Theme.TRACK, i == SQUARES / 2 ? 1 : 0.45f);
      canvas.rectangle(x + size * i / SQUARES - 0.75f, y, 1.5f, size, 0);
      canvas.rectangle(x, y + size * i / SQUARES - 0.75f, size, 1.5f, 0);
    }
    for (int i = 0; i < SEGMENTS; i++) {
      float from = 2f * i / SEGMENTS - 1;
      float to = 2f * (i + 1) / SEGMENTS - 1;
      canvas.colour(response.of(from) == 0 && response.of(to) == 0 ? Theme.CAUTION : Theme.ACCENT);
      canvas.line(
          x + size * (from + 1) / 2,
          y + size * depth(response, from),
          x + size * (to + 1) / 2,
          y + size * depth(response, to),
          4);
    }
    canvas.align(Align.CENTRE).box(side, 1).size(23);
    if (Float.isNaN(place)) {
      canvas.colour(Theme.LABEL).text("axis.asleep", left + side / 2, top + side + 36);
      return;
    }
    float dotX = x + size * (place + 1) / 2;
    float dotY = y + size * depth(response, place);
    canvas.colour(Theme.TEXT, 0.4f).rectangle(dotX - 1, y, 2, size, 0);
    canvas.colour(Theme.TEXT, 0.25f).disc(dotX, dotY, 18);
    canvas.colour(Theme.TEXT).disc(dotX, dotY, 10);
    canvas.arg(100 * place).arg(100 * response.of(place));
    canvas.text("axis.reading", left + side / 2, top + side + 36);
  }

  /** How far down the plot a place's value lies, from 0 to 1. */
  private static float depth(Response response, float place) {
    float value = response.of(place);
    return response.travel() == Response.Travel.CENTRED ? (1 - value) / 2 : 1 - value;
  }
}

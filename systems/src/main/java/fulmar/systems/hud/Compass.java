package fulmar.systems.hud;

import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;
import java.util.List;

/** The heading tape at the bottom centre. */
final class Compass {
  private static final List<String> POINTS =
      List.of(
          "compass.n",
          "compass.ne",
          "compass.e",
          "compass.se",
          "compass.s",
          "compass.sw",
          "compass.w",
          "compass.nw");

  private static final float WIDTH = 500;
  private static final float HEIGHT = 48;
  private static final float MIDDLE = -Theme.MARGIN - HEIGHT / 2;
  private static final float WINDOW_WIDTH = 84;
  private static final float UNITS_PER_DEGREE = 3.4f;
  private static final int TICK_DEGREES = 5;
  private static final int POINT_DEGREES = 45;

  /** Marks fade out over this distance, towards the tape's ends and towards its window. */
  private static final float FADE = 22;

  private Compass() {}

  static void draw(Canvas canvas, float heading) {
    float degrees = (float) Math.toDegrees(heading);
    canvas.at(Anchor.BOTTOM).align(Align.CENTRE).bold(true).size(20);
    canvas.colour(Theme.GLASS).rectangle(-WIDTH / 2, MIDDLE - HEIGHT / 2, WIDTH, HEIGHT, HEIGHT);
    int nearest = Math.round(degrees / TICK_DEGREES);
    int reach = (int) (WIDTH / 2 / UNITS_PER_DEGREE / TICK_DEGREES);
    for (int tick = nearest - reach; tick <= nearest + reach; tick++) {
      mark(canvas, tick * TICK_DEGREES, (tick * TICK_DEGREES - degrees) * UNITS_PER_DEGREE);
    }

    float top = MIDDLE - HEIGHT / 2 + 6;
    canvas.colour(Theme.TEXT).rectangle(-WINDOW_WIDTH / 2, top, WINDOW_WIDTH, HEIGHT - 12, 10);
    canvas.triangle(-9, top + 1, 9, top + 1, 0, top - 10);
    // Pilots call north 360, never 000.
    int shown = Math.floorMod(Math.round(degrees) - 1, 360) + 1;
    canvas.colour(Theme.INK).size(24).arg(shown).text("hud.heading", 0, MIDDLE);
  }

  private static void mark(Canvas canvas, int bearing, float x) {
    float clearance = Math.min(WIDTH / 2 - 20 - Math.abs(x), Math.abs(x) - WINDOW_WIDTH / 2 + 4);
    float opacity = Math.clamp(clearance / FADE, 0, 1);
    int pastPoint = Math.floorMod(bearing, POINT_DEGREES);
    if (pastPoint == 0) {
      int point = Math.floorMod(bearing / POINT_DEGREES, POINTS.size());
      canvas.colour(point == 0 ? Theme.CAUTION : Theme.TEXT, opacity);
      canvas.text(POINTS.get(point), x, MIDDLE);
    } else if (pastPoint > TICK_DEGREES && pastPoint < POINT_DEGREES - TICK_DEGREES) {
      float half = bearing % 15 == 0 ? 8 : 4;
      canvas.colour(Theme.LABEL, opacity * 0.8f).line(x, MIDDLE - half, x, MIDDLE + half, 2);
    }
  }
}

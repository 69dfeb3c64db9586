package fulmar.systems.hud;

import fulmar.systems.flight.internal.Trig;
import fulmar.systems.navigation.Marker;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;
import java.util.List;

/** The heading tape at the top, with a pin for each place that the HUD leads to. */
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

  private static final float WIDTH = 480;
  private static final float HEIGHT = 42;
  private static final float MIDDLE = Theme.MARGIN + HEIGHT / 2;
  private static final float WINDOW_WIDTH = 74;
  private static final float UNITS_PER_DEGREE = 3.2f;
  private static final int TICK_DEGREES = 5;
  private static final int POINT_DEGREES = 45;

  /** Marks fade out over this distance, towards the tape's ends and towards its window. */
  private static final float FADE = 22;

  static final float BOTTOM = Theme.MARGIN + HEIGHT;

  private Compass() {}

  /** Rounds a heading to degrees. Pilots call north 360, never 000. */
  static int degrees(double heading) {
    return Math.floorMod(Math.round(Math.toDegrees(heading)) - 1, 360) + 1;
  }

  static void draw(Canvas canvas, Readings readings, Markers markers) {
    float degrees = (float) Math.toDegrees(readings.heading);
    canvas.at(Anchor.TOP).align(Align.CENTRE).bold(true).size(19);
    canvas.colour(Theme.GLASS).rectangle(-WIDTH / 2, Theme.MARGIN, WIDTH, HEIGHT, HEIGHT / 2);
    int nearest = Math.round(degrees / TICK_DEGREES);
    int reach = (int) (WIDTH / 2 / UNITS_PER_DEGREE / TICK_DEGREES);
    for (int tick = nearest - reach; tick <= nearest + reach; tick++) {
      mark(canvas, tick * TICK_DEGREES, (tick * TICK_DEGREES - degrees) * UNITS_PER_DEGREE);
    }
    canvas.colour(Theme.TEXT);
    canvas.rectangle(-WINDOW_WIDTH / 2, Theme.MARGIN + 5, WINDOW_WIDTH, HEIGHT - 10, 9);
    canvas.colour(Theme.INK).size(22).box(WINDOW_WIDTH, 1);
    canvas.arg(degrees(readings.heading)).text("hud.heading", 0, MIDDLE);
    for (int i = 0; i < markers.count(); i++) {
      if (Signposts.isLedTo(markers, i)) {
        pin(canvas, readings, markers.get(i), Signposts.icon(i));
      }
    }
  }

  private static void mark(Canvas canvas, int bearing, float x) {
    float clearance = Math.min(WIDTH / 2 - 20 - Math.abs(x), Math.abs(x) - WINDOW_WIDTH / 2 - 8);
    float opacity = Math.clamp(clearance / FADE, 0, 1);
    int pastPoint = Math.floorMod(bearing, POINT_DEGREES);
    if (opacity > 0 && pastPoint == 0) {
      int point = Math.floorMod(bearing / POINT_DEGREES, POINTS.size());
      canvas.colour(Theme.TEXT, opacity).text(POINTS.get(point), x, MIDDLE);
    } else if (pastPoint > TICK_DEGREES && pastPoint < POINT_DEGREES - TICK_DEGREES) {
      float half = bearing % 15 == 0 ? 7 : 3.5f;
      canvas.colour(Theme.LABEL, opacity * 0.8f).line(x, MIDDLE - half, x, MIDDLE + half, 2);
    }
  }

  /** It rides on the tape's upper edge, and waits at the end towards which the turn is shorter. */
  private static void pin(Canvas canvas, Readings readings, Marker marker, Icon icon) {
    double bearing = Math.atan2(marker.x() - readings.x, readings.z - marker.z());
    float x = (float) Math.toDegrees(Trig.wrap(bearing - readings.heading)) * UNITS_PER_DEGREE;
    float held = Math.clamp(x, 18 - WIDTH / 2, WIDTH / 2 - 18);
    int colour = readings.palette.adapt(marker.colour());
    float y = Theme.MARGIN - 12;
    canvas.colour(colour).triangle(held - 8, y + 10, held + 8, y + 10, held, y + 22);
    float turn = held == x ? 0 : Math.copySign((float) Math.PI / 2, x);
    Signposts.token(canvas, held == x ? icon : Icon.CHEVRON, held, y, 14, colour, turn);
  }
}

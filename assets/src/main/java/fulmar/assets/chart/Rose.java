package fulmar.assets.chart;

import fulmar.assets.chart.Scribe.Hand;
import fulmar.assets.text.Translations;
import java.util.List;

/** A compass rose: a ring of degrees about a star of sixteen points. */
final class Rose {
  // In pens.
  static final double SIDE = 290;
  private static final double RING = 108;

  private final Pen lines;
  private final Scribe scribe;
  private final Translations words;
  private final double pen;

  Rose(Pen lines, Scribe scribe, Translations words, double pen) {
    this.lines = lines;
    this.scribe = scribe;
    this.words = words;
    this.pen = pen;
  }

  void draw(Area area) {
    double x = area.x();
    double y = area.y();
    lines.disc(x, y, RING * pen).ink(Inks.HALO, 0.3);
    lines
        .ring(x, y, RING * pen, 0.9 * pen)
        .ring(x, y, 54 * pen, 0.6 * pen)
        .ring(x, y, 50 * pen, 0.6 * pen);
    for (int degrees = 0; degrees < 360; degrees += 2) {
      spoke(
          x,
          y,
          degrees,
          RING,
          RING - (degrees % 30 == 0 ? 13 : degrees % 10 == 0 ? 9 : 4.5),
          degrees % 10 == 0 ? 0.9 : 0.55);
    }
    lines.ink(Inks.ISLAND, 0.9);
    List<String> points = List.of("compass.n", "compass.e", "compass.s", "compass.w");
    for (int degrees = 0; degrees < 360; degrees += 30) {
      boolean cardinal = degrees % 90 == 0;
      var hand =
          new Hand(
              cardinal ? Font.Style.BOLD : Font.Style.REGULAR,
              (cardinal ? 19 : 10.5) * pen,
              0,
              degrees == 0 ? Inks.AIR : Inks.ISLAND);
      String text =
          cardinal ? words.text(points.get(degrees / 90)) : (degrees < 100 ? "0" : "") + degrees;
      double bearing = Math.toRadians(degrees);
      double radius = (RING + 17) * pen;
      scribe.centred(
          text, hand, x + radius * StrictMath.sin(bearing), y - radius * StrictMath.cos(bearing));
    }
    for (int i = 0; i < 8; i++) {
      point(x, y, 22.5 + 45 * i, 48, 5);
    }
    for (int i = 0; i < 4; i++) {
      point(x, y, 45 + 90 * i, 68, 8.5);
    }
    for (int i = 0; i < 4; i++) {
      point(x, y, 90 * i, 93, 11);
    }
    lines.disc(x, y, 4 * pen).ink(Inks.HALO).ring(x, y, 4 * pen, pen).ink(Inks.ISLAND);
  }

  private void spoke(double x, double y, double degrees, double from, double to, double width) {
    double east = StrictMath.sin(Math.toRadians(degrees)) * pen;
    double south = -StrictMath.cos(Math.toRadians(degrees)) * pen;
    lines.line(x + from * east, y + from * south, x + to * east, y + to * south, width * pen);
  }

  /** One half is dark and the other pale, as if it were raised. */
  private void point(double x, double y, double degrees, double length, double half) {
    double bearing = Math.toRadians(degrees);
    lines
        .shape(x, y, bearing, pen, 0, 0, -half, half, 0, length, half, half)
        .ink(degrees == 0 ? Inks.AIR : Inks.ISLAND);
    lines
        .shape(x, y, bearing, pen, 0, 1.2, 0.9 - half, half + 0.3, 0, length - 0.8 * length / half)
        .ink(Inks.HALO);
  }
}

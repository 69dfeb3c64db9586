package fulmar.assets.chart;

/** The chart's signs, as both the chart and its legend draw them. Places are in pixels. */
final class Symbols {
  private static final double[] HULL = {
    0, 13, 3.2, 8, 3.2, 5, 5, 3, 5, -10, 3, -12, -3, -12, -4.4, -9, -6.2, 3, -3.2, 6, -3.2, 8
  };
  private static final double[] PEAK = {0, 3.2, 2.9, -2, -2.9, -2};
  private static final double[] STAR = star();

  private final Pen lines;
  private final double pen;

  Symbols(Pen lines, double pen) {
    this.lines = lines;
    this.pen = pen;
  }

  /** How many pens a feature's sign spreads from its place; 0 if it has none. */
  static double radius(Feature.Kind kind) {
    return switch (kind) {
      case DOCK -> 9;
      case CARRIER -> 13;
      case LANDMARK -> 5.5;
      case SUMMIT -> 3;
      default -> 0;
    };
  }

  void draw(Feature.Kind kind, double x, double y, double heading) {
    switch (kind) {
      case DOCK -> dock(x, y);
      case CARRIER -> {
        lines.shape(x, y, heading, pen, HULL).ink(Inks.AIR);
        lines.block(x, y, heading - 0.14, 16 * pen, pen).ink(Inks.HALO);
      }
      case LANDMARK -> {
        lines.disc(x, y, 5.8 * pen).ink(Inks.HALO, 0.9).disc(x, y, 4.9 * pen).ink(Inks.SIGHT);
        lines.shape(x, y, 0, pen, STAR).ink(Inks.SAND);
      }
      case SUMMIT ->
          lines
              .shape(x, y, 0, 1.45 * pen, PEAK)
              .ink(Inks.HALO, 0.7)
              .shape(x, y, 0, pen, PEAK)
              .ink(Inks.HEIGHT);
      default -> {}
    }
  }

  /** An anchor in a ring. */
  private void dock(double x, double y) {
    lines.disc(x, y, 8 * pen).ink(Inks.HALO).ring(x, y, 8 * pen, 1.3 * pen);
    lines
        .line(x, y - 3 * pen, x, y + 5 * pen, 1.2 * pen)
        .ring(x, y - 4.3 * pen, 1.1 * pen, 0.8 * pen);
    lines.line(x - 2.4 * pen, y - 1.6 * pen, x + 2.4 * pen, y - 1.6 * pen, pen);
    lines.arc(x, y + 0.6 * pen, 4.4 * pen, 0.55 * Math.PI, 1.45 * Math.PI, 1.2 * pen).ink(Inks.AIR);
  }

  /** Draws the pale casing or the runway itself, so that two that cross can be joined. */
  void runway(
      double x,
      double y,
      double heading,
      double length,
      double width,
      boolean paved,
      boolean casing) {
    double wide = Math.max(width, (paved ? 3.6 : 4) * pen);
    if (casing) {
      lines.block(x, y, heading, length + 2 * pen, wide + 2 * pen).ink(Inks.HALO);
    } else if (paved) {
      lines.block(x, y, heading, length, wide).ink(Inks.RUNWAY);
    } else {
      lines.block(x, y, heading, length, wide).ink(Inks.RUNWAY);
      lines.block(x, y, heading, Math.max(0, length - 2 * pen), wide - 2 * pen).ink(Inks.SAND);
    }
  }

  /** A parapet on each side, splayed at its ends. */
  void bridge(double x, double y, double heading, double length, RoadStyle road) {
    double east = StrictMath.sin(heading);
    double south = -StrictMath.cos(heading);
    double half = Math.max(length / 2, 1.5 * pen);
    double splay = 1.5 * pen;
    for (int corner = 0; corner < 4; corner++) {
      int side = corner % 2 * 2 - 1;
      int end = corner / 2 * 2 - 1;
      double aside = side * (road.width / 2 + 1.1) * pen;
      double middleX = x - aside * south;
      double middleY = y + aside * east;
      double endX = middleX + end * half * east;
      double endY = middleY + end * half * south;
      lines.line(middleX, middleY, endX, endY, 0.8 * pen);
      lines.line(
          endX,
          endY,
          endX + splay * (end * east - side * south),
          endY + splay * (end * south + side * east),
          0.8 * pen);
    }
    lines.ink(Inks.BLACK);
  }

  private static double[] star() {
    var corners = new double[20];
    for (int i = 0; i < 10; i++) {
      double radius = i % 2 == 0 ? 4.2 : 1.75;
      corners[2 * i] = radius * StrictMath.sin(i * Math.TAU / 10);
      corners[2 * i + 1] = radius * StrictMath.cos(i * Math.TAU / 10);
    }
    return corners;
  }
}

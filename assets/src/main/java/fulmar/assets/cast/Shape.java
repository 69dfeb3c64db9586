package fulmar.assets.cast;

/** A flat shape, as the distance to its edge, which is negative inside. x runs right and y down. */
@FunctionalInterface
interface Shape {
  double distance(double x, double y);

  static Shape disc(double cx, double cy, double radius) {
    return (x, y) -> length(x - cx, y - cy) - radius;
  }

  /** Its distance is true only near the edge, which is all that painting needs. */
  static Shape oval(double cx, double cy, double across, double down) {
    return (x, y) -> (length((x - cx) / across, (y - cy) / down) - 1) * Math.min(across, down);
  }

  /** A line with round ends. */
  static Shape stroke(double x0, double y0, double x1, double y1, double radius) {
    double runX = x1 - x0;
    double runY = y1 - y0;
    return (x, y) -> {
      double along = ((x - x0) * runX + (y - y0) * runY) / (runX * runX + runY * runY);
      along = Math.clamp(along, 0, 1);
      return length(x - x0 - along * runX, y - y0 - along * runY) - radius;
    };
  }

  /** A line of a half width whose middle hangs below its ends by a sag. */
  static Shape curve(double cx, double cy, double half, double sag, double radius) {
    return (x, y) -> {
      double along = Math.clamp((x - cx) / half, -1, 1);
      return length(x - cx - along * half, y - cy - sag * (1 - along * along)) - radius;
    };
  }

  static Shape box(double cx, double cy, double across, double down, double rounding) {
    return (x, y) -> {
      double outX = Math.abs(x - cx) - across + rounding;
      double outY = Math.abs(y - cy) - down + rounding;
      double inside = Math.min(0, Math.max(outX, outY));
      return length(Math.max(0, outX), Math.max(0, outY)) + inside - rounding;
    };
  }

  /** A wedge that opens upwards from its point, by so much to each side for each unit up. */
  static Shape vee(double point, double spread) {
    return (x, y) -> (Math.abs(x) - spread * (point - y)) / length(1, spread);
  }

  private static double length(double x, double y) {
    return Math.sqrt(x * x + y * y);
  }

  default Shape plus(Shape other) {
    return (x, y) -> Math.min(distance(x, y), other.distance(x, y));
  }

  default Shape minus(Shape other) {
    return (x, y) -> Math.max(distance(x, y), -other.distance(x, y));
  }

  default Shape within(Shape other) {
    return (x, y) -> Math.max(distance(x, y), other.distance(x, y));
  }

  default Shape above(double level) {
    return (x, y) -> Math.max(distance(x, y), y - level);
  }

  default Shape below(double level) {
    return (x, y) -> Math.max(distance(x, y), level - y);
  }

  /** Its right half, on both sides. */
  default Shape twice() {
    return (x, y) -> distance(Math.abs(x), y);
  }

  default Shape edge(double radius) {
    return (x, y) -> Math.abs(distance(x, y)) - radius;
  }
}

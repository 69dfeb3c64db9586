package fulmar.systems.front;

import fulmar.assets.mesh.Image;

/** The air service's badge: a fulmar that banks on stiff wings across a low sun. */
final class Emblem {
  private static final int PIXELS = 384;
  private static final int STEPS = 48;
  private static final double SUN = 0.62;
  private static final double BANK = Math.toRadians(-16);

  /** The gap that parts the bird from the sun. */
  private static final double KEYLINE = 0.035;

  private Emblem() {}

  static Image paint() {
    var image = new Image(PIXELS, PIXELS);
    double pixel = 2.0 / PIXELS;
    for (int row = 0; row < PIXELS; row++) {
      for (int column = 0; column < PIXELS; column++) {
        double x = (column + 0.5) * pixel - 1;
        double y = 1 - (row + 0.5) * pixel;
        double toBird =
            toBird(
                x * Math.cos(BANK) - y * Math.sin(BANK), x * Math.sin(BANK) + y * Math.cos(BANK));
        double toSun = Math.max(Math.hypot(x, y) - SUN, Math.max(KEYLINE - toBird, -toSwell(y)));
        double bird = Math.clamp(0.5 - toBird / pixel, 0, 1);
        double sun = Math.clamp(0.5 - toSun / pixel, 0, 1);
        double high = Math.clamp(0.5 + y / SUN / 2, 0, 1);
        if (toBird < KEYLINE / 2) {
          image.set(column, row, 255, 255, 255, (int) (255 * bird));
        } else {
          image.set(
              column, row, 255, (int) (140 + 75 * high), (int) (70 + 40 * high), (int) (255 * sun));
        }
      }
    }
    return image;
  }

  /** The distance to the nearest of the lines of sea that cut the sun's lower edge. */
  private static double toSwell(double y) {
    double nearest = 1;
    for (int line = 0; line < 3; line++) {
      nearest = Math.min(nearest, Math.abs(y + 0.27 + 0.115 * line) - 0.012 - 0.008 * line);
    }
    return nearest;
  }

  /** Seen from ahead: a round body, and each wing a stroke that tapers from shoulder to tip. */
  private static double toBird(double x, double y) {
    double nearest = Math.hypot(x, y + 0.02) - 0.095;
    double out = Math.abs(x);
    for (int step = 0; step < STEPS && Math.abs(y - 0.1) < 0.3; step++) {
      double from = (double) step / STEPS;
      double to = (step + 1.0) / STEPS;
      double runX = 0.97 * (to - from);
      double runY = wing(to) - wing(from);
      double x0 = out - 0.97 * from;
      double y0 = y - wing(from);
      double along = Math.clamp((x0 * runX + y0 * runY) / (runX * runX + runY * runY), 0, 1);
      double span = from + along / STEPS;
      double thickness = 0.062 * Math.sqrt(1 - span) * (1 - 0.5 * span * span);
      nearest = Math.min(nearest, Math.hypot(x0 - along * runX, y0 - along * runY) - thickness);
    }
    return nearest;
  }

  /** A wing's height at a share of its span: up to the wrist, then drooping a little. */
  private static double wing(double span) {
    return 0.25 * (1 - Math.exp(-5.5 * span)) - 0.2 * span * span;
  }
}

package fulmar.assets.chart;

import fulmar.assets.internal.Workers;
import fulmar.assets.terrain.Terrain;

/** The height of the ground at each pixel of a chart. */
final class Heights {
  /** The share of the sea floor's depth below which a chart has no contour to smooth. */
  private static final double DEEP = 0.85;

  final int width;
  final int height;
  final float[] values;

  private Heights(int width, int height) {
    this.width = width;
    this.height = height;
    values = new float[width * height];
  }

  /** Land is sampled four times in a pixel, so that its shading does not sparkle. */
  static Heights of(Terrain terrain, Projection view, Workers workers) {
    var heights = new Heights(view.width(), view.height());
    double step = view.metresPerPixel() / 4;
    workers.rows(
        view.height(),
        row -> {
          double z = view.z(row + 0.5);
          for (int column = 0; column < view.width(); column++) {
            double x = view.x(column + 0.5);
            double ground = terrain.height(x - step, z - step);
            if (ground > Terrain.SEA_FLOOR / 3) {
              ground += terrain.height(x + step, z - step) + terrain.height(x - step, z + step);
              ground = (ground + terrain.height(x + step, z + step)) / 4;
            }
            heights.values[row * view.width() + column] = (float) ground;
          }
        });
    return heights;
  }

  /** Beyond the picture, it is that of the nearest edge. */
  float at(int column, int row) {
    return values[
        Math.min(Math.max(row, 0), height - 1) * width + Math.min(Math.max(column, 0), width - 1)];
  }

  /** The sea bed, with the land cut off at the waterline, and blurred over so many pixels. */
  Heights seaBed(int reach, Workers workers) {
    var blurred = new Heights(width, height);
    workers.rows(
        height,
        row -> {
          for (int column = 0; column < width; column++) {
            float own = values[row * width + column];
            blurred.values[row * width + column] =
                own > 0 ? 0 : own > Terrain.SEA_FLOOR * DEEP ? depthAbout(column, row, reach) : own;
          }
        });
    return blurred;
  }

  private float depthAbout(int column, int row, int reach) {
    float sum = 0;
    for (int down = -reach; down <= reach; down += reach) {
      for (int across = -reach; across <= reach; across += reach) {
        sum += Math.min(0, at(column + across, row + down));
      }
    }
    return sum / 9;
  }

  /**
   * Draws the lines at which the height crosses each of some levels, by marching squares.
   *
   * @param levels in rising order
   * @param widths the line's width for each
   */
  void trace(double[] levels, double[] widths, Pen pen) {
    for (int row = 0; row < height - 1; row++) {
      traceRow(row, levels, widths, pen);
    }
  }

  private void traceRow(int row, double[] levels, double[] widths, Pen pen) {
    // Nearly every square lies between the same two levels as the one before.
    double floor = Double.MAX_VALUE;
    double ceiling = -Double.MAX_VALUE;
    for (int at = row * width; at < (row + 1) * width - 1; at++) {
      float northEast = values[at + 1];
      float southEast = values[at + width + 1];
      if (northEast > floor && northEast <= ceiling && southEast > floor && southEast <= ceiling) {
        continue;
      }
      float[] corners = {values[at], northEast, southEast, values[at + width]};
      floor = -Double.MAX_VALUE;
      ceiling = Double.MAX_VALUE;
      for (int i = 0; i < levels.length; i++) {
        cross(corners, levels[i], at - row * width + 0.5, row + 0.5, widths[i], pen);
        floor = Math.max(northEast, southEast) > levels[i] ? levels[i] : floor;
        ceiling =
            Math.min(northEast, southEast) <= levels[i] ? Math.min(ceiling, levels[i]) : ceiling;
      }
    }
  }

  /** The corners run clockwise from the north-west one, which is at x and y. */
  private static void cross(
      float[] corners, double level, double x, double y, double width, Pen pen) {
    boolean begun = false;
    double lastX = 0;
    double lastY = 0;
    for (int side = 0; side < 4; side++) {
      float from = corners[side];
      float to = corners[(side + 1) % 4];
      if ((from > level) != (to > level)) {
        double share = (level - from) / (to - from);
        double along = side < 2 ? share : 1 - share;
        double nextX = x + (side % 2 == 0 ? along : side == 1 ? 1 : 0);
        double nextY = y + (side % 2 == 1 ? along : side == 2 ? 1 : 0);
        if (begun) {
          pen.line(lastX, lastY, nextX, nextY, width);
        }
        begun = !begun;
        lastX = nextX;
        lastY = nextY;
      }
    }
  }
}

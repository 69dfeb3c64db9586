package fulmar.assets.chart;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Workers;
import fulmar.assets.mesh.Image;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import java.util.Arrays;

/** Paints land and sea: tints by height, cover and depth, hill shading, contours and the coast. */
final class Relief {
  static final double FOOT = 0.3048;
  static final double CONTOUR_WIDTH = 0.55;
  static final double DEPTH_WIDTH = 0.6;

  private static final double CONTOUR_INTERVAL = 250 * FOOT;
  private static final int CONTOURS_TO_AN_INDEX = 4;

  /** The depth contours in metres, and the tints below, between and above them. */
  private static final double[] DEPTHS = {-50, -30, -15, -5};

  private static final int[] WATERS = {0xDFECEF, 0xD2E6EC, 0xC0DFE9, 0xABD6E5, 0x93CBE0};
  private static final double SEA_BED_BLUR_METRES = 45;
  private static final double DEEPEST_REEF = -7;

  /** Woods and reefs are generalised over this many metres, or single trees would be specks. */
  private static final double GENERALISATION = 16;

  /** Rock under water that is nearer to the land than this many metres is just its foot. */
  private static final double REEF_OFFSHORE = 70;

  private static final double[] TINT_HEIGHTS = {0, 150, 400, 750, 1150, 1600};
  private static final int[] TINTS = {0xDEE7BE, 0xE8EAC0, 0xF0E3B6, 0xE8CDA0, 0xDAB898, 0xDDD0C8};

  /** As in Imhof's maps: warm light from the north-west, and cool shade. */
  private static final int SUNLIT = 0xFFFBE6;

  private static final int SHADE = 0x707CA4;

  /**
   * Ranges are shaded over this many metres, besides their gullies, so that they read as wholes.
   */
  private static final double MASSIF_METRES = 130;

  private final Terrain terrain;
  private final Projection view;
  private final double pen;
  private final Heights heights;
  private final Heights seaBed;

  private Relief(Terrain terrain, Projection view, double pen, Workers workers) {
    this.terrain = terrain;
    this.view = view;
    this.pen = pen;
    heights = Heights.of(terrain, view, workers);
    seaBed =
        heights.seaBed(
            Math.clamp(Math.round(SEA_BED_BLUR_METRES / view.metresPerPixel()), 1, 24), workers);
  }

  /** Paints every pixel of the image that {@code lines} draws on. */
  static void paint(
      Terrain terrain, Projection view, double pen, Image image, Pen lines, Workers workers) {
    var relief = new Relief(terrain, view, pen, workers);
    workers.rows(view.height(), row -> relief.tint(image, row));
    relief.contours(lines);
  }

  private void tint(Image image, int row) {
    for (int column = 0; column < view.width(); column++) {
      float height = heights.values[row * view.width() + column];
      Inks.set(
          image,
          column,
          row,
          height > 0
              ? shaded(cover(column, row, height), column, row)
              : water(column, row, height));
    }
  }

  private int water(int column, int row, float height) {
    float bed = seaBed.values[row * view.width() + column];
    int band = 0;
    while (band < DEPTHS.length && bed > DEPTHS[band]) {
      band++;
    }
    if (height < DEEPEST_REEF) {
      return WATERS[band];
    }
    double reef = step(general(Layer.ROCK, view.x(column + 0.5), view.z(row + 0.5)), 0.35, 0.55);
    return reef > 0 && isOffshore(column, row)
        ? Inks.mix(WATERS[band], reef(column, row), reef)
        : WATERS[band];
  }

  private boolean isOffshore(int column, int row) {
    int reach = 1 + (int) (REEF_OFFSHORE / view.metresPerPixel());
    return Math.max(heights.at(column - reach, row), heights.at(column + reach, row)) < 0
        && Math.max(heights.at(column, row - reach), heights.at(column, row + reach)) < 0;
  }

  private double general(Layer layer, double x, double z) {
    double far = GENERALISATION;
    double near = far / 2;
    double sum = terrain.layer(layer, x + far, z + near) + terrain.layer(layer, x - far, z - near);
    return (sum + terrain.layer(layer, x + near, z - far) + terrain.layer(layer, x - near, z + far))
        / 4;
  }

  /** Coral is stippled. */
  private int reef(int column, int row) {
    double pitch = Math.max(3, Math.round(2.6 * pen));
    double down = (row + 0.5) / pitch;
    double across = (column + 0.5) / pitch + Math.floor(down) / 2;
    double away = pitch * Curves.length(across % 1 - 0.5, down % 1 - 0.5);
    return Inks.mix(Inks.REEF, Inks.COAST, 0.45 * Math.min(1, 0.5 + 0.45 * pen - away));
  }

  private int cover(int column, int row, float height) {
    int band = 1;
    while (band < TINTS.length - 1 && height > TINT_HEIGHTS[band]) {
      band++;
    }
    double within =
        (height - TINT_HEIGHTS[band - 1]) / (TINT_HEIGHTS[band] - TINT_HEIGHTS[band - 1]);
    int colour = Inks.mix(TINTS[band - 1], TINTS[band], within);
    double x = view.x(column + 0.5);
    double z = view.z(row + 0.5);
    colour = Inks.mix(colour, Inks.FARMLAND, 0.75 * terrain.layer(Layer.FARMED, x, z));
    colour = Inks.mix(colour, Inks.ROCK, 0.5 * terrain.layer(Layer.ROCK, x, z));
    colour = Inks.mix(colour, Inks.SAND, terrain.layer(Layer.SAND, x, z));
    colour = Inks.mix(colour, Inks.SNOW, step(terrain.layer(Layer.SNOW, x, z), 0.2, 0.6));
    colour = Inks.mix(colour, Inks.FOREST, 0.75 * step(general(Layer.CANOPY, x, z), 0.25, 0.5));
    return Inks.mix(colour, Inks.BUILT, step(terrain.layer(Layer.BUILT, x, z), 0.2, 0.5));
  }

  private int shaded(int colour, int column, int row) {
    int far = Math.max(2, (int) (MASSIF_METRES / view.metresPerPixel()));
    double east =
        0.6 * slope(column, row, 1, 0)
            + 0.3 * slope(column, row, far, 0)
            + 0.3 * slope(column, row, far / 2, 0);
    double south =
        0.6 * slope(column, row, 0, 1)
            + 0.3 * slope(column, row, 0, far)
            + 0.3 * slope(column, row, 0, far / 2);
    double light = (0.62 * east + 0.7 * south + 1) / Math.sqrt(1 + east * east + south * south) - 1;
    return light > 0
        ? Inks.mix(colour, SUNLIT, 1.3 * light)
        : Inks.mix(colour, Inks.multiply(colour, SHADE), -light / (0.45 - 0.7 * light));
  }

  private double slope(int column, int row, int across, int down) {
    float rise =
        Math.max(0, heights.at(column + across, row + down))
            - Math.max(0, heights.at(column - across, row - down));
    return rise / (2 * (across + down) * view.metresPerPixel());
  }

  private void contours(Pen lines) {
    var thin = new double[DEPTHS.length];
    Arrays.fill(thin, DEPTH_WIDTH * pen);
    seaBed.trace(DEPTHS, thin, lines);
    lines.ink(Inks.DEPTH, 0.55);

    var levels = new double[(int) Math.max(0, terrain.highest() / CONTOUR_INTERVAL)];
    var widths = new double[levels.length];
    Arrays.setAll(levels, i -> (i + 1) * CONTOUR_INTERVAL);
    Arrays.setAll(
        widths, i -> CONTOUR_WIDTH * pen * ((i + 1) % CONTOURS_TO_AN_INDEX == 0 ? 1.5 : 0.7));
    heights.trace(levels, widths, lines);
    lines.ink(Inks.CONTOUR, 0.5);

    heights.trace(new double[] {0}, new double[] {1.05 * pen}, lines);
    lines.ink(Inks.COAST);
  }

  private static double step(double value, double from, double to) {
    return Math.clamp((value - from) / (to - from), 0, 1);
  }
}

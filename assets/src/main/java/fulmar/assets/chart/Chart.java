package fulmar.assets.chart;

import fulmar.assets.airports.Deck;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Ship;
import fulmar.assets.internal.Workers;
import fulmar.assets.mesh.Image;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A landscape as a chart: a picture with no letters, and where the letters go.
 *
 * <p>The weight of lines, signs and letters is given as a {@code pen}: the pixels in a fine line.
 * Small names are about 12 pens high.
 *
 * {@snippet :
 * Chart chart = Chart.of(landscape);
 * Projection view = chart.fit(1000, 1000);
 * Image picture = chart.paint(view, 1, threads);
 * List<Label> names = chart.labels(view, 1, feature -> 0.6 * feature.text(translations).length());
 * }
 */
public final class Chart {
  /** The sea that is shown around everything, and the least that is shown, in metres. */
  private static final double MARGIN = 1300;

  private static final double SURVEY_STEP = 64;
  private static final int MOST_GRID_LINES = 9;
  private static final int COURSE_DOTS = 140;

  private final Landscape landscape;
  private final List<Feature> features;

  /** All the land and every place, in metres. */
  private final Area bounds;

  private Chart(Landscape landscape) {
    this.landscape = landscape;
    features = Gazetteer.of(landscape);
    var east = new DoubleSummaryStatistics();
    var south = new DoubleSummaryStatistics();
    for (Feature feature : features) {
      if (feature.kind() != Feature.Kind.SOUNDING) {
        east.accept(feature.x());
        south.accept(feature.z());
      }
    }
    Terrain terrain = landscape.terrain();
    double side = terrain.cells() * Terrain.CELL;
    for (double z = terrain.originZ(); z < terrain.originZ() + side; z += SURVEY_STEP) {
      for (double x = terrain.originX(); x < terrain.originX() + side; x += SURVEY_STEP) {
        if (terrain.height(x, z) > 0) {
          east.accept(x);
          south.accept(z);
        }
      }
    }
    bounds =
        east.getCount() == 0
            ? Area.about(terrain.originX() + side / 2, terrain.originZ() + side / 2, side, side)
            : new Area(east.getMin(), south.getMin(), east.getMax(), south.getMax()).grown(MARGIN);
  }

  /** Surveys a landscape. */
  public static Chart of(Landscape landscape) {
    return new Chart(landscape);
  }

  /** Returns all that it names or numbers. */
  public List<Feature> features() {
    return features;
  }

  /**
   * Returns the closest view that shows all the land and every place, in a picture of this size.
   */
  public Projection fit(int width, int height) {
    double scale = Math.max(bounds.width() / width, bounds.height() / height);
    return new Projection(
        bounds.x() - scale * width / 2, bounds.y() - scale * height / 2, scale, width, height);
  }

  /** Paints the chart with no grid and no signs, for a map that zooms and draws those itself. */
  public Image paintGround(Projection view, double pen, int threads) {
    var image = new Image(view.width(), view.height());
    Pen lines = relief(image, view, pen, threads);
    new Works(landscape, view, pen, lines).draw();
    landscape.ships().forEach(ship -> course(ship, view, pen, lines));
    return image;
  }

  private Pen relief(Image image, Projection view, double pen, int threads) {
    requireSound(pen);
    var lines = new Pen(image);
    try (var workers = new Workers(threads)) {
      Relief.paint(landscape.terrain(), view, pen, image, lines, workers);
    }
    return lines;
  }

  /** Paints all but the letters. The picture is the same on any number of threads. */
  public Image paint(Projection view, double pen, int threads) {
    var image = new Image(view.width(), view.height());
    Pen lines = relief(image, view, pen, threads);
    double step = gridStep(view);
    for (double x = Math.ceil(view.west() / step) * step; x < view.x(view.width()); x += step) {
      lines.fill(
          Area.about(
              Math.floor(view.column(x)) + 0.5, view.height() / 2.0, 0.6 * pen, view.height()));
    }
    for (double z = Math.ceil(view.north() / step) * step; z < view.z(view.height()); z += step) {
      lines.fill(
          Area.about(view.width() / 2.0, Math.floor(view.row(z)) + 0.5, view.width(), 0.6 * pen));
    }
    lines.ink(Inks.GRID, 0.35);
    new Works(landscape, view, pen, lines).draw();
    var symbols = new Symbols(lines, pen);
    landscape.ships().forEach(ship -> course(ship, view, pen, lines));
    for (Feature feature : features.reversed()) {
      symbols.draw(
          feature.kind(), view.column(feature.x()), view.row(feature.z()), feature.heading());
    }
    return image;
  }

  private static void course(Ship ship, Projection view, double pen, Pen lines) {
    Deck deck = ship.airport().decks().getFirst();
    var placement = new Placement();
    for (int dot = 0; dot < COURSE_DOTS && ship.lap() > 0; dot++) {
      ship.place(ship.lap() * dot / COURSE_DOTS, placement);
      double x = view.column(placement.worldX(deck.x(), deck.z()));
      lines.disc(x, view.row(placement.worldZ(deck.x(), deck.z())), 0.9 * pen).ink(Inks.AIR, 0.55);
    }
  }

  /**
   * Places the texts clear of each other, of the signs and of the runways. One that finds no room
   * is left out, lesser kinds first.
   *
   * @param ems the width of a feature's text, or 0 to leave it out
   */
  public List<Label> labels(Projection view, double pen, ToDoubleFunction<Feature> ems) {
    return placer(view, pen).place(features, ems);
  }

  Placer placer(Projection view, double pen) {
    requireSound(pen);
    return new Placer(landscape, features, view, pen);
  }

  /** The metres between grid lines: 1, 2 or 5 times a power of ten. */
  static double gridStep(Projection view) {
    double least = Math.min(view.width(), view.height()) * view.metresPerPixel() / MOST_GRID_LINES;
    double power = StrictMath.pow(10, Math.floor(StrictMath.log10(least)));
    return power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
  }

  private static void requireSound(double pen) {
    if (!(pen >= 0.05 && pen <= 100)) {
      throw new IllegalArgumentException(
          "A chart's pen is from 0.05 to 100 pixels, not " + pen + ".");
    }
  }
}

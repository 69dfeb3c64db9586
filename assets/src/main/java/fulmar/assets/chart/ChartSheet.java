package fulmar.assets.chart;

import fulmar.assets.chart.Scribe.Hand;
import fulmar.assets.mesh.Image;
import fulmar.assets.text.Translations;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A chart as a finished sheet: lettered, in a graduated border, with a title, scale bars, a compass
 * rose and a legend. Those stand on open water, and one for which there is none is left out.
 */
public final class ChartSheet {
  /** The shortest side that a sheet can have, in pixels. */
  public static final int SMALLEST = 200;

  /** The pens across a sheet's shorter side. */
  private static final double PENS = 1500;

  // In pens.
  private static final double MARGIN = 46;
  private static final double BAND = 5;
  private static final double HALO = 1.4;

  private static final int BARS_TO_A_GRID_STEP = 5;

  private final Translations words;
  private final Image sheet;
  private final Pen lines;
  private final Scribe scribe;
  private final double pen;
  private final int margin;
  private final Projection view;

  private ChartSheet(Chart chart, Translations words, Font font, int width, int height) {
    this.words = words;
    sheet = new Image(width, height);
    lines = new Pen(sheet);
    scribe = new Scribe(font, lines);
    pen = Math.min(width, height) / PENS;
    margin = (int) (MARGIN * pen);
    view = chart.fit(width - 2 * margin, height - 2 * margin);
  }

  /** Draws a sheet of so many pixels. It is the same on any number of threads. */
  public static Image draw(
      Chart chart, Translations words, Font font, int width, int height, int threads) {
    if (Math.min(width, height) < SMALLEST) {
      throw new IllegalArgumentException(
          "A sheet is at least " + SMALLEST + " pixels a side, not " + width + "x" + height + ".");
    }
    return new ChartSheet(chart, words, font, width, height).draw(chart, threads);
  }

  private Image draw(Chart chart, int threads) {
    mount(chart.paint(view, pen, threads));
    border();
    Placer placer = chart.placer(view, pen);
    var panels = new Panels(lines, scribe, words, pen);
    reserve(placer, 0, 0, Panels.TITLE_WIDTH, Panels.TITLE_HEIGHT)
        .ifPresent(area -> panels.title(area, view.metresPerPixel()));
    reserve(placer, 1, 1, Panels.LEGEND_WIDTH, Panels.LEGEND_HEIGHT).ifPresent(panels::legend);
    reserve(placer, 0.76, 0.56, Rose.SIDE, Rose.SIDE)
        .ifPresent(new Rose(lines, scribe, words, pen)::draw);
    List<Label> labels =
        placer.place(chart.features(), each -> scribe.width(text(each), hand(each, 1)));
    for (Label label : labels) {
      Feature feature = label.feature();
      Hand hand = hand(feature, label.size());
      if (feature.kind() != Feature.Kind.SOUNDING && feature.kind() != Feature.Kind.ISLAND) {
        scribe.halo(text(feature), hand, margin + label.x(), margin + label.y(), HALO * pen);
      }
      scribe.centred(text(feature), hand, margin + label.x(), margin + label.y());
    }
    return sheet;
  }

  private Optional<Area> reserve(
      Placer placer, double across, double down, double width, double height) {
    return placer
        .reserve(across * view.width(), down * view.height(), width * pen, height * pen)
        .map(area -> area.moved(margin, margin));
  }

  private String text(Feature feature) {
    String text = feature.text(words);
    boolean capitals =
        feature.kind() == Feature.Kind.ISLAND || feature.kind() == Feature.Kind.AIRPORT;
    return capitals ? text.toUpperCase(Locale.ROOT) : text;
  }

  private static Hand hand(Feature feature, double size) {
    double spacing =
        switch (feature.kind()) {
          case ISLAND -> 0.42;
          case AIRPORT -> 0.06;
          default -> 0.015;
        };
    return new Hand(feature.kind().style(), size, spacing, feature.kind().colour());
  }

  private void mount(Image picture) {
    for (int y = 0; y < sheet.height(); y++) {
      for (int x = 0; x < sheet.width(); x++) {
        Inks.set(sheet, x, y, Inks.PAPER);
      }
    }
    int bytes = 4 * picture.width();
    for (int y = 0; y < picture.height(); y++) {
      System.arraycopy(
          picture.rgba(),
          y * bytes,
          sheet.rgba(),
          4 * ((margin + y) * sheet.width() + margin),
          bytes);
    }
  }

  /** The figures are kilometres along the world's axes: east, and south. */
  private void border() {
    var inner = new Area(margin, margin, margin + view.width(), margin + view.height());
    double band = Math.round(BAND * pen);
    Area outer = inner.grown(band);
    lines.frame(inner.grown(-0.7 * pen), 0.7 * pen).frame(outer, 0.7 * pen);
    lines.frame(inner.grown(Math.rint(28 * pen)), 2.2 * pen).ink(Inks.BLACK);
    double bar = Chart.gridStep(view) / BARS_TO_A_GRID_STEP;
    var hand = new Hand(Font.Style.REGULAR, 10.5 * pen, 0.02, Inks.BLACK);
    double figures = band + 11 * pen;
    for (long i = (long) Math.floor(view.west() / bar); i * bar < view.x(view.width()); i++) {
      double from = Math.max(inner.left(), margin + view.column(i * bar));
      double to = Math.min(inner.right(), margin + view.column((i + 1) * bar));
      if (i % 2 == 0) {
        lines
            .fill(new Area(from, outer.top(), to, inner.top()))
            .fill(new Area(from, inner.bottom(), to, outer.bottom()));
        lines.ink(Inks.BLACK);
      }
      if (i % BARS_TO_A_GRID_STEP == 0 && from > inner.left()) {
        scribe.centred(Panels.figure(i * bar / 1000), hand, from, inner.top() - figures);
        scribe.centred(Panels.figure(i * bar / 1000), hand, from, inner.bottom() + figures);
      }
    }
    for (long i = (long) Math.floor(view.north() / bar); i * bar < view.z(view.height()); i++) {
      double from = Math.max(inner.top(), margin + view.row(i * bar));
      double to = Math.min(inner.bottom(), margin + view.row((i + 1) * bar));
      if (i % 2 == 0) {
        lines
            .fill(new Area(outer.left(), from, inner.left(), to))
            .fill(new Area(inner.right(), from, outer.right(), to));
        lines.ink(Inks.BLACK);
      }
      if (i % BARS_TO_A_GRID_STEP == 0 && from > inner.top()) {
        scribe.centred(Panels.figure(i * bar / 1000), hand, inner.left() - figures, from);
        scribe.centred(Panels.figure(i * bar / 1000), hand, inner.right() + figures, from);
      }
    }
  }
}

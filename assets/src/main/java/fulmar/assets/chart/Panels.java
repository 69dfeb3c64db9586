package fulmar.assets.chart;

import fulmar.assets.chart.Feature.Kind;
import fulmar.assets.chart.Scribe.Hand;
import fulmar.assets.text.Translations;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** A sheet's title, with its scale bars, and its legend. */
final class Panels {
  // In pens.
  static final double TITLE_WIDTH = 490;
  static final double TITLE_HEIGHT = 276;
  static final double LEGEND_WIDTH = 380;
  static final double LEGEND_HEIGHT = 290;
  private static final double PADDING = 26;
  private static final double ROW_PITCH = 23.5;
  private static final double SAMPLE = 30;

  private static final double NAUTICAL_MILE = 1852;

  /** A line of the legend, and how to draw its sample in a box. */
  private record Entry(String name, Consumer<Area> sample) {}

  private final Pen lines;
  private final Scribe scribe;
  private final Symbols symbols;
  private final Translations words;
  private final double pen;

  Panels(Pen lines, Scribe scribe, Translations words, double pen) {
    this.lines = lines;
    this.scribe = scribe;
    this.words = words;
    this.pen = pen;
    symbols = new Symbols(lines, pen);
  }

  /** A round number, with no needless digits and a true minus sign. */
  static String figure(double value) {
    return BigDecimal.valueOf(value)
        .round(new MathContext(6))
        .stripTrailingZeros()
        .toPlainString()
        .replace('-', '−');
  }

  void title(Area area, double metresPerPixel) {
    plate(area);
    heading(
        area, 36, capitals("chart.publisher"), new Hand(Font.Style.BOLD, 11 * pen, 0.3, Inks.AIR));
    heading(
        area, 76, capitals("chart.title"), new Hand(Font.Style.BOLD, 37 * pen, 0.12, Inks.BLACK));
    double rule = area.top() + 108 * pen;
    lines.line(area.x() - 150 * pen, rule, area.x() - 10 * pen, rule, 0.7 * pen);
    lines.line(area.x() + 10 * pen, rule, area.x() + 150 * pen, rule, 0.7 * pen);
    lines.block(area.x(), rule, Math.PI / 4, 6 * pen, 6 * pen).ink(Inks.AIR);
    heading(
        area,
        130,
        words.text("chart.subtitle"),
        new Hand(Font.Style.ITALIC, 16 * pen, 0.03, Inks.ISLAND));
    heading(
        area,
        154,
        words.text("chart.units"),
        new Hand(Font.Style.REGULAR, 11 * pen, 0.02, Inks.ISLAND));
    scaleBar(area, 200, "chart.kilometres", 1000 / metresPerPixel);
    scaleBar(area, 238, "chart.nautical-miles", NAUTICAL_MILE / metresPerPixel);
  }

  private void scaleBar(Area panel, double down, String unit, double pixelsPerUnit) {
    double room = panel.width() - (2 * PADDING + 110) * pen;
    double step = StrictMath.pow(10, Math.floor(StrictMath.log10(room / pixelsPerUnit / 2)));
    step *= room / pixelsPerUnit / step > 10 ? 2 : 1;
    int count = (int) (room / pixelsPerUnit / step);
    double left = panel.left() + (PADDING + 102) * pen;
    double top = Math.round(panel.top() + down * pen);
    double bottom = top + Math.round(5 * pen);
    var hand = new Hand(Font.Style.REGULAR, 10.5 * pen, 0.02, Inks.BLACK);
    for (int i = 0; i <= count; i++) {
      double x = left + i * step * pixelsPerUnit;
      if (i % 2 == 0 && i < count) {
        lines.fill(new Area(x, top, x + step * pixelsPerUnit, bottom)).ink(Inks.BLACK);
      }
      scribe.centred(figure(i * step), hand, x, top - 9 * pen);
    }
    lines
        .frame(new Area(left, top, left + count * step * pixelsPerUnit, bottom), 0.7 * pen)
        .ink(Inks.BLACK);
    String name = words.text(unit);
    scribe.left(
        name,
        scribe.fitted(name, hand, 88 * pen),
        panel.left() + (PADDING + 8) * pen,
        (top + bottom) / 2);
  }

  void legend(Area area) {
    plate(area);
    heading(
        area, 32, capitals("chart.legend"), new Hand(Font.Style.BOLD, 13 * pen, 0.3, Inks.BLACK));
    List<Entry> entries = entries();
    int rows = Math.ceilDiv(entries.size(), 2);
    double column = (area.width() - 2 * PADDING * pen) / 2 + 12 * pen;
    var hand = new Hand(Font.Style.REGULAR, 11.5 * pen, 0.01, Inks.BLACK);
    for (int i = 0; i < entries.size(); i++) {
      double left = area.left() + PADDING * pen + (i < rows ? 0 : column);
      double y = area.top() + (66 + i % rows * ROW_PITCH) * pen;
      entries.get(i).sample.accept(new Area(left, y - 6 * pen, left + SAMPLE * pen, y + 6 * pen));
      String name = words.text("chart." + entries.get(i).name);
      scribe.left(
          name,
          scribe.fitted(name, hand, column - (SAMPLE + 22) * pen),
          left + (SAMPLE + 10) * pen,
          y);
    }
  }

  private List<Entry> entries() {
    double east = Math.PI / 2;
    return List.of(
        new Entry(
            "runway", box -> symbols.runway(box.x(), box.y(), east, box.width(), 0, true, false)),
        new Entry(
            "strip", box -> symbols.runway(box.x(), box.y(), east, box.width(), 0, false, false)),
        new Entry("dock", box -> symbols.draw(Kind.DOCK, box.x(), box.y(), 0)),
        new Entry("carrier", box -> symbols.draw(Kind.CARRIER, box.x(), box.y(), east)),
        new Entry("landmark", box -> symbols.draw(Kind.LANDMARK, box.x(), box.y(), 0)),
        new Entry("summit", box -> symbols.draw(Kind.SUMMIT, box.x(), box.y(), 0)),
        new Entry("contour", box -> across(box, 1.5 * Relief.CONTOUR_WIDTH).ink(Inks.CONTOUR)),
        new Entry("depth", box -> across(box, Relief.DEPTH_WIDTH).ink(Inks.DEPTH)),
        new Entry("reef", box -> swatch(box, Inks.REEF)),
        new Entry("highway", box -> road(box, RoadStyle.HIGHWAY)),
        new Entry("road", box -> road(box, RoadStyle.ROAD)),
        new Entry("lane", box -> road(box, RoadStyle.LANE)),
        new Entry("track", box -> road(box, RoadStyle.TRACK)),
        new Entry("bridge", this::bridge),
        new Entry("built", box -> swatch(box, Inks.BUILT)),
        new Entry("farmland", box -> swatch(box, Inks.FARMLAND)),
        new Entry("forest", box -> swatch(box, Inks.FOREST)),
        new Entry("snow", box -> swatch(box, Inks.SNOW)));
  }

  private void road(Area box, RoadStyle style) {
    if (style == RoadStyle.TRACK) {
      lines
          .dashes(
              box.left(), box.y(), box.right(), box.y(), style.width * pen, RoadStyle.DASH * pen)
          .ink(style.colour);
    } else {
      across(box, style.width + 2 * style.casing).ink(RoadStyle.CASING, 0.85);
      across(box, style.width).ink(style.colour);
    }
  }

  private void bridge(Area box) {
    road(box, RoadStyle.ROAD);
    symbols.bridge(box.x(), box.y(), Math.PI / 2, box.width() / 2.5, RoadStyle.ROAD);
  }

  private Pen across(Area box, double pens) {
    return lines.line(box.left(), box.y(), box.right(), box.y(), pens * pen);
  }

  private void swatch(Area box, int colour) {
    lines.fill(box).ink(colour).frame(box, 0.5 * pen).ink(Inks.BLACK, 0.6);
  }

  private void plate(Area area) {
    lines.fill(area.moved(3 * pen, 3 * pen)).ink(Inks.ISLAND, 0.16).fill(area).ink(Inks.PAPER);
    lines.frame(area, 1.5 * pen).frame(area.grown(-5 * pen), 0.6 * pen).ink(Inks.BLACK);
  }

  private void heading(Area panel, double down, String text, Hand hand) {
    Hand fitting = scribe.fitted(text, hand, panel.width() - 2 * PADDING * pen);
    scribe.centred(text, fitting, panel.x(), panel.top() + down * pen);
  }

  private String capitals(String key) {
    return words.text(key).toUpperCase(Locale.ROOT);
  }
}

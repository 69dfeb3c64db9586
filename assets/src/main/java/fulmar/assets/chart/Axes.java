package fulmar.assets.chart;

import fulmar.assets.chart.GraphSheet.Curve;
import fulmar.assets.chart.GraphSheet.Graph;
import fulmar.assets.chart.Scribe.Hand;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2dc;

/** Draws one graph of a {@link GraphSheet} on its card. */
final class Axes {
  static final int TEXT = 0x1c2430;
  static final int QUIET = 0x667080;

  private static final int GRID = 0xe9e9e6;
  private static final List<Integer> COLOURS = List.of(0x1f66b0, 0xd9601c, 0x2d8a5a);
  private static final Hand TICKS = new Hand(Font.Style.REGULAR, 15, 0, QUIET);

  /** The share of an axis that is kept free beyond the curves, for their remarks. */
  private static final double HEADROOM = 0.12;

  /** An axis from one whole number of steps to another. */
  private record Scale(long first, long last, double step) {
    static Scale of(DoubleSummaryStatistics values, double headroom) {
      double low = Math.min(0, values.getMin());
      double high = Math.max(values.getMax(), low + 1e-3);
      high = Math.max(0, high + headroom * (high - low));
      double rough = (high - low) / 7;
      double decade = Math.pow(10, Math.floor(Math.log10(rough)));
      double step = decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : 2);
      return new Scale((long) Math.floor(low / step + 0.01), (long) Math.ceil(high / step), step);
    }

    double share(double value) {
      return (value / step - (double) first) / (double) (last - first);
    }

    double value(long tick) {
      return (double) tick * step;
    }

    String label(long tick) {
      var rounded = new BigDecimal(value(tick), new MathContext(6));
      return rounded.stripTrailingZeros().toPlainString().replace('-', '−');
    }
  }

  private final Pen pen;
  private final Scribe scribe;
  private final Area card;
  private final Area plot;
  private final Graph graph;
  private final Scale across;
  private final Scale up;

  Axes(Pen pen, Scribe scribe, Area card, Graph graph) {
    this.pen = pen;
    this.scribe = scribe;
    this.card = card;
    this.graph = graph;
    plot = new Area(card.left() + 62, card.top() + 88, card.right() - 32, card.bottom() - 66);
    across = Scale.of(range(Vector2dc::x), 0.02);
    up = Scale.of(range(Vector2dc::y), HEADROOM);
  }

  private DoubleSummaryStatistics range(ToDoubleFunction<Vector2dc> part) {
    return graph.curves().stream()
        .flatMap(curve -> curve.points().stream())
        .mapToDouble(part)
        .summaryStatistics();
  }

  void draw() {
    double left = card.left() + 22;
    scribe.left(graph.title(), new Hand(Font.Style.BOLD, 21, 0, TEXT), left, card.top() + 30);
    scribe.left(graph.up(), TICKS, left, card.top() + 60);
    scribe.centred(graph.across(), TICKS, (plot.left() + plot.right()) / 2, card.bottom() - 22);
    grid();
    double legend = plot.right();
    for (int i = graph.curves().size() - 1; i >= 0; i--) {
      Curve curve = graph.curves().get(i);
      trace(curve, colour(i));
      if (graph.curves().size() > 1) {
        legend -= scribe.width(curve.name(), TICKS);
        scribe.left(curve.name(), TICKS, legend, card.top() + 30);
        pen.line(legend - 26, card.top() + 30, legend - 9, card.top() + 30, 3).ink(colour(i));
        legend -= 44;
      }
    }
    for (int i = 0; i < graph.curves().size(); i++) {
      mark(graph.curves().get(i), colour(i));
    }
  }

  private void grid() {
    for (long tick = across.first; tick <= across.last; tick++) {
      double x = Math.floor(x(across.value(tick))) + 0.5;
      pen.line(x, plot.top(), x, plot.bottom(), 1).ink(GRID);
      scribe.centred(across.label(tick), TICKS, x, plot.bottom() + 17);
    }
    for (long tick = up.first; tick <= up.last; tick++) {
      double y = Math.floor(y(up.value(tick))) + 0.5;
      pen.line(plot.left(), y, plot.right(), y, 1).ink(tick == 0 ? QUIET : GRID);
      String label = up.label(tick);
      scribe.left(label, TICKS, plot.left() - 10 - scribe.width(label, TICKS), y);
    }
  }

  private void trace(Curve curve, int colour) {
    for (int i = 1; i < curve.points().size(); i++) {
      Vector2dc from = curve.points().get(i - 1);
      Vector2dc to = curve.points().get(i);
      pen.line(x(from.x()), y(from.y()), x(to.x()), y(to.y()), 2.8);
    }
    pen.ink(colour);
  }

  /** A curve that falls to the axis has its remark beside it, and any other above if it can. */
  private void mark(Curve curve, int colour) {
    double x = x(curve.mark().x());
    double y = y(curve.mark().y());
    pen.disc(x, y, 7.5).ink(0xffffff).disc(x, y, 5.5).ink(colour);
    var hand = new Hand(Font.Style.BOLD, 16, 0, colour);
    double half = scribe.width(curve.remark(), hand) / 2;
    double beside = x + 2 * half + 14 < card.right() - 8 ? half + 10 : -half - 22;
    double middle = curve.mark().y() == 0 ? x + beside : x;
    middle = Math.clamp(middle, card.left() + half + 8, card.right() - half - 8);
    boolean covered =
        graph.curves().stream()
            .map(Curve::mark)
            .anyMatch(
                at -> Math.abs(x(at.x()) - x) < 2 * half && y(at.y()) < y && y(at.y()) > y - 42);
    double level = y - (curve.mark().y() == 0 ? 14 : covered ? -23 : 21);
    pen.fill(new Area(middle - half - 3, level - 9, middle + half + 3, level + 10));
    pen.ink(0xffffff, 0.85);
    scribe.centred(curve.remark(), hand, middle, level);
  }

  private static int colour(int curve) {
    return COLOURS.get(curve % COLOURS.size());
  }

  private double x(double value) {
    return plot.left() + across.share(value) * (plot.right() - plot.left());
  }

  private double y(double value) {
    return plot.bottom() - up.share(value) * (plot.bottom() - plot.top());
  }
}

package fulmar.assets.chart;

import fulmar.assets.chart.Scribe.Hand;
import fulmar.assets.mesh.Image;
import java.util.List;
import org.joml.Vector2dc;

/**
 * A page of results: a title, a row of headline figures, and a grid of line graphs.
 *
 * @param figures shown large, in one row
 */
public record GraphSheet(String title, String subtitle, List<Figure> figures, List<Graph> graphs) {
  // Pixels.
  private static final int WIDTH = 1800;
  private static final int HEIGHT = 1200;
  private static final double MARGIN = 56;
  private static final double GAP = 22;
  private static final double FIGURES_TOP = 150;
  private static final double FIGURES_BOTTOM = 272;

  private static final int PAGE = 0xf3f1ec;
  private static final int CARD = 0xffffff;
  private static final int EDGE = 0xdedad0;

  /** A headline: what it is, its value, and a line of small print. */
  public record Figure(String name, String value, String note) {}

  /** Curves on one pair of axes, which always show zero. */
  public record Graph(String title, String across, String up, List<Curve> curves) {}

  /**
   * A line with one marked point.
   *
   * @param name for the legend, which a graph of one curve does without
   * @param remark written beside the mark
   */
  public record Curve(String name, List<Vector2dc> points, Vector2dc mark, String remark) {}

  /** Draws the page. */
  public Image draw(Font font) {
    var sheet = new Image(WIDTH, HEIGHT);
    var pen = new Pen(sheet);
    var scribe = new Scribe(font, pen);
    pen.fill(new Area(0, 0, WIDTH, HEIGHT)).ink(PAGE);
    double room = WIDTH - 2 * MARGIN;
    var heading = new Hand(Font.Style.BOLD, 44, 0, Axes.TEXT);
    scribe.left(title, scribe.fitted(title, heading, room), MARGIN, 66);
    var small = new Hand(Font.Style.REGULAR, 19, 0.01, Axes.QUIET);
    scribe.left(subtitle, scribe.fitted(subtitle, small, room), MARGIN, 114);

    var row = new Area(MARGIN, FIGURES_TOP, WIDTH - MARGIN, FIGURES_BOTTOM);
    for (int i = 0; i < figures.size(); i++) {
      Area card = card(pen, row, i, figures.size(), 1);
      double left = card.left() + 18;
      double wide = card.right() - left - 14;
      Figure figure = figures.get(i);
      var name = new Hand(Font.Style.REGULAR, 17, 0.01, Axes.QUIET);
      var value = new Hand(Font.Style.BOLD, 32, 0, Axes.TEXT);
      scribe.left(figure.name, scribe.fitted(figure.name, name, wide), left, card.top() + 25);
      scribe.left(figure.value, scribe.fitted(figure.value, value, wide), left, card.top() + 61);
      scribe.left(figure.note, scribe.fitted(figure.note, name, wide), left, card.top() + 97);
    }
    var grid = new Area(MARGIN, FIGURES_BOTTOM + GAP, WIDTH - MARGIN, HEIGHT - MARGIN);
    int columns = Math.ceilDiv(graphs.size(), 2);
    for (int i = 0; i < graphs.size(); i++) {
      new Axes(pen, scribe, card(pen, grid, i, columns, 2), graphs.get(i)).draw();
    }
    return sheet;
  }

  /** Draws one cell of a grid as a blank card, and returns it. */
  private static Area card(Pen pen, Area grid, int index, int columns, int rows) {
    double wide = (grid.right() - grid.left() + GAP) / columns;
    double high = (grid.bottom() - grid.top() + GAP) / rows;
    int row = index / columns;
    double left = Math.rint(grid.left() + index % columns * wide);
    double top = Math.rint(grid.top() + row * high);
    var card = new Area(left, top, Math.rint(left + wide - GAP), Math.rint(top + high - GAP));
    pen.frame(card, 1).ink(EDGE).fill(card).ink(CARD);
    return card;
  }
}

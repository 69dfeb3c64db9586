package fulmar.systems.map;

import fulmar.ecs.Access;
import fulmar.systems.feathers.internal.Hoard;
import fulmar.systems.navigation.internal.ChartView;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;

/** A corner of the chart that counts the feathers left on each island, and the last few's signs. */
final class FeatherTally {
  /** With so few left on an island, the chart shows where they are. */
  private static final int LAST_FEW = 5;

  private static final float MARGIN = 16;
  private static final float PADDING = 16;
  private static final float WIDTH = 250;
  private static final float ROW = 30;
  private static final int GOLD = 0xC98A0CFF;

  private final Hoard hoard;
  private final ChartView view;

  FeatherTally(Access access, ChartView view) {
    this.view = view;
    hoard = access.resource(Hoard.class);
  }

  void drawSigns(Canvas canvas) {
    for (int i = 0; i < hoard.feathers().size(); i++) {
      Hoard.Feather feather = hoard.feathers().get(i);
      float x = view.x(feather.x());
      float y = view.y(feather.z());
      if (!hoard.isFound(i)
          && hoard.left(feather.island()) <= LAST_FEW
          && view.shows(x, y, 13, 13)) {
        canvas.at(Anchor.TOP_LEFT).colour(ChartView.PAPER).disc(x, y, 13);
        canvas.colour(GOLD).disc(x, y, 11.5f);
        canvas.colour(ChartView.PAPER).icon(Icon.FEATHER, x, y, 16);
      }
    }
  }

  void drawCounts(Canvas canvas) {
    if (hoard.islands().isEmpty()) {
      return;
    }
    float left = view.left() + MARGIN + PADDING;
    float right = left + WIDTH - 2 * PADDING;
    float y = view.top() + MARGIN;
    float height = ROW * (hoard.islands().size() + 1) + PADDING;
    canvas.at(Anchor.TOP_LEFT).colour(Theme.CARD).rectangle(left - PADDING, y, WIDTH, height, 12);
    y += (PADDING + ROW) / 2;
    canvas.colour(Theme.CAUTION).icon(Icon.FEATHER, left + 10, y, 22);
    canvas.bold(true).size(16).box(right - left - 30, 1).text("feather.heading", left + 30, y);
    for (int i = 0; i < hoard.islands().size(); i++) {
      y += ROW;
      canvas.at(Anchor.TOP_LEFT).colour(Theme.TEXT).size(19).box(right - left - 50, 1);
      canvas.text(hoard.islands().get(i).name(), left, y);
      if (hoard.left(i) == 0) {
        canvas.colour(Theme.ACCENT).icon(Icon.TICK, right - 10, y, 20);
      } else {
        canvas.bold(true).align(Align.RIGHT).box(46, 1).number(hoard.left(i), right, y);
      }
    }
  }
}

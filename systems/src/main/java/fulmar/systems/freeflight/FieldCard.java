package fulmar.systems.freeflight;

import fulmar.ecs.Access;
import fulmar.systems.autopilot.FieldFit;
import fulmar.systems.freeflight.internal.Choice;
import fulmar.systems.freeflight.internal.Exhibit;
import fulmar.systems.menu.Widgets;
import fulmar.systems.navigation.ChartPicture;
import fulmar.systems.navigation.internal.ChartView;
import fulmar.systems.navigation.internal.Directory;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.settings.Settings;

/** What the free-flight screen says beside its list: the aircraft, the field, and how they suit. */
final class FieldCard {
  private static final float WIDTH = 700;
  private static final float CHART = 232;
  private static final float PADDING = 16;
  private static final float ADVICE = 74;
  private static final float CLICK_REACH = 22;

  private final Directory fields;
  private final ChartView chart;
  private final Settings settings;
  private final Pointer pointer;

  FieldCard(Access access, Directory fields) {
    this.fields = fields;
    chart = new ChartView(access.resource(ChartPicture.class));
    settings = access.resource(Settings.class);
    pointer = access.resource(Input.class).pointer();
  }

  /** Draws it right of {@code from}, and returns the field that was clicked on its chart, or -1. */
  int show(Widgets ui, float from, Exhibit exhibit, Choice choice, FieldFit fit) {
    float right = ui.left() + ui.width();
    float left = Math.max(from, right - WIDTH);
    float width = right - left;
    float height = CHART + 2 * PADDING + ADVICE;
    float top = ui.top() + ui.height() - height - 18;
    Canvas canvas = ui.canvas().align(Align.RIGHT).plate(Theme.GLASS).size(23).box(width - 30, 1);
    canvas.argLiteral(exhibit.name()).arg(exhibit.role());
    canvas.text("free-flight.caption", right - 14, ui.top() - 66);

    ui.canvas().colour(Theme.CARD, 0.94f).rectangle(left, top, width, height, Theme.RADIUS);
    chart.frame(left + PADDING, top + PADDING, CHART, CHART);
    chart.lookAtAll();
    chart.paint(canvas);
    for (int i = 0; i < fields.size(); i++) {
      canvas.colour(ChartView.PAPER).disc(x(i), y(i), 5.5f);
      canvas.colour(ChartView.FIELD_INK).disc(x(i), y(i), 4);
    }
    int field = choice.field;
    canvas.colour(ChartView.FIELD_INK, 0.25f).disc(x(field), y(field), 21);
    ChartView.sign(canvas, fields.field(field), x(field), y(field), 12, ChartView.FIELD_INK);

    Units units = Units.of(settings);
    float text = left + CHART + 2.5f * PADDING;
    fields.describe(canvas, field, units, text, top + 1.5f * PADDING, right - PADDING - text);
    float rule = top + height - ADVICE;
    float inner = width - 2 * PADDING;
    canvas.colour(Theme.TRACK).rectangle(left + PADDING, rule, inner, 1.5f, 0);
    Directory.advise(canvas, fit, exhibit.name(), units, left + PADDING, rule + 25, inner, 2);
    return ui.clicked(chart.left(), chart.top(), CHART, CHART)
        ? fields.near(chart, pointer.x(), pointer.y(), CLICK_REACH)
        : -1;
  }

  private float x(int field) {
    return Math.clamp(chart.x(fields.x(field)), chart.left() + 8, chart.left() + CHART - 8);
  }

  private float y(int field) {
    return Math.clamp(chart.y(fields.z(field)), chart.top() + 8, chart.top() + CHART - 8);
  }
}

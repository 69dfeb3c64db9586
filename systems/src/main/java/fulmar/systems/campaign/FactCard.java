package fulmar.systems.campaign;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.mission.Spot;
import fulmar.ecs.Access;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.campaign.internal.Listing;
import fulmar.systems.campaign.internal.StarTasks;
import fulmar.systems.menu.Widgets;
import fulmar.systems.mission.Plan;
import fulmar.systems.navigation.ChartPicture;
import fulmar.systems.navigation.internal.ChartView;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.progress.MissionResult;
import fulmar.systems.settings.Settings;
import java.util.HashMap;
import java.util.Map;

/** The card of a briefing: where on the chart, in what, when, the best so far, and the pay. */
final class FactCard {
  static final float WIDTH = 440;

  private static final float PADDING = 16;
  private static final float INNER = WIDTH - 2 * PADDING;
  private static final float CHART_HEIGHT = 250;
  private static final float ROW = 40;
  private static final int ROWS = 5;
  private static final float NAME_WIDTH = 130;

  /** Metres in a canvas unit: enough to know the island by its shape. */
  private static final double SCALE = 40;

  static final float HEIGHT = CHART_HEIGHT + ROWS * ROW + 2.5f * PADDING;

  private final ChartPicture picture;
  private final ChartView view;
  private final Campaign campaign;
  private final Settings settings;
  private final StarTasks tasks;
  private final Map<Id, String> weathers = new HashMap<>();

  FactCard(Access access, StarTasks tasks) {
    this.tasks = tasks;
    picture = access.resource(ChartPicture.class);
    view = new ChartView(picture);
    campaign = access.resource(Campaign.class);
    settings = access.resource(Settings.class);
    for (Id id : access.resource(Content.class).weather().ids()) {
      weathers.put(id, "weather." + id.toString().replace(':', '.'));
    }
  }

  void draw(Widgets ui, Listing mission, Plan plan, float edge, float top) {
    ui.canvas().colour(Theme.CARD).rectangle(edge, top, WIDTH, HEIGHT, Theme.RADIUS);
    float left = edge + PADDING;
    chart(ui.canvas(), plan.start(), left, top + PADDING);
    float right = left + INNER - 6;
    float y = top + CHART_HEIGHT + 1.5f * PADDING + ROW / 2;
    row(ui, "campaign.start", left, y).text(mission.place(), right, y);
    y += ROW;
    row(ui, "campaign.aircraft", left, y).literal(mission.aircraft(), right, y);
    y += ROW;
    double minutes = Math.floor(plan.timeOfDay() / 60);
    row(ui, "campaign.conditions", left, y)
        .arg(Math.floor(minutes / 60))
        .arg(minutes % 60)
        .arg(weathers.getOrDefault(plan.weather(), "hud.calm"))
        .text("campaign.when", right, y);
    y += ROW;
    MissionResult best = campaign.best(mission);
    Canvas canvas = row(ui, "campaign.best", left, y);
    if (best == null) {
      canvas.colour(Theme.LABEL).bold(false).text("campaign.not-flown", right, y);
    } else {
      tasks.time(canvas, best.seconds()).text(Units.ALONE, right, y);
      StarTasks.tally(ui.canvas().colour(Theme.CAUTION), best.stars(), right - 160, y, 22);
    }
    y += ROW;
    canvas = row(ui, "campaign.pay", left, y);
    if (best == null) {
      canvas.colour(Theme.CAUTION).arg(mission.spec().coins()).text("campaign.coins", right, y);
    } else {
      canvas.colour(Theme.LABEL).bold(false);
      canvas.text(
          best.stars() < plan.stars().size() ? "campaign.stars-only" : "campaign.paid", right, y);
    }
  }

  private void chart(Canvas canvas, Spot start, float left, float top) {
    view.frame(left, top, INNER, CHART_HEIGHT);
    view.look(start.x(), start.z(), SCALE);
    if (picture.surveyed()) {
      view.paint(canvas);
    }
    float x = view.x(start.x());
    float y = view.y(start.z());
    canvas.colour(Theme.INK).disc(x, y, 20);
    canvas.colour(Palette.of(settings).goal()).disc(x, y, 17);
    canvas.colour(Theme.INK).icon(Icon.FLAG, x, y, 23);
  }

  /** Draws a row's name, and returns the canvas in the style of its value. */
  private static Canvas row(Widgets ui, String name, float left, float y) {
    ui.canvas().colour(Theme.LABEL).size(19).box(NAME_WIDTH, 1).text(name, left + 6, y);
    return ui.canvas().bold(true).size(20).align(Align.RIGHT).box(INNER - NAME_WIDTH - 20, 1);
  }
}

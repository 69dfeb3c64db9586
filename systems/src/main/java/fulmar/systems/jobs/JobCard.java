package fulmar.systems.jobs;

import fulmar.assets.airports.Runway;
import fulmar.assets.mission.Errand;
import fulmar.ecs.Access;
import fulmar.systems.autopilot.Itinerary;
import fulmar.systems.economy.internal.Ledger;
import fulmar.systems.menu.Widgets;
import fulmar.systems.navigation.ChartPicture;
import fulmar.systems.navigation.internal.ChartView;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.settings.Settings;
import java.util.List;

/** All about the job that has the focus: the client's words, the route and the terms. */
final class JobCard {
  private static final float PADDING = 26;
  private static final float WORDS = 210;
  private static final float LINE = 38;
  private static final double KNOT = 1852.0 / 3600;

  /** Metres of chart about a route. */
  private static final double SURROUNDS = 3500;

  private final ChartView chart;
  private final Settings settings;

  // Where the next line of the terms goes.
  private float x;
  private float y;
  private float room;
  private float pitch;

  JobCard(Access access) {
    chart = new ChartView(access.resource(ChartPicture.class));
    settings = access.resource(Settings.class);
  }

  void draw(Widgets ui, Slip slip, float left, float top, float width, float height) {
    ui.canvas().colour(Theme.CARD).rectangle(left, top, width, height, Theme.RADIUS);
    float inner = width - 2 * PADDING;
    Canvas canvas = ui.canvas().bold(true).size(36).box(inner, 1);
    canvas.text(slip.title(), left + PADDING, top + 46);
    canvas.bold(false).size(21).colour(Theme.ACCENT).text(slip.client(), left + PADDING, top + 88);
    canvas.colour(Theme.TEXT).size(22).box(inner, 3);
    canvas.text(slip.briefing(), left + PADDING, top + 130);

    float high = height - WORDS - PADDING;
    float wide = Math.min(1.1f * high, 0.46f * inner);
    chart.frame(left + PADDING, top + WORDS, wide, high);
    route(ui.canvas(), slip.job(), slip.start().x(), slip.start().y());
    x = left + wide + 2 * PADDING;
    y = top + WORDS + LINE / 2;
    room = inner - wide - PADDING;
    pitch = Math.min(1.45f * LINE, high / 9);
    terms(ui, slip);
  }

  private void route(Canvas canvas, Job job, double fromX, double fromZ) {
    Runway end = job.route().landing();
    double across = (Math.abs(end.x() - fromX) + 2 * SURROUNDS) / chart.width();
    double down = (Math.abs(end.z() - fromZ) + 2 * SURROUNDS) / chart.height();
    chart.look((fromX + end.x()) / 2, (fromZ + end.z()) / 2, Math.max(across, down));
    chart.paint(canvas);
    canvas.colour(ChartView.FIELD_INK);
    List<Itinerary.Fix> fixes = job.route().fixes();
    float lastX = chart.x(fromX);
    float lastY = chart.y(fromZ);
    for (int i = 0; i <= fixes.size(); i++) {
      float nextX = chart.x(i < fixes.size() ? fixes.get(i).x() : end.x());
      float nextY = chart.y(i < fixes.size() ? fixes.get(i).z() : end.z());
      chart.line(canvas, lastX, lastY, nextX, nextY, 3.5f);
      lastX = nextX;
      lastY = nextY;
    }
    ChartView.sign(canvas, job.from(), chart.x(fromX), chart.y(fromZ), 12, ChartView.FIELD_INK);
    canvas.colour(ChartView.PAPER).disc(lastX, lastY, 17);
    canvas.colour(Theme.INK).disc(lastX, lastY, 15);
    canvas.colour(Theme.CAUTION).icon(Icon.FLAG, lastX, lastY, 20);
  }

  private void terms(Widgets ui, Slip slip) {
    Job job = slip.job();
    Units units = Units.of(settings);
    say(begin(ui, Icon.PLANE).argLiteral(slip.aircraft()).arg(slip.destination()), "jobs.leg");
    Canvas canvas = units.distance(begin(ui, Icon.PIN), job.route().metres());
    say(canvas.arg(Math.ceil(job.route().seconds() / 60)), "jobs.way");
    if (job.passengers() > 0) {
      say(begin(ui, Icon.PERSON).arg(job.passengers()), "jobs.passengers");
    } else {
      crate(ui.canvas().colour(Theme.LABEL));
      say(units.mass(words(ui), job.payload()), "jobs.cargo");
    }
    int hour = job.minute() / 60;
    canvas = begin(ui, hour < 6 || hour >= 19 ? Icon.MOON : Icon.SUN);
    canvas.arg(hour).arg(job.minute() % 60).arg(slip.weather());
    say(
        units.speed(canvas, job.windKnots() * KNOT),
        job.windKnots() > 0 ? "jobs.sky" : "jobs.calm");
    if (job.errand().urgent()) {
      say(clock(begin(ui, Icon.CLOCK).colour(Theme.CAUTION), job.deadline()), "jobs.deadline");
    }
    List<Errand.Tip> tips = job.errand().tips();
    if (!tips.isEmpty()) {
      y += pitch / 2;
      canvas = ui.canvas().colour(Theme.ACCENT).bold(true).size(lettering()).box(room, 1);
      canvas.arg(Ledger.tip(job.coins())).text("jobs.tips", x, y);
      y += pitch;
    }
    for (int i = 0; i < tips.size(); i++) {
      tip(begin(ui, Icon.PLUS), tips.get(i), job.limit(tips.get(i)), units);
    }
  }

  private void tip(Canvas canvas, Errand.Tip tip, double limit, Units units) {
    switch (tip) {
      case TIME -> say(clock(canvas, (int) limit), "jobs.tip.time");
      case COMFORT -> say(canvas.arg("jobs.share", 100 * limit), "task.comfort");
      case LANDING -> say(canvas.arg("jobs.share", 100 * limit), "task.landing");
      case SINK -> say(units.climb(canvas, limit), "task.sink");
      case CENTRELINE -> say(units.height(canvas, limit), "task.centreline");
    }
  }

  private static Canvas clock(Canvas canvas, int seconds) {
    int minutes = seconds / 60;
    return canvas.arg(minutes).arg(seconds % 60);
  }

  private Canvas begin(Widgets ui, Icon icon) {
    ui.canvas().colour(Theme.LABEL).icon(icon, x + 11, y, 22);
    return words(ui);
  }

  private Canvas words(Widgets ui) {
    return ui.canvas().size(lettering()).box(room - 34, 1);
  }

  private float lettering() {
    return Math.max(20, 0.46f * pitch);
  }

  private void crate(Canvas canvas) {
    canvas.outline(x + 2, y - 9, 18, 18, 2, 2.5f);
    canvas.line(x + 4, y - 7, x + 18, y + 7, 2);
    canvas.line(x + 4, y + 7, x + 18, y - 7, 2);
  }

  private void say(Canvas canvas, String key) {
    canvas.text(key, x + 34, y);
    y += pitch;
  }
}

package fulmar.systems.objective;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Plan;
import fulmar.systems.mission.Run;
import fulmar.systems.objective.internal.Ruler;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import org.jspecify.annotations.Nullable;

/** The system that draws a mission's name, clock, task, progress and gauges at the top left. */
final class TaskCard implements Body {
  private static final float WIDTH = 372;
  private static final float PADDING = 18;
  private static final float INNER = WIDTH - 2 * PADDING;
  private static final float HEAD = 44;
  private static final float TASK_SIZE = 20;
  private static final float LINE = 30;
  private static final int MOST_LINES = 3;
  private static final float PROGRESS = 16;
  private static final float GAUGE = 40;
  private static final float CLOCK = 96;
  private static final float FOOT = 8;

  /** More parts than this are one bar. */
  private static final int MOST_PIPS = 24;

  /** Seconds for which a new task is lit. */
  private static final float FRESH_SECONDS = 1.2f;

  /** The seconds left at which a countdown is urgent. */
  static final double URGENT_SECONDS = 10;

  private final Run run;
  private final Canvas canvas;
  private final Overlay overlay;
  private final Settings settings;
  private final Input input;
  private final Ruler ruler;
  private @Nullable Plan titled;
  private String title = "";
  private String task = "";
  private float freshLeft;

  TaskCard(Access access) {
    run = access.resource(Run.class);
    canvas = access.writesResource(Canvas.class);
    overlay = access.writesResource(Overlay.class);
    settings = access.resource(Settings.class);
    input = access.resource(Input.class);
    ruler = new Ruler(access);
  }

  @Override
  public void run(Rows rows) {
    if (!run.underWay()
        || input.isActive(ReplayActions.WATCHING)
        || settings.get(GameSettings.HUD).equals("off")) {
      return;
    }
    if (!run.plan().equals(titled)) {
      titled = run.plan();
      title = titled.spec().textKey("title");
    }
    Objective objective = run.objective();
    freshLeft = objective.task().equals(task) ? freshLeft - rows.dt() : FRESH_SECONDS;
    task = objective.task();
    draw(objective, Palette.of(settings));
  }

  private void draw(Objective objective, Palette palette) {
    int lines = task.isEmpty() ? 0 : ruler.lines(task, TASK_SIZE, INNER, MOST_LINES);
    float progress = objective.total() > 1 ? PROGRESS : 0;
    float height = HEAD + lines * LINE + progress + objective.gauges() * GAUGE + FOOT;
    float edge = -Overlay.side(canvas);
    float left = edge + PADDING;
    float top = overlay.stack(height);
    canvas.at(Anchor.TOP).colour(Theme.GLASS).rectangle(edge, top, WIDTH, height, Theme.RADIUS);
    if (freshLeft > 0) {
      canvas.colour(palette.goal(), freshLeft / FRESH_SECONDS);
      canvas.outline(edge, top, WIDTH, height, Theme.RADIUS, 3);
    }
    canvas.colour(palette.goal()).icon(Icon.FLAG, left + 10, top + 25, 20);
    canvas.size(18).bold(true).box(INNER - 28 - CLOCK + 22, 1).text(title, left + 28, top + 25);
    clock(objective.countdown(), palette, left + INNER, top + 25);
    float y = top + HEAD;
    if (lines > 0) {
      canvas.at(Anchor.TOP).size(TASK_SIZE).box(INNER, lines);
      int inHand = Math.min(objective.done() + 1, objective.total());
      canvas.arg(inHand).arg(objective.total()).text(task, left, y + LINE / 2 - 1);
      y += lines * LINE;
    }
    if (progress > 0) {
      progress(objective.done(), objective.total(), palette, left, y + 5);
      y += progress;
    }
    for (int i = 0; i < objective.gauges(); i++) {
      gauge(objective.gauge(i), palette, left, y + i * GAUGE);
    }
  }

  /** A countdown takes the place of the time flown, on a plate. */
  private void clock(double left, Palette palette, float right, float y) {
    boolean counting = !Double.isNaN(left);
    double seconds = counting ? Math.ceil(left) : Math.floor(run.seconds());
    float width = CLOCK - 22;
    canvas.at(Anchor.TOP).box(width - 6, 1);
    if (counting) {
      boolean urgent = left <= URGENT_SECONDS;
      canvas.colour(urgent ? palette.danger() : palette.caution());
      canvas.rectangle(right - width + 6, y - 15, width, 30, 9);
      canvas.colour(urgent ? Theme.TEXT : Theme.INK).bold(true).size(22).align(Align.CENTRE);
    } else {
      canvas.colour(Theme.LABEL).size(18).align(Align.RIGHT);
    }
    canvas.arg(Math.floor(seconds / 60)).arg(seconds % 60);
    canvas.text("objective.clock", counting ? right - width / 2 + 6 : right, y);
  }

  private void progress(int done, int total, Palette palette, float left, float y) {
    if (total > MOST_PIPS) {
      bar(Math.min(1, done / (float) total), palette.goal(), left, y, 5);
      return;
    }
    float each = (INNER + 4) / total;
    for (int part = 0; part < total; part++) {
      canvas.colour(part < done ? palette.goal() : Theme.TRACK);
      canvas.rectangle(left + part * each, y, each - 4, 5, 2.5f);
    }
  }

  private void gauge(Objective.Gauge gauge, Palette palette, float left, float top) {
    boolean alarming = gauge.alarming();
    canvas.at(Anchor.TOP).colour(alarming ? palette.caution() : Theme.LABEL).bold(alarming);
    canvas.size(Theme.LABEL_SIZE).box(INNER - 26, 1).arg(100 * gauge.share());
    canvas.text(gauge.label(), left, top + 15);
    if (alarming) {
      canvas.icon(Icon.WARNING, left + INNER - 10, top + 15, 19);
    }
    bar((float) gauge.share(), alarming ? palette.danger() : palette.good(), left, top + 28, 8);
  }

  private void bar(float share, int colour, float left, float top, float thickness) {
    canvas.colour(Theme.TRACK).rectangle(left, top, INNER, thickness, thickness / 2);
    canvas.colour(colour).rectangle(left, top, INNER * share, thickness, thickness / 2);
  }
}

package fulmar.systems.campaign.internal;

import fulmar.ecs.Access;
import fulmar.systems.menu.Widgets;
import fulmar.systems.mission.Limit;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Star;
import fulmar.systems.objective.internal.Ruler;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.settings.Settings;

/** Draws the tasks for a mission's stars, with their limits and figures in the player's units. */
public final class StarTasks {
  /** From one task to the next, where there is no more to show. */
  public static final float ROW = 54;

  private static final float SIZE = 21;
  private static final float LINE = 27;
  private static final float INDENT = 52;
  private static final float FIGURE_WIDTH = 132;

  private final Settings settings;
  private final Ruler ruler;
  private final StringBuilder digits = new StringBuilder(16);

  public StarTasks(Access access) {
    settings = access.resource(Settings.class);
    ruler = new Ruler(access);
  }

  /** A job's tasks earn tips, and no stars. */
  public static Icon prize(Listing mission, boolean won) {
    return mission.isJob() ? Icon.COIN : won ? Icon.STAR : Icon.EMPTY_STAR;
  }

  /** Draws a row of three stars from a left edge, of which so many are won. */
  public static void tally(Canvas canvas, int won, float left, float y, float side) {
    for (int i = 0; i < 3; i++) {
      canvas.icon(i < won ? Icon.STAR : Icon.EMPTY_STAR, left + (1.12f * i + 0.5f) * side, y, side);
    }
  }

  /** Draws a task with its sign and no figure, about a height. */
  public void plain(Widgets ui, Listing mission, Star star, float left, float y, float width) {
    ui.canvas().colour(Theme.CAUTION).icon(prize(mission, false), left + 17, y, 30);
    words(ui.canvas(), star, left + INDENT, y, width - INDENT);
  }

  /** Draws a task after room for its sign, and at the right what its measure stands at. */
  public void measured(Widgets ui, Star star, int colour, float left, float y, float width) {
    Limit limit = star.limit();
    words(ui.canvas(), star, left + INDENT, y, width - INDENT - FIGURE_WIDTH - 8);
    if (limit != null && Double.isFinite(limit.measure().get())) {
      double value = limit.measure().get();
      Canvas canvas = ui.canvas().colour(colour).bold(true).size(22).align(Align.RIGHT);
      boolean fraction = limit.measure().unit() == Measure.Unit.COUNT && value != Math.rint(value);
      add(canvas.box(FIGURE_WIDTH, 1), limit.measure().unit(), value);
      canvas.text(fraction ? "campaign.fraction" : Units.ALONE, left + width, y);
    }
  }

  private void words(Canvas canvas, Star star, float left, float y, float width) {
    int lines = ruler.width(star.text(), SIZE) + 2 * SIZE > 1.12f * width ? 2 : 1;
    Limit limit = star.limit();
    if (limit != null) {
      add(canvas, limit.measure().unit(), limit.value());
    }
    canvas.size(lines == 1 ? SIZE : SIZE - 3).box(width, lines);
    canvas.text(star.text(), left, y - (lines - 1) * LINE / 2);
  }

  private void add(Canvas canvas, Measure.Unit unit, double value) {
    Units units = Units.of(settings);
    switch (unit) {
      case COUNT -> canvas.arg(value);
      case SHARE -> canvas.arg("hud.percent", 100 * value);
      case TIME -> time(canvas, value);
      case LENGTH -> units.distance(canvas, value);
      case SPEED -> units.speed(canvas, value);
      case CLIMB -> units.climb(canvas, value);
    }
  }

  /** Adds a time to the next text's arguments: seconds alone, or from a minute up as a clock's. */
  public Canvas time(Canvas canvas, double seconds) {
    if (seconds < 60) {
      boolean whole = seconds == Math.rint(seconds);
      return canvas.arg(whole ? "campaign.seconds" : "campaign.tenths", seconds);
    }
    // Upwards, so that a time just over its limit does not read as within it.
    long whole = (long) Math.ceil(seconds);
    digits.setLength(0);
    digits.append(whole / 60).append(whole % 60 < 10 ? ":0" : ":").append(whole % 60);
    return canvas.argLiteral(digits);
  }
}

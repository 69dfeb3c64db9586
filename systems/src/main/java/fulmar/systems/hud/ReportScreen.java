package fulmar.systems.hud;

import fulmar.assets.airports.Runway;
import fulmar.ecs.Access;
import fulmar.systems.cabin.Lapse;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Crash;
import fulmar.systems.ground.Arrival;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Action;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.Settings;
import org.jspecify.annotations.Nullable;

/** The last landing, or the crash, in full, with what can be done next. */
final class ReportScreen implements Screen {
  private static final float BUTTONS = 340;
  private static final float GUTTER = 44;
  private static final float GAP = 14;
  private static final float HEAD = 132;
  private static final float TILE = 124;
  private static final float LOW_TILE = 96;
  private static final float CRASH_WIDTH = 760;
  private static final float NOTE = 34;
  private static final float RING = 54;
  private static final int PLATE = 0xBFDCF01A;

  private final Canvas canvas;
  private final Debrief debrief;
  private final Input input;
  private final Settings settings;
  private final Attitude attitude;
  private final RunwayDiagram diagram;
  private @Nullable Action chosen;

  ReportScreen(Access access, Attitude attitude) {
    this.attitude = attitude;
    debrief = access.resource(Debrief.class);
    input = access.writesResource(Input.class);
    settings = access.resource(Settings.class);
    canvas = access.writesResource(Canvas.class);
    diagram = new RunwayDiagram(canvas);
  }

  @Override
  public void show(Widgets ui) {
    if (debrief.crash != Crash.NONE) {
      ui.scene("report.crash-title", CRASH_WIDTH);
      ui.column(ui.left(), crash(ui), BUTTONS + 100, 3 * Widgets.ROW);
      offer(ui, "report.fly-again", FlyingActions.RESTART);
      offer(ui, "report.rewind", ReplayActions.REWIND);
      offer(ui, "report.watch", ReplayActions.WATCH);
      return;
    }
    ui.page("report.title");
    float width = ui.width() - BUTTONS - GUTTER;
    if (debrief.arrival != Arrival.NONE) {
      landing(ui, width);
    } else {
      ui.canvas().colour(Theme.LABEL).size(26).box(width, 3);
      canvas.text("report.none", ui.left(), ui.top() + 28);
    }
    ui.column(ui.left() + width + GUTTER, ui.top() + HEAD, BUTTONS, 3 * Widgets.ROW);
    offer(ui, "report.fly-on", null);
    offer(ui, "report.watch", ReplayActions.WATCH);
    offer(ui, "report.restart", FlyingActions.RESTART);
  }

  private void offer(Widgets ui, String key, @Nullable Action action) {
    if (ui.button(key)) {
      chosen = action;
      ui.screens().closeAll();
    }
  }

  /** The flight's actions apply again only now. */
  @Override
  public void closed() {
    if (chosen != null) {
      input.tap(chosen);
    }
    chosen = null;
  }

  private void landing(Widgets ui, float width) {
    Palette palette = Palette.of(settings);
    Units units = Units.of(settings);
    float left = ui.left();
    float y = ui.top();
    Marks.score(ui.canvas(), palette, debrief.score, left + RING, y + RING, RING, 1);
    heading(
        ui, debrief.verdict(), debrief.place(), left + 2 * RING + 28, width - 2 * RING - 28, 40);
    y += HEAD;
    Runway runway = debrief.runway;
    if (runway != null) {
      float height = Math.min(380, ui.height() - HEAD - TILE - 2 * GAP - 4 * NOTE);
      canvas.at(Anchor.TOP_LEFT);
      diagram.ground(runway, debrief, left, y, width, height);
      diagram.landing(runway, debrief, units, palette, height);
      y += height + GAP;
    }
    float each = (width + GAP) / (runway == null ? 2 : 4);
    float x = left;
    for (int i = 0; i < Marks.Figure.ALL.size(); i++) {
      Marks.Figure figure = Marks.Figure.ALL.get(i);
      if (figure.appliesTo(debrief)) {
        Marks.value(
            tile(ui, figure.label, x, y, each, TILE), figure, debrief, units, x + 20, y + 68);
        Marks.bar(ui.canvas(), palette, figure.mark(debrief), x + 20, y + 99, each - GAP - 40, 1);
        x += each;
      }
    }
    notes(ui, palette, y + TILE + GAP + NOTE / 2, width);
  }

  private static void heading(
      Widgets ui, String title, String under, float left, float width, float size) {
    ui.canvas().bold(true).size(size).box(width, 1).text(title, left, ui.top() + 34);
    ui.canvas().colour(Theme.LABEL).size(25).box(width, 1).text(under, left, ui.top() + 82);
  }

  /** Draws a tile with a figure's name, and returns the canvas in the style of its value. */
  private static Canvas tile(
      Widgets ui, String name, float left, float top, float pitch, float height) {
    Canvas canvas = ui.canvas().box(pitch - GAP - 36, 1);
    canvas.colour(PLATE).rectangle(left, top, pitch - GAP, height, 12);
    canvas.colour(Theme.LABEL).size(19).text(name, left + 20, top + 28);
    return canvas.colour(Theme.TEXT).bold(true).size(pitch < 260 ? 23 : 29);
  }

  private void notes(Widgets ui, Palette palette, float y, float width) {
    float x = ui.left() + 36;
    if (debrief.bounces == 0 && debrief.lapses == 0) {
      note(ui, Icon.TICK, palette.good(), y, width).text("report.clean", x, y);
    }
    if (debrief.bounces > 0) {
      Canvas canvas = note(ui, Icon.WARNING, palette.caution(), y, width);
      canvas.arg(debrief.bounces).text("report.bounces", x, y);
      y += NOTE;
    }
    for (int i = 0; i < Lapse.ALL.size(); i++) {
      Lapse lapse = Lapse.ALL.get(i);
      if (lapse.isIn(debrief.lapses)) {
        Canvas canvas = note(ui, Icon.WARNING, palette.caution(), y, width);
        canvas.arg(lapse.translationKey()).arg(-Lapse.POINTS).text("report.lapse", x, y);
        y += NOTE;
      }
    }
  }

  /** Draws a note's icon, and returns the canvas in the style of its words. */
  private static Canvas note(Widgets ui, Icon icon, int rgba, float y, float width) {
    ui.canvas().colour(rgba).icon(icon, ui.left() + 12, y, 23);
    return ui.canvas().size(21).box(width - 36, 1);
  }

  /** It keeps to the left, and leaves the wreck in view. Returns where its buttons begin. */
  private float crash(Widgets ui) {
    Units units = Units.of(settings);
    float left = ui.left();
    float y = ui.top();
    attitude.draw(
        ui.canvas(), left + RING, y + RING, RING - 6, debrief.lastPitch, debrief.lastBank);
    float words = 2 * RING + 28;
    String cause = debrief.crash.translationKey();
    heading(ui, cause, "report.last-moment", left + words, CRASH_WIDTH - words, 30);
    y += HEAD;
    float each = (CRASH_WIDTH + GAP) / 4;
    float x = left;
    units.speed(tile(ui, "report.speed", x, y, each, LOW_TILE), debrief.lastSpeed);
    x = figure(Units.ALONE, x, y, each);
    units.climb(tile(ui, "report.sink", x, y, each, LOW_TILE), Math.max(0, -debrief.lastClimb));
    x = figure(Units.ALONE, x, y, each);
    tile(ui, "report.pitch", x, y, each, LOW_TILE).arg(Math.toDegrees(debrief.lastPitch));
    x = figure("report.degrees", x, y, each);
    tile(ui, "report.bank", x, y, each, LOW_TILE).arg(Math.toDegrees(Math.abs(debrief.lastBank)));
    figure("report.degrees", x, y, each);
    y += LOW_TILE + 40;
    ui.canvas().colour(Theme.ACCENT).bold(true).size(19).box(CRASH_WIDTH, 1);
    canvas.text("report.next-time", left, y);
    ui.canvas().size(23).box(CRASH_WIDTH, 3).text(advice(debrief.crash), left, y + 38);
    return y + 146;
  }

  /** Draws a tile's value, whose style and argument have been given. Returns the next's left. */
  private float figure(String key, float left, float top, float pitch) {
    canvas.text(key, left + 20, top + 66);
    return left + pitch;
  }

  private static String advice(Crash crash) {
    return switch (crash) {
      case HARD_LANDING -> "advice.flare";
      case DUG_IN -> "advice.level";
      case WHEELS_IN_WATER -> "advice.wheels";
      case AIRCRAFT -> "advice.traffic";
      case NONE, TERRAIN, SEA -> "advice.height";
      case TREE, BUILDING, BRIDGE, SHIP, STRUCTURE -> "advice.marker";
    };
  }
}

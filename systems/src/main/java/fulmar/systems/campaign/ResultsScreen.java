package fulmar.systems.campaign;

import fulmar.ecs.Access;
import fulmar.ecs.World;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.campaign.internal.Listing;
import fulmar.systems.campaign.internal.StarTasks;
import fulmar.systems.hud.internal.Reports;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Screens;
import fulmar.systems.menu.Widgets;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Session;
import fulmar.systems.present.Theme;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.Settings;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** How a mission has ended, and where to go from there. */
final class ResultsScreen implements Screen {
  private static final float WIDTH = 760;
  private static final float MENU_WIDTH = 420;
  private static final float PADDING = 14;
  private static final float GAP = 22;
  private static final float NEWS_HEIGHT = 52;
  private static final float SPEECH_HEIGHT = 170;

  /** Seconds in which a press is taken to be the last of the flight, and not a choice. */
  private static final float DEAF_SECONDS = 0.4f;

  private enum Option {
    NEXT(Icon.PLAY, "results.next"),
    ENDING(Icon.PLAY, "results.ending"),
    JOBS(Icon.PLAY, "results.next-job"),
    CHECKPOINT(Icon.FLAG, "results.checkpoint"),
    RETRY(Icon.RESTART, "results.retry"),
    REPLAY(Icon.CLOCK, "pause.replay"),
    MISSIONS(Icon.STAR, "campaign.title"),
    FREE_FLIGHT(Icon.PLANE, "title.free-flight");

    static final List<Option> ALL = List.of(values());

    final Icon icon;
    final String key;

    Option(Icon icon, String key) {
      this.icon = icon;
      this.key = key;
    }
  }

  private final Run run;
  private final Missions missions;
  private final Campaign campaign;
  private final Verdict verdict;
  private final Session session;
  private final Input input;
  private final Settings settings;
  private final Reports reports;
  private final Speech speech;
  private final StarTasks tasks;
  private final Scorecard scorecard;
  private float seconds;
  private boolean watching;

  ResultsScreen(Access access) {
    run = access.resource(Run.class);
    missions = access.resource(Missions.class);
    campaign = access.writesResource(Campaign.class);
    verdict = access.writesResource(Verdict.class);
    session = access.writesResource(Session.class);
    input = access.writesResource(Input.class);
    settings = access.resource(Settings.class);
    reports = access.resource(Reports.class);
    speech = new Speech(access);
    tasks = new StarTasks(access);
    scorecard = new Scorecard(access, tasks);
  }

  @Override
  public void opened() {
    seconds = 0;
    scorecard.begin(verdict.seen);
    verdict.seen = true;
  }

  @Override
  public void show(Widgets ui) {
    if (run.status() == Run.Status.NONE || run.underWay()) {
      ui.screens().back();
      return;
    }
    seconds += session.frameSeconds();
    if (seconds < DEAF_SECONDS) {
      ui.ignoreInput();
    }
    Listing mission = campaign.listing(run.plan().spec());
    boolean won = run.status() == Run.Status.COMPLETED;
    ui.shade(WIDTH);
    ui.title(won ? "objective.completed" : "objective.failed");
    ui.canvas()
        .colour(Theme.ACCENT)
        .bold(true)
        .size(24)
        .box(WIDTH, 1)
        .text(mission.title(), ui.left(), ui.top() + 14);
    if (won) {
      success(ui, mission, ui.top() + 48);
    } else {
      failure(ui, mission, ui.top() + 48);
    }
    menu(ui, mission, won);
    if (ui.hint(MenuActions.BACK, "results.menu")) {
      ui.screens().open(Screens.PAUSE);
    }
    if (applies(Option.RETRY, ui.screens(), mission, won)
        && ui.hint(MenuActions.THIRD, "results.retry-hint")) {
      take(Option.RETRY, ui.screens(), mission);
    }
  }

  private void success(Widgets ui, Listing mission, float top) {
    scorecard.advance(session.frameSeconds());
    float y = scorecard.draw(ui, mission, top, WIDTH);
    if (!verdict.affordable.isEmpty()) {
      y += 12;
      ui.canvas().colour(Theme.CAUTION).outline(ui.left(), y, WIDTH, NEWS_HEIGHT, 10, 2);
      Canvas canvas = ui.canvas().colour(Theme.CAUTION).bold(true).size(21).box(WIDTH - 90, 1);
      canvas.icon(Icon.PLANE, ui.left() + 36, y + NEWS_HEIGHT / 2, 28);
      canvas
          .argLiteral(verdict.affordable)
          .text("results.afford", ui.left() + 74, y + NEWS_HEIGHT / 2);
      y += NEWS_HEIGHT;
    }
    if (!mission.debrief().isEmpty()) {
      float room = Math.min(SPEECH_HEIGHT, ui.top() + ui.height() - y - GAP);
      speech.quote(ui, run.plan().debriefer(), mission.debrief(), ui.left(), y + GAP, WIDTH, room);
    }
  }

  private void failure(Widgets ui, Listing mission, float top) {
    boolean wrecked = !reports.cause.isEmpty() && run.failure().equals("failure.crashed");
    float height = 104;
    int danger = Palette.of(settings).danger();
    ui.canvas().colour(danger, 0.22f).rectangle(ui.left(), top, WIDTH, height, 10);
    ui.canvas().colour(danger).icon(Icon.WARNING, ui.left() + 50, top + height / 2, 46);
    float left = ui.left() + 96;
    float middle = top + height / 2;
    speech.centred(
        ui.canvas().bold(true),
        run.failure(),
        27,
        left,
        wrecked ? middle - 17 : middle,
        WIDTH - 120);
    if (wrecked) {
      ui.canvas()
          .colour(Theme.LABEL)
          .size(21)
          .box(WIDTH - 120, 1)
          .text(reports.cause, left, middle + 19);
    }
    float y = top + height + GAP + StarTasks.ROW / 2;
    for (int i = 0; i < run.plan().stars().size(); i++, y += StarTasks.ROW) {
      tasks.plain(ui, mission, run.plan().stars().get(i), ui.left(), y, WIDTH);
    }
  }

  private void menu(Widgets ui, Listing mission, boolean won) {
    int rows = 0;
    for (int i = 0; i < Option.ALL.size(); i++) {
      rows += applies(Option.ALL.get(i), ui.screens(), mission, won) ? 1 : 0;
    }
    float height = rows * Widgets.ROW - 6 + 2 * PADDING;
    float left = ui.left() + ui.width() - MENU_WIDTH;
    float top = ui.top() + ui.height() - height;
    ui.canvas().colour(Theme.CARD).rectangle(left, top, MENU_WIDTH, height, Theme.RADIUS);
    ui.column(left + PADDING, top + PADDING, MENU_WIDTH - 2 * PADDING, rows * Widgets.ROW);
    for (int i = 0; i < Option.ALL.size(); i++) {
      Option option = Option.ALL.get(i);
      if (applies(option, ui.screens(), mission, won) && ui.button(option.icon, option.key)) {
        take(option, ui.screens(), mission);
      }
    }
  }

  private boolean applies(Option option, Screens screens, Listing mission, boolean won) {
    return switch (option) {
      case NEXT ->
          won && !mission.isJob() && !campaign.isFinale(mission) && campaign.after(mission) != null;
      case ENDING -> won && campaign.isFinale(mission);
      case JOBS -> won && mission.isJob() && screens.has(Screens.JOBS);
      case CHECKPOINT -> missions.hasCheckpoint() && !won;
      // A job pays once.
      case RETRY -> !(won && mission.isJob());
      case REPLAY, MISSIONS, FREE_FLIGHT -> true;
    };
  }

  private void take(Option option, Screens screens, Listing mission) {
    switch (option) {
      case NEXT -> goTo(screens, Objects.requireNonNull(campaign.after(mission)));
      case ENDING -> screens.open(Screens.ENDING);
      case JOBS -> screens.open(Screens.JOBS);
      case MISSIONS -> screens.open(Screens.MISSIONS);
      case CHECKPOINT -> leave(screens, missions::resume);
      case RETRY -> leave(screens, missions::retry);
      case FREE_FLIGHT -> leave(screens, Discharge::flyFree);
      case REPLAY -> {
        watching = true;
        screens.closeAll();
      }
    }
  }

  /** The mission is begun and held, so that its briefing is read over its own start. */
  private void goTo(Screens screens, Listing next) {
    leave(screens, world -> missions.begin(world, next.id()));
    screens.open(Screens.MISSIONS);
    campaign.brief(screens, next);
  }

  private void leave(Screens screens, Consumer<World> change) {
    session.change(change);
    screens.closeAll();
  }

  @Override
  public void closed() {
    if (watching) {
      input.tap(ReplayActions.WATCH);
    }
    watching = false;
  }
}

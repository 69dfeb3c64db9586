package fulmar.systems.campaign;

import fulmar.assets.mission.MissionSpec;
import fulmar.assets.mission.Spot;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.campaign.internal.Listing;
import fulmar.systems.campaign.internal.Sites;
import fulmar.systems.campaign.internal.StarTasks;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Screens;
import fulmar.systems.menu.Widgets;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.navigation.Markers;
import fulmar.systems.objective.internal.Cast;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import fulmar.systems.progress.MissionResult;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;

/** The story in its acts, and the side missions, with what has been won in each. */
final class MissionsScreen implements Screen {
  private static final List<String> TABS = List.of("campaign.story", "campaign.sides");
  private static final int COLUMNS = 4;
  private static final float GUTTER = 28;
  private static final float ACT_HEIGHT = 40;
  private static final float LEAST_CARD = 124;
  private static final float TALLEST_CARD = 270;
  private static final float BADGE = 36;

  private final Campaign campaign;
  private final Missions missions;
  private final Markers markers;
  private final Landscape landscape;
  private final Run run;
  private final Cast cast;
  private final StarTasks tasks;
  private final Speech speech;

  /** For each tab, its columns. */
  private final List<List<List<Listing>>> pages;

  private int tab;
  private boolean arriving;
  private @Nullable Listing shown;
  private @Nullable Listing waypoint;

  MissionsScreen(Access access) {
    campaign = access.writesResource(Campaign.class);
    missions = access.resource(Missions.class);
    markers = access.writesResource(Markers.class);
    landscape = access.resource(Landscape.class);
    run = access.resource(Run.class);
    cast = access.resource(Cast.class);
    tasks = new StarTasks(access);
    speech = new Speech(access);
    pages = List.of(byAct(campaign.story()), evenly(campaign.sides()));
  }

  /** Acts beyond the last column join it. */
  private static List<List<Listing>> byAct(List<Listing> story) {
    List<List<Listing>> columns = new ArrayList<>();
    for (Listing mission : story) {
      if (columns.isEmpty()
          || (columns.size() < COLUMNS
              && !columns.getLast().getLast().act().equals(mission.act()))) {
        columns.add(new ArrayList<>());
      }
      columns.getLast().add(mission);
    }
    return columns;
  }

  private static List<List<Listing>> evenly(List<Listing> sides) {
    int rows = Math.max(1, Math.ceilDiv(sides.size(), COLUMNS));
    return sides.stream().gather(Gatherers.windowFixed(rows)).toList();
  }

  @Override
  public void opened() {
    boolean aside =
        run.status() != Run.Status.NONE && run.plan().spec().kind() == MissionSpec.Kind.SIDE;
    tab = aside ? 1 : 0;
    arriving = true;
    waypoint = null;
  }

  @Override
  public void show(Widgets ui) {
    ui.page("campaign.title");
    int chosen = ui.tabs(TABS, tab);
    arriving |= chosen != tab;
    tab = chosen;
    List<Listing> all = tab == 0 ? campaign.story() : campaign.sides();
    Canvas canvas = ui.canvas().colour(Theme.CAUTION).bold(true).size(26).align(Align.RIGHT);
    canvas.arg(campaign.stars(all)).arg(3 * all.size());
    canvas.text("campaign.star-count", ui.left() + ui.width(), ui.top() + 24);
    shown = null;
    float bottom = columns(ui, pages.get(tab), ui.top() + ui.tabsHeight());
    arriving = false;
    if (shown != null) {
      card(ui, shown, bottom, Math.min(TALLEST_CARD, ui.top() + ui.height() - bottom));
    }
    ui.prompt("campaign.brief-hint");
    boolean flying = !ui.screens().isOpen(Screens.TITLE) && run.status() == Run.Status.NONE;
    if (flying && shown != null && campaign.isOpen(shown)) {
      offerWaypoint(ui, shown);
    }
    if (flying && ui.screens().has(Screens.JOBS) && ui.hint(MenuActions.THIRD, "campaign.jobs")) {
      ui.screens().open(Screens.JOBS);
    }
  }

  /** Returns where they end. */
  private float columns(Widgets ui, List<List<Listing>> columns, float top) {
    float width = (ui.width() + GUTTER) / COLUMNS - GUTTER;
    float first = top + (tab == 0 ? ACT_HEIGHT : 0);
    int rows = 0;
    for (int i = 0; i < columns.size(); i++) {
      rows = Math.max(rows, columns.get(i).size());
    }
    rows = Math.min(rows, (int) ((ui.top() + ui.height() - LEAST_CARD - 12 - first) / Widgets.ROW));
    for (int i = 0; i < columns.size(); i++) {
      List<Listing> column = columns.get(i);
      float left = ui.left() + i * (width + GUTTER);
      if (tab == 0) {
        int colour = campaign.isOpen(column.getFirst()) ? Theme.ACCENT : Theme.LABEL;
        ui.canvas()
            .colour(colour)
            .bold(true)
            .size(20)
            .box(width, 1)
            .text(column.getFirst().act(), left + 2, top + 14);
      }
      ui.column(left, first, width, rows * Widgets.ROW);
      for (int row = 0; row < column.size(); row++) {
        item(ui, column.get(row));
      }
    }
    return first + rows * Widgets.ROW + 12;
  }

  private void item(Widgets ui, Listing mission) {
    boolean open = campaign.isOpen(mission);
    if (ui.row() && open) {
      campaign.brief(ui.screens(), mission);
    }
    boolean next = mission.equals(campaign.next());
    if (arriving && next) {
      ui.takeFocus();
    }
    shown = ui.focused() ? mission : shown;
    if (!ui.shown()) {
      return;
    }
    int ink = ui.focused() ? Theme.INK : open ? Theme.TEXT : Theme.LABEL;
    float opacity = open || ui.focused() ? 1 : 0.6f;
    float left = ui.x() + BADGE - 8;
    float y = ui.middle();
    Canvas canvas = ui.canvas().colour(ink, opacity);
    if (open && mission.number() > 0) {
      canvas.bold(true).size(22).align(Align.CENTRE).number(mission.number(), ui.x() + 2, y);
    } else {
      canvas.icon(open ? Icon.PIN : Icon.LOCK, ui.x() + 2, y, 22);
    }
    canvas = ui.label().colour(ink, opacity).size(20).box(ui.right() + 14 - left, 1);
    canvas.text(title(mission), left, open ? y - 11 : y);
    if (open) {
      standing(ui, mission, next, left, y + 14);
    }
  }

  private String title(Listing mission) {
    return mission.number() > 0 || campaign.isOpen(mission) ? mission.title() : "campaign.unfound";
  }

  private void standing(Widgets ui, Listing mission, boolean next, float left, float y) {
    MissionResult best = campaign.best(mission);
    int gold = ui.focused() ? Theme.INK : Theme.CAUTION;
    StarTasks.tally(ui.canvas().colour(gold), best == null ? 0 : best.stars(), left, y, 17);
    Canvas canvas = ui.canvas().colour(ui.focused() ? Theme.INK : Theme.LABEL).size(16);
    canvas.box(ui.right() - left - 54, 1);
    if (best != null) {
      tasks.time(canvas, best.seconds()).text(Units.ALONE, left + 68, y);
    } else if (next) {
      canvas.colour(gold).bold(true).text("campaign.next", left + 68, y);
    } else {
      canvas.text(mission.place(), left + 68, y);
    }
  }

  private void card(Widgets ui, Listing mission, float top, float height) {
    float left = ui.left() + 26;
    ui.canvas()
        .colour(Theme.TRACK, 0.4f)
        .rectangle(ui.left(), top, ui.width(), height, Theme.RADIUS);
    boolean tall = height > 0.75f * TALLEST_CARD && campaign.isOpen(mission);
    float width = tall ? 0.3f * ui.width() : ui.width() - 200;
    float y = top + (tall ? 40 : height / 2 - 36);
    BriefingScreen.kicker(ui.canvas().box(width, 1), mission, left, y);
    ui.canvas().bold(true).size(32).box(width, 1).text(title(mission), left, y + 36);
    Canvas canvas = ui.canvas().colour(Theme.LABEL).size(20).box(width, tall ? 2 : 1);
    if (!campaign.isOpen(mission)) {
      canvas.text(mission.number() > 0 ? "campaign.locked" : "campaign.search", left, y + 73);
      return;
    }
    canvas.argLiteral(mission.aircraft()).arg(mission.place()).text("campaign.where", left, y + 73);
    String briefer = missions.plan(mission.id()).briefer();
    if (tall) {
      float from = left + width + 30;
      float room = Math.min(1080, ui.left() + ui.width() - 26 - from);
      speech.tell(ui, briefer, mission.briefing(), from, top + 24, room, height - 44);
    } else {
      cast.get(briefer).draw(ui.canvas(), ui.left() + ui.width() - 74, top + height / 2, 50, 1);
    }
  }

  private void offerWaypoint(Widgets ui, Listing mission) {
    String key = mission.equals(waypoint) ? "campaign.waypoint-set" : "campaign.waypoint";
    if (ui.hint(MenuActions.SECOND, key)) {
      Spot beacon = Sites.of(campaign, landscape).get(mission.id());
      if (beacon != null) {
        markers.setWaypoint(beacon.x(), beacon.y(), beacon.z());
        markers.waypoint().rename(mission.title());
        waypoint = mission;
      }
    }
  }
}

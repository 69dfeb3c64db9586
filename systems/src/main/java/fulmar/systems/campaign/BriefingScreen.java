package fulmar.systems.campaign;

import fulmar.assets.content.Id;
import fulmar.ecs.Access;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.campaign.internal.Listing;
import fulmar.systems.campaign.internal.StarTasks;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Plan;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Session;
import fulmar.systems.present.Theme;

/** Why a mission is flown, and what earns its stars. */
final class BriefingScreen implements Screen {
  private static final float NARROWEST = 740;
  private static final float KICKER = 46;
  private static final float TASKS_HEAD = 48;
  private static final float BUTTON_WIDTH = 340;
  private static final float BUTTON_HEIGHT = 60;
  private static final float GAP = 16;

  private final Campaign campaign;
  private final Missions missions;
  private final Session session;
  private final Speech speech;
  private final StarTasks tasks;
  private final FactCard facts;

  BriefingScreen(Access access) {
    campaign = access.resource(Campaign.class);
    missions = access.resource(Missions.class);
    session = access.writesResource(Session.class);
    speech = new Speech(access);
    tasks = new StarTasks(access);
    facts = new FactCard(access, tasks);
  }

  @Override
  public void show(Widgets ui) {
    Listing mission = campaign.briefed();
    if (mission == null) {
      ui.screens().back();
      return;
    }
    Plan plan = missions.plan(mission.id());
    float width = Math.max(NARROWEST, 0.46f * ui.width());
    float left = ui.left();
    ui.scene(mission.title(), width);
    kicker(ui.canvas().box(width, 1), mission, left, ui.top() + 12);
    float below = TASKS_HEAD + plan.stars().size() * StarTasks.ROW + GAP + BUTTON_HEIGHT;
    float y = ui.top() + KICKER;
    float room = ui.height() - KICKER - below;
    y += speech.tell(ui, plan.briefer(), mission.briefing(), left, y, width, room);
    y += Math.clamp(ui.top() + ui.height() - below - y, 0, 2 * GAP);
    ui.canvas()
        .colour(Theme.ACCENT)
        .bold(true)
        .size(18)
        .box(width, 1)
        .text("campaign.tasks", left, y + 26);
    y += TASKS_HEAD;
    for (int i = 0; i < plan.stars().size(); i++, y += StarTasks.ROW) {
      ui.canvas().colour(Theme.TRACK, 0.6f).rectangle(left, y, width, 1, 0);
      tasks.plain(ui, mission, plan.stars().get(i), left, y + StarTasks.ROW / 2, width);
    }
    float foot = ui.top() + ui.height();
    facts.draw(ui, mission, plan, left + ui.width() - FactCard.WIDTH, foot - FactCard.HEIGHT);
    if (ui.tile(left, y + GAP, BUTTON_WIDTH, BUTTON_HEIGHT)) {
      fly(ui, mission.id());
    }
    ui.label().size(27).box(BUTTON_WIDTH - 96, 1).text("campaign.fly", ui.x(), ui.middle());
    ui.label().icon(Icon.PLANE, ui.right() - 12, ui.middle(), 28, (float) Math.PI / 2);
    ui.prompt("campaign.fly-hint");
  }

  private void fly(Widgets ui, Id mission) {
    session.change(world -> missions.begin(world, mission));
    ui.screens().closeAll();
  }

  /** Says where a mission belongs, in small letters. */
  static void kicker(Canvas canvas, Listing mission, float x, float y) {
    canvas.colour(Theme.ACCENT).bold(true).size(20);
    if (mission.number() > 0) {
      canvas.arg(mission.act()).arg(mission.number()).text("campaign.chapter", x, y);
    } else {
      canvas.text("campaign.side-mission", x, y);
    }
  }
}

package fulmar.systems.front;

import fulmar.ecs.Access;
import fulmar.systems.campaign.internal.Listing;
import fulmar.systems.campaign.internal.StarTasks;
import fulmar.systems.menu.Widgets;
import fulmar.systems.mission.Limit;
import fulmar.systems.mission.Plan;
import fulmar.systems.mission.Star;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;

/** The pause menu's card of a mission's star tasks, with what has been measured so far. */
final class TaskPanel {
  private static final float WIDTH = 680;
  private static final float PADDING = 24;
  private static final float HEAD = 92;

  private final StarTasks tasks;

  TaskPanel(Access access) {
    tasks = new StarTasks(access);
  }

  void show(Widgets ui, Listing mission, Plan plan) {
    float height = HEAD + plan.stars().size() * StarTasks.ROW + PADDING / 2;
    float edge = ui.left() + ui.width() - WIDTH;
    float top = ui.top() + ui.height() - height;
    float left = edge + PADDING;
    float inner = WIDTH - 2 * PADDING;
    ui.canvas().colour(Theme.CARD).rectangle(edge, top, WIDTH, height, Theme.RADIUS);
    ui.canvas().bold(true).size(27).box(inner, 1).text(mission.title(), left, top + 36);
    Canvas canvas = ui.canvas().colour(Theme.ACCENT).bold(true).size(17).box(inner, 1);
    canvas.text(mission.isJob() ? "campaign.tips" : "campaign.tasks", left, top + 72);
    for (int i = 0; i < plan.stars().size(); i++) {
      Star star = plan.stars().get(i);
      float y = top + HEAD + (i + 0.5f) * StarTasks.ROW;
      ui.canvas().colour(Theme.TRACK, 0.6f).rectangle(left, y - StarTasks.ROW / 2, inner, 1, 0);
      Limit limit = star.limit();
      // A measure stands at nothing until its moment has come.
      if (limit == null || limit.measure().get() == 0) {
        tasks.plain(ui, mission, star, left, y, inner);
      } else {
        ui.canvas().colour(Theme.CAUTION).icon(StarTasks.prize(mission, false), left + 17, y, 30);
        tasks.measured(ui, star, Theme.LABEL, left, y, inner);
      }
    }
  }
}

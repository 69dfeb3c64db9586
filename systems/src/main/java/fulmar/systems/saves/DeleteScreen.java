package fulmar.systems.saves;

import fulmar.ecs.Access;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Align;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Theme;
import fulmar.systems.saves.internal.Desk;
import fulmar.systems.saves.internal.Request;

/** The question before a profile is deleted. It opens on the harmless answer. */
final class DeleteScreen implements Screen {
  static final String ID = "fulmar:profile-delete";

  private static final float WIDTH = 820;
  private static final float HEIGHT = 410;
  private static final float PADDING = 40;
  private static final int PAPER = 0x11263AFF;

  private final Desk desk;
  private final Pick pick;

  DeleteScreen(Access access, Pick pick) {
    this.pick = pick;
    desk = access.writesResource(Desk.class);
  }

  @Override
  public void show(Widgets ui) {
    ui.page("profiles.title");
    float middle = ui.left() + ui.width() / 2;
    float left = middle - WIDTH / 2;
    float top = ui.top() + 0.4f * (ui.height() - HEIGHT);
    float inner = WIDTH - 2 * PADDING;
    Canvas canvas = ui.canvas();
    canvas.colour(PAPER).rectangle(left, top, WIDTH, HEIGHT, Theme.RADIUS);
    canvas.colour(Theme.CAUTION).icon(Icon.WARNING, middle, top + 76, 60);
    canvas.colour(Theme.TEXT).align(Align.CENTRE).bold(true).size(34).box(inner, 1);
    if (pick.name.isEmpty()) {
      canvas.arg("profiles.unnamed");
    } else {
      canvas.argLiteral(pick.name);
    }
    canvas.text("profiles.delete-question", middle, top + 154);
    canvas.colour(Theme.LABEL).bold(false).size(23).box(inner, 3);
    canvas.text("profiles.delete-help", middle, top + 208);

    float each = inner / 2 - 8;
    float row = top + HEIGHT - PADDING - 56;
    boolean keeping = ProfilesScreen.button(ui, "profiles.keep", left + PADDING, row, each, true);
    boolean deleting = ProfilesScreen.button(ui, "profiles.delete", middle + 8, row, each, true);
    if (deleting && !pick.id.isEmpty()) {
      desk.requests.add(new Request.Delete(pick.id));
    }
    if (keeping || deleting) {
      ui.screens().back();
    }
  }
}

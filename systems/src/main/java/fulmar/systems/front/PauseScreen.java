package fulmar.systems.front;

import fulmar.ecs.Access;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Screens;
import fulmar.systems.menu.Widgets;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;

/** The menu that is up while a flight is held. */
final class PauseScreen implements Screen {
  private static final float WIDTH = 460;

  private final Input input;
  private final Session session;
  private boolean restarting;

  PauseScreen(Access access) {
    input = access.writesResource(Input.class);
    session = access.writesResource(Session.class);
  }

  @Override
  public void show(Widgets ui) {
    ui.scene("pause.title", WIDTH);
    ui.column(ui.left(), ui.top(), WIDTH, ui.height());
    if (ui.button("pause.resume")) {
      ui.screens().closeAll();
    }
    if (ui.button("pause.restart")) {
      restarting = true;
      ui.screens().closeAll();
    }
    if (ui.button("pause.settings")) {
      ui.screens().open(Screens.SETTINGS);
    }
    if (ui.button("pause.quit")) {
      session.quit();
    }
  }

  @Override
  public void closed() {
    if (restarting) {
      input.tap(FlyingActions.RESTART);
    }
    restarting = false;
  }
}

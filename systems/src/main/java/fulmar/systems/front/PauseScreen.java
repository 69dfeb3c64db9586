package fulmar.systems.front;

import fulmar.ecs.Access;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.menu.Screen;
import fulmar.systems.menu.Screens;
import fulmar.systems.menu.Widgets;
import fulmar.systems.photo.PhotoActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Input;
import fulmar.systems.present.Session;
import fulmar.systems.progress.Profile;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.saves.Saves;
import fulmar.systems.saves.internal.Desk;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.walker.WalkingActions;
import org.jspecify.annotations.Nullable;

/** The menu that is up while a flight is held. */
final class PauseScreen implements Screen {
  private static final float WIDTH = 460;
  private static final float ICON = 26;

  private final Input input;
  private final Session session;
  private final Profile profile;
  private final Saves saves;
  private final Desk desk;

  /** What is pressed for the player once the menu has given the controls back. */
  private @Nullable Action asked;

  PauseScreen(Access access) {
    input = access.writesResource(Input.class);
    session = access.writesResource(Session.class);
    profile = access.resource(Profile.class);
    saves = access.writesResource(Saves.class);
    desk = access.resource(Desk.class);
  }

  @Override
  public void show(Widgets ui) {
    ui.scene("pause.title", WIDTH);
    PilotCard.show(ui, profile);
    ui.column(ui.left(), ui.top(), WIDTH, ui.height());
    if (item(ui, Icon.PLAY, "pause.resume")) {
      ui.screens().closeAll();
    }
    if (input.isActive(ReplayActions.WATCHING)) {
      press(ui, Icon.ARROW, "pause.leave-replay", ReplayActions.WATCH);
    } else if (!session.frozen()) {
      flight(ui);
    }
    link(ui, Icon.SLIDERS, "pause.settings", Screens.SETTINGS);
    if (!desk.absent && item(ui, Icon.TICK, "pause.save")) {
      saves.saveNow();
    }
    if (!desk.absent && item(ui, Icon.HOME, "pause.leave")) {
      leave(ui.screens());
    }
    if (item(ui, Icon.CROSS, "pause.quit")) {
      session.quit();
    }
  }

  private void flight(Widgets ui) {
    if (!input.isActive(WalkingActions.ON_FOOT)) {
      press(ui, Icon.RESTART, "pause.restart", FlyingActions.RESTART);
    }
    link(ui, Icon.PIN, "pause.map", Screens.MAP);
    link(ui, Icon.PLANE, "pause.new-flight", Screens.FREE_FLIGHT);
    link(ui, Icon.FLAG, "pause.report", Screens.REPORT);
    press(ui, Icon.CLOCK, "pause.replay", ReplayActions.WATCH);
    press(ui, Icon.CAMERA, "pause.photo", PhotoActions.PHOTO);
  }

  private void leave(Screens screens) {
    saves.saveNow();
    session.setFrozen(false);
    session.change(Sorties::clear);
    screens.closeAll();
    screens.open(Screens.TITLE);
  }

  private void press(Widgets ui, Icon icon, String key, Action action) {
    if (item(ui, icon, key)) {
      asked = action;
      ui.screens().closeAll();
    }
  }

  private static void link(Widgets ui, Icon icon, String key, String screen) {
    if (ui.screens().has(screen) && item(ui, icon, key)) {
      ui.screens().open(screen);
    }
  }

  private static boolean item(Widgets ui, Icon icon, String key) {
    boolean picked = ui.row();
    if (ui.shown()) {
      ui.label().icon(icon, ui.x() + ICON / 2, ui.middle(), ICON);
      float left = ui.x() + ICON + 18;
      ui.label().box(ui.right() - left, 1).text(key, left, ui.middle());
    }
    return picked;
  }

  @Override
  public void closed() {
    if (asked != null) {
      input.tap(asked);
    }
    asked = null;
  }
}

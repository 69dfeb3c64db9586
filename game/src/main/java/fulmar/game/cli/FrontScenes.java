package fulmar.game.cli;

import fulmar.game.loop.Game;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Input;
import fulmar.systems.settings.Setting;

/** Brings up the title and the screens that open over it, for a picture. */
final class FrontScenes {
  /** Long enough for the film behind the title to have faded in. */
  private static final int FRAMES = 12;

  private static final int TICKS_IN_FRAME = 12;

  private FrontScenes() {}

  /** Shows a screen, and returns false if it is none of these. */
  static boolean show(Game game, Subject.Screens screen) {
    switch (screen) {
      case TITLE -> open(game, Screens.TITLE);
      case CREDITS -> open(game, Screens.CREDITS);
      case SETTINGS -> settings(game, Setting.Page.GAME);
      case SETTINGS_DISPLAY -> settings(game, Setting.Page.DISPLAY);
      case SETTINGS_GRAPHICS -> settings(game, Setting.Page.GRAPHICS);
      case SETTINGS_SOUND -> settings(game, Setting.Page.SOUND);
      case SETTINGS_CONTROLS -> settings(game, Setting.Page.CONTROLS);
      case SETTINGS_COMFORT -> settings(game, Setting.Page.COMFORT);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Opens a screen over the title. */
  static void open(Game game, String id) {
    Screens screens = game.world().resource(Screens.class);
    screens.open(Screens.TITLE);
    for (int frame = 0; frame < FRAMES; frame++) {
      game.lockstep(TICKS_IN_FRAME);
    }
    screens.open(id);
    game.lockstep(1);
  }

  private static void settings(Game game, Setting.Page page) {
    open(game, Screens.SETTINGS);
    for (Setting.Page each : Setting.Page.values()) {
      if (each.compareTo(page) < 0) {
        game.world().resource(Input.class).tap(MenuActions.NEXT);
        game.lockstep(1);
      }
    }
  }
}

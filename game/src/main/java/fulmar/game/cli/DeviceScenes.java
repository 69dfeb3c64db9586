package fulmar.game.cli;

import fulmar.game.input.StandIns;
import fulmar.game.loop.Game;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;

/** Brings up the screens of the controls for a picture. */
final class DeviceScenes {
  private DeviceScenes() {}

  /** Shows one of the bindings' screens, and returns false if it is none of these. */
  static boolean show(Game game, Subject.Screens screen) {
    switch (screen) {
      case BINDINGS -> open(game);
      case BINDINGS_ACTION -> open(game, MenuActions.SELECT);
      case BINDINGS_WAITING -> open(game, MenuActions.SELECT, MenuActions.SELECT);
      case BINDINGS_AXIS ->
          open(
              game,
              MenuActions.SELECT,
              MenuActions.DOWN,
              MenuActions.DOWN,
              MenuActions.DOWN,
              MenuActions.RIGHT,
              MenuActions.SELECT);
      case BINDINGS_STICKS -> open(game, MenuActions.PREVIOUS);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Puts a device in the hands of a player who is flying, if the screen is of one. */
  static void handOver(Game game, Subject.Screens screen) {
    switch (screen) {
      case TOUCH -> StandIns.finger(game.world());
      case CHORDS -> StandIns.thumb(game.world());
      case MOUSE_FLIGHT -> StandIns.mouse(game.world());
      default -> {}
    }
  }

  private static void open(Game game, Action... presses) {
    Input input = game.world().resource(Input.class);
    StandIns.stick(game.world());
    FrontScenes.open(game, Screens.BINDINGS);
    for (Action press : presses) {
      input.tap(press);
      game.lockstep(1);
    }
    game.lockstep(1);
  }
}

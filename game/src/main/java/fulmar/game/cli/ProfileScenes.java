package fulmar.game.cli;

import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.game.save.SampleProfiles;
import fulmar.systems.bulletin.Bulletin;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Input;

/** Brings a game to the profiles' screens, for a picture. */
final class ProfileScenes {
  private ProfileScenes() {}

  /** Returns false, having done nothing, for any other screen. */
  static boolean show(Game game, Subject.Screens screen) {
    World world = game.world();
    switch (screen) {
      case PROFILES -> open(game);
      case PROFILE_NAME -> open(game).tap(MenuActions.SECOND);
      case PROFILE_DELETE -> open(game).tap(MenuActions.THIRD);
      case SAVE_RESTORED -> {
        open(game);
        world.resource(Bulletins.class).post(Bulletin.warning("save.restored"));
      }
      default -> {
        return false;
      }
    }
    game.advance(0.2);
    game.advance(0.2);
    return true;
  }

  private static Input open(Game game) {
    SampleProfiles.list(game.world());
    FrontScenes.open(game, Screens.PROFILES);
    game.lockstep(1);
    return game.world().resource(Input.class);
  }
}

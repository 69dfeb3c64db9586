package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.game.record.Director;
import fulmar.game.record.Edition;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import fulmar.systems.replay.ReplayActions;
import java.util.List;

/** Brings a game to the replay's screen. */
final class Replayed {
  private static final int SECOND = 120;

  /** The stick's pull in each stretch of the flight, which gives the timeline a hill. */
  private static final List<Float> PULLS = List.of(0.3f, 0.3f, 0f, -0.2f, 0f, 0.2f);

  private static final int STRETCH_SECONDS = 4;

  private Replayed() {}

  /**
   * Flies on for a while, then watches that, and holds it ten seconds in. Returns what draws the
   * replay's bar after each frame.
   */
  static Runnable show(Game game) {
    World world = game.world();
    Input input = world.resource(Input.class);
    var director = new Director(world, Edition.of(world.resource(Content.class)), _ -> {});
    game.tickWith(director::tick);
    for (float pull : PULLS) {
      input.setAnalog(FlyingActions.PITCH, pull);
      game.lockstep(STRETCH_SECONDS * SECOND);
    }
    for (Action action : List.of(ReplayActions.WATCH, ReplayActions.SEEK, ReplayActions.HOLD)) {
      input.tap(action);
      game.lockstep(2);
      director.update();
    }
    return director::update;
  }
}

package fulmar.game.save;

import fulmar.ecs.App;
import fulmar.systems.saves.internal.Desk;

/** What becomes of the profile while the game runs. */
public interface Saving extends AutoCloseable {
  /** Call it after each frame. */
  void update();

  @Override
  default void close() {}

  /**
   * Opens no profile, for an application that only shows a recording. A game beside it can then
   * still save.
   */
  static Saving none(App app) {
    app.resource(Desk.class).absent = true;
    return () -> {};
  }
}

package fulmar.game.scene;

import fulmar.assets.content.Id;
import java.util.function.Consumer;

/**
 * A screen, or a state of one.
 *
 * @param script plays a game that has just started up to it
 */
public record Scene(Id id, Needs needs, Consumer<Actor> script) {
  /** What must be made before it can be shown. */
  public enum Needs {
    /** Nothing: it is the loading screen, which has no game behind it. */
    NOTHING,
    /** A game. */
    GAME,
    /** A game whose chart has been surveyed, as it is when its pictures are painted. */
    CHART
  }

  /** A scene cannot be played in the aircraft that was asked for. */
  public static final class UnplayableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnplayableException(String message) {
      super(message);
    }
  }

  @Override
  public String toString() {
    return id.toString();
  }
}

package fulmar.systems.bulletin;

import fulmar.ecs.App;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The resource that queues each {@link Bulletin}. They are shown one at a time. */
public final class Bulletins {
  private final ArrayDeque<Bulletin> waiting = new ArrayDeque<>();

  private Bulletins() {}

  /** The application's bulletins. */
  public static Bulletins of(App app) {
    return app.resource(Bulletins.class, Bulletins::new);
  }

  /** Queues one, unless the same is shown or waiting. */
  public void post(Bulletin bulletin) {
    if (!waiting.contains(bulletin)) {
      waiting.add(bulletin);
    }
  }

  /** The one that is shown, if any is. */
  public @Nullable Bulletin shown() {
    return waiting.peek();
  }

  void next() {
    waiting.remove();
  }
}

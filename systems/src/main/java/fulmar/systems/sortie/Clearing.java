package fulmar.systems.sortie;

import fulmar.ecs.App;
import fulmar.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The resource that lists what is done when the player's flight is cleared away. */
final class Clearing {
  final List<Consumer<World>> listeners = new ArrayList<>();

  static Clearing of(App app) {
    return app.resource(Clearing.class, Clearing::new);
  }
}

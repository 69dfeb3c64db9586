package fulmar.systems.present;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Image;
import fulmar.ecs.App;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The resource that lists every picture that a {@link Canvas} can show. Plugins register theirs
 * while they are built, because all are uploaded before play begins. They are painted on a loading
 * thread, and never in a world that nobody sees.
 */
public final class Pictures {
  private final Map<Id, Integer> indices = new HashMap<>();
  private final List<Supplier<Image>> painters = new ArrayList<>();
  private boolean painted;

  private Pictures() {}

  /** The application's registry. */
  public static Pictures of(App app) {
    return app.resource(Pictures.class, Pictures::new);
  }

  /**
   * Adds a picture, or replaces the one with this id, and returns its index for {@link
   * Canvas#picture}.
   *
   * @param painter gives sRGB with straight alpha. Every device takes 4096 pixels a side
   */
  public int register(Id id, Supplier<Image> painter) {
    if (painted) {
      throw new IllegalStateException(
          "Picture "
              + id
              + " comes too late: register pictures in Plugin.build, before play begins");
    }
    int index = indices.computeIfAbsent(id, _ -> painters.size());
    if (index == painters.size()) {
      painters.add(painter);
    } else {
      painters.set(index, painter);
    }
    return index;
  }

  /** Paints every picture, in the order of their indices, and ends registration. */
  public List<Image> paint() {
    painted = true;
    return painters.stream().map(Supplier::get).toList();
  }
}

package fulmar.systems.present;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Model;
import fulmar.ecs.App;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The resource that lists every model that can be shown. Plugins register theirs while they are
 * built, because all are uploaded before play begins. A world with no renderer never builds them.
 */
public final class Models {
  private final Map<Id, Integer> indices = new HashMap<>();
  private final List<Supplier<Model>> builders = new ArrayList<>();
  private boolean built;

  private static final class Once implements Supplier<Model> {
    private final Supplier<Model> builder;
    private @Nullable Model model;

    Once(Supplier<Model> builder) {
      this.builder = builder;
    }

    @Override
    public synchronized Model get() {
      if (model == null) {
        model = builder.get();
      }
      return model;
    }
  }

  private Models() {}

  /** The application's registry. */
  public static Models of(App app) {
    return app.resource(Models.class, Models::new);
  }

  /**
   * Adds a model, or replaces the one with this id, and returns the value for {@link
   * Visible#MODEL}. Builders run side by side on several threads, so one must change nothing
   * shared.
   */
  public int register(Id id, Supplier<Model> builder) {
    if (built) {
      throw new IllegalStateException(
          "Model " + id + " comes too late: register models in Plugin.build, before play begins");
    }
    int index = indices.computeIfAbsent(id, _ -> builders.size());
    if (index == builders.size()) {
      builders.add(new Once(builder));
    } else {
      builders.set(index, new Once(builder));
    }
    return index;
  }

  /** Adds a model that is made from a registered one, which is still built only once. */
  public int registerVariant(Id id, Id of, UnaryOperator<Model> change) {
    int original = indexOf(of);
    return register(id, () -> change.apply(builders.get(original).get()));
  }

  /** The value for {@link Visible#MODEL} that shows a registered model. */
  public int indexOf(Id id) {
    Integer index = indices.get(id);
    if (index == null) {
      throw new IllegalArgumentException("No plugin has registered the model " + id);
    }
    return index;
  }

  /** Builds every model, in the order of their indices, and ends registration. */
  public List<Model> build() {
    built = true;
    return builders.parallelStream().map(Supplier::get).toList();
  }
}

package fulmar.render.internal.pass;

import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Resources;
import fulmar.render.internal.device.Sampler;
import fulmar.render.internal.device.Texture;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The texture of {@code distances.glsl}. It has the scene's size, so this keeps each descriptor set
 * that holds it up to date.
 */
public final class SceneDistances {
  private final Resources resources;
  private final Sampler nearest;
  private final List<Bindings> sets = new CopyOnWriteArrayList<>();
  private Texture texture;
  private @Nullable Texture colour;

  SceneDistances(Resources resources, Texture texture) {
    this.resources = resources;
    this.texture = texture;
    nearest = resources.sampler(Sampler.Kind.NEAREST);
  }

  /** Builds a pass's own set, with the distances at binding 0 and then whatever is added. */
  public Bindings bindings(UnaryOperator<Bindings.Builder> more) {
    Bindings set = more.apply(resources.bindings().sampled(texture, nearest)).build();
    sets.add(set);
    return set;
  }

  /**
   * Returns the scene's colour, with all its samples. It is another before each {@link
   * Pass#resize}, and holds what is opaque during {@link Pass#afterScene}.
   */
  public Texture colour() {
    return Objects.requireNonNull(colour, "The scene has no colour yet.");
  }

  /** Gives the texture that {@link #colour} returns. */
  public void replaceColour(Texture next) {
    colour = next;
  }

  /** Reads another texture from now on. The GPU must be idle. */
  public void replace(Texture next) {
    texture = next;
    sets.forEach(set -> set.replace(0, next, nearest));
  }
}

package fulmar.render.internal.pass;

import fulmar.assets.world.Landscape;
import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Resources;
import org.jspecify.annotations.Nullable;

/** The bindings of {@code lamplight.glsl}. */
public final class LampInputs implements SharedPart {
  LampInputs(Resources resources, Quality quality, @Nullable Landscape landscape) {}

  @Override
  public String macro() {
    return "LAMP_BINDING";
  }

  @Override
  public void bind(Bindings.Builder bindings) {}
}

package fulmar.render.internal.pass;

import fulmar.render.frame.Quality;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Resources;

/** The bindings of {@code cloud_shadow.glsl}, which the cloud pass writes. */
public final class CloudInputs implements SharedPart {
  CloudInputs(Resources resources, Quality quality) {}

  @Override
  public String macro() {
    return "CLOUD_BINDING";
  }

  @Override
  public void bind(Bindings.Builder bindings) {}
}

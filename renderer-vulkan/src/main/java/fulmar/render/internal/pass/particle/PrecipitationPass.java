package fulmar.render.internal.pass.particle;

import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;

/** Draws rain and snow around the eye. */
public final class PrecipitationPass implements Pass {
  /** Creates the pass. */
  public PrecipitationPass(PassSetup setup) {}

  @Override
  public String name() {
    return "precipitation";
  }
}

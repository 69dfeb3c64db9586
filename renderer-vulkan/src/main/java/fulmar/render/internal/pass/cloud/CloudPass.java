package fulmar.render.internal.pass.cloud;

import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;

/** Draws the clouds. */
public final class CloudPass implements Pass {
  /** Creates the pass. */
  public CloudPass(PassSetup setup) {}

  @Override
  public String name() {
    return "clouds";
  }
}

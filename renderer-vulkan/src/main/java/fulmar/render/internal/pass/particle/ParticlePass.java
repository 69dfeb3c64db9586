package fulmar.render.internal.pass.particle;

import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;

/** Draws the frame's particles. */
public final class ParticlePass implements Pass {
  /** Creates the pass. */
  public ParticlePass(PassSetup setup) {}

  @Override
  public String name() {
    return "particles";
  }
}

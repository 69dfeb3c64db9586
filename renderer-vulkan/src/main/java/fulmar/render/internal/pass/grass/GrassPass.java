package fulmar.render.internal.pass.grass;

import fulmar.assets.world.Landscape;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.ground.GroundMaps;

/** Draws grass close to the eye. */
public final class GrassPass implements Pass {
  /** Creates the pass. */
  public GrassPass(PassSetup setup, Landscape landscape, GroundMaps maps) {}

  @Override
  public String name() {
    return "grass";
  }
}

package fulmar.render.internal.pass.town;

import fulmar.assets.world.Landscape;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.ground.GroundMaps;

/** Draws the landscape's buildings. */
public final class BuildingPass implements Pass {
  /** Uploads them. */
  public BuildingPass(PassSetup setup, Landscape landscape, GroundMaps maps) {}

  @Override
  public String name() {
    return "buildings";
  }
}

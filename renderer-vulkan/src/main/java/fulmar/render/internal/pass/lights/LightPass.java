package fulmar.render.internal.pass.lights;

import fulmar.assets.world.Landscape;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;

/** Draws the airports' lights. */
public final class LightPass implements Pass {
  /** Uploads them. */
  public LightPass(PassSetup setup, Landscape landscape) {}

  @Override
  public String name() {
    return "lights";
  }
}

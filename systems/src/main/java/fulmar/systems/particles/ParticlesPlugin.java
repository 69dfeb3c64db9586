package fulmar.systems.particles;

import fulmar.ecs.App;
import fulmar.ecs.Plugin;

/** Particles, and what makes them. */
public final class ParticlesPlugin implements Plugin {
  /** Creates the plugin. */
  public ParticlesPlugin() {}

  @Override
  public void build(App app) {}
}

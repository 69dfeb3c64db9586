package fulmar.systems.lights;

import fulmar.ecs.App;
import fulmar.ecs.Plugin;

/** The lights of aircraft and of the lighthouse. */
public final class LightsPlugin implements Plugin {
  /** Creates the plugin. */
  public LightsPlugin() {}

  @Override
  public void build(App app) {}
}

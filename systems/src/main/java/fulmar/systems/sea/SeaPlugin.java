package fulmar.systems.sea;

import fulmar.ecs.App;
import fulmar.ecs.Plugin;

/** What floats, and the wakes that it leaves. */
public final class SeaPlugin implements Plugin {
  /** Creates the plugin. */
  public SeaPlugin() {}

  @Override
  public void build(App app) {}
}

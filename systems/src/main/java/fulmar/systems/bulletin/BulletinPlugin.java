package fulmar.systems.bulletin;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.menu.MenuPlugin;

/** Shows the {@link Bulletins}. */
public final class BulletinPlugin implements Plugin {
  /** Creates the plugin. */
  public BulletinPlugin() {}

  @Override
  public void build(App app) {
    Bulletins.of(app);
    app.system("fulmar:bulletins", Phase.PRESENT, Crier::new).after(MenuPlugin.SHOW);
  }
}

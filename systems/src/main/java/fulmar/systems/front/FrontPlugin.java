package fulmar.systems.front;

import fulmar.ecs.App;
import fulmar.ecs.Plugin;
import fulmar.systems.menu.Screens;

/** Registers the pause menu and the settings. */
public final class FrontPlugin implements Plugin {
  /** Creates the plugin. */
  public FrontPlugin() {}

  @Override
  public void build(App app) {
    Screens screens = Screens.of(app);
    screens.register(Screens.PAUSE, PauseScreen::new);
    screens.register(Screens.SETTINGS, SettingsScreen::new);
  }
}

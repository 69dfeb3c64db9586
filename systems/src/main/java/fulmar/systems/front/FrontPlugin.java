package fulmar.systems.front;

import fulmar.assets.content.Id;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.camera.CameraPlugin;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Pictures;
import fulmar.systems.saves.Saves;

/**
 * Registers the title, the pause menu, the settings and the credits. Add it straight after the
 * camera's plugin, since it moves the camera behind the title.
 */
public final class FrontPlugin implements Plugin {
  /** Creates the plugin. */
  public FrontPlugin() {}

  @Override
  public void build(App app) {
    Saves.of(app);
    int emblem = Pictures.of(app).register(Id.base("emblem"), Emblem::paint);
    Screens screens = Screens.of(app);
    screens.register(Screens.TITLE, access -> new TitleScreen(access, emblem));
    screens.register(Screens.PAUSE, PauseScreen::new);
    screens.register(Screens.SETTINGS, SettingsScreen::new);
    screens.register(Screens.CREDITS, _ -> new CreditsScreen(emblem));
    app.system("fulmar:title-film", Phase.PRESENT, Reel::new).after(CameraPlugin.CHASE);
  }
}

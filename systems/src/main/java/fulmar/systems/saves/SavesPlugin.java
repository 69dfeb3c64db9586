package fulmar.systems.saves;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.menu.MenuPlugin;
import fulmar.systems.menu.Screens;

/** Keeps the profile up to date, and registers its screens. Add it before the menu's plugin. */
public final class SavesPlugin implements Plugin {
  /** Creates the plugin. */
  public SavesPlugin() {}

  @Override
  public void build(App app) {
    Saves.of(app);
    Bulletins.of(app);
    app.system("fulmar:bookmark", Phase.PRESENT, Tracker::new);
    app.system("fulmar:credit-landings", Phase.PRESENT, Earnings::new);
    app.system("fulmar:save-lamp", Phase.PRESENT, SaveLamp::new).after(MenuPlugin.SHOW);

    var pick = new Pick();
    Screens screens = Screens.of(app);
    screens.register(Screens.PROFILES, access -> new ProfilesScreen(access, pick));
    screens.register(NameScreen.ID, access -> new NameScreen(access, pick));
    screens.register(DeleteScreen.ID, access -> new DeleteScreen(access, pick));
  }
}

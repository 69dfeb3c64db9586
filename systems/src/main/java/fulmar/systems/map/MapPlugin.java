package fulmar.systems.map;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.control.Player;
import fulmar.systems.hud.HudActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Input;

/** Registers the map. Add it after the navigation plugin, and before the menus'. */
public final class MapPlugin implements Plugin {
  /** Creates the plugin. */
  public MapPlugin() {}

  @Override
  public void build(App app) {
    Screens.of(app).register(Screens.MAP, MapScreen::new);
    app.system("fulmar:map-key", Phase.PRESENT, MapPlugin::open);
  }

  private static Body open(Access access) {
    access.with(Player.PLAYER);
    Input input = access.resource(Input.class);
    Screens screens = access.writesResource(Screens.class);
    return _ -> {
      if (input.pressedThisFrame(HudActions.MAP)) {
        screens.open(Screens.MAP);
      }
    };
  }
}

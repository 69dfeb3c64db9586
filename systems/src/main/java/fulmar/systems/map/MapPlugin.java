package fulmar.systems.map;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.control.Player;
import fulmar.systems.hud.HudActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.progress.Profile;

/** Registers the map. Add it after the navigation and HUD plugins, and before the menus'. */
public final class MapPlugin implements Plugin {
  /** Zooms the map in or out. */
  public static final Action ZOOM =
      Action.axis("fulmar:map-zoom", InputContext.MENU)
          .bind(Key.Z, Key.X)
          .bind(Key.MINUS, Key.EQUALS)
          .bind(PadAxis.LEFT_TRIGGER, PadAxis.RIGHT_TRIGGER);

  /** Creates the plugin. */
  public MapPlugin() {}

  @Override
  public void build(App app) {
    app.resource(Input.class).declare(ZOOM);
    Screens.of(app).register(Screens.MAP, MapScreen::new);
    Profile.of(app);
    app.system("fulmar:map-key", Phase.PRESENT, MapPlugin::open);
    app.system("fulmar:keep-waypoint", Phase.PRESENT, KeptWaypoint::new);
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

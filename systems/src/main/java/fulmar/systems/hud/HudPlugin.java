package fulmar.systems.hud;

import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.hud.internal.Reports;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Missions;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Pictures;
import fulmar.systems.weather.Weather;

/**
 * Draws the HUD while there is a player, flying or on foot, and registers the report's screen. Add
 * it after the navigation plugin and all that use the {@link Overlay}, and before the menus.
 */
public final class HudPlugin implements Plugin {
  /** The PRESENT system that draws the HUD. */
  public static final String DRAW = "fulmar:hud";

  /** Creates the plugin. */
  public HudPlugin() {}

  @Override
  public void build(App app) {
    app.resource(Input.class).declare(HudActions.CONTROLS, HudActions.MAP);
    Weather.of(app);
    Rig.of(app);
    Reports.of(app);
    Missions.of(app);
    var attitude = new Attitude(Pictures.of(app));
    app.provide(Debrief.class, new Debrief(app.resource(Landscape.class)));
    Screens.of(app).register(Screens.REPORT, access -> new ReportScreen(access, attitude));
    app.system(DRAW, Phase.PRESENT, access -> new Display(access, attitude));
  }
}

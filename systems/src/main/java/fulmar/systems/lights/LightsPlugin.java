package fulmar.systems.lights;

import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.present.Lights;
import fulmar.systems.weather.Weather;

/**
 * Works the lights of aircraft, and turns the beams of lighthouses. Add it after the flight,
 * daytime and camera plugins.
 */
public final class LightsPlugin implements Plugin {
  /** The PRESENT system that writes the light {@link Channels} of every aircraft. */
  public static final String SWITCHES = "fulmar:light-switches";

  /** The PRESENT system that shows each aircraft's lights, as those channels have them. */
  public static final String AIRCRAFT = "fulmar:aircraft-lights";

  /** The PRESENT system that shows the lighthouses' beams. */
  public static final String LIGHTHOUSES = "fulmar:lighthouses";

  /** Creates the plugin. */
  public LightsPlugin() {}

  @Override
  public void build(App app) {
    Lights.of(app);
    Weather.of(app);
    app.system(SWITCHES, Phase.PRESENT, Switches::new);
    app.system(AIRCRAFT, Phase.PRESENT, AircraftLights::new);
    app.system(LIGHTHOUSES, Phase.PRESENT, Lighthouses::new);
  }
}

package fulmar.systems.weather;

import fulmar.assets.content.Catalog;
import fulmar.assets.weather.Conditions;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.present.Action;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadButton;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;

/**
 * Runs the {@link Weather}, blows the {@link Wind} by it, and provides {@link Lightning}. Add it
 * after the flight plugin.
 */
public final class WeatherPlugin implements Plugin {
  /** The CONTROL system that moves the weather on and sets the wind. */
  public static final String WEATHER = "fulmar:weather";

  /** The PRESENT system that places the lightning. */
  public static final String LIGHTNING = "fulmar:lightning";

  /** Turns the weather into the next kind, from the best to the worst and round again. */
  public static final Action NEXT =
      Action.button("fulmar:weather", InputContext.FLYING)
          .bind(Key.N)
          .bind(new Chord(PadButton.BACK, PadButton.RIGHT_STICK));

  private final Catalog<Conditions> kinds;

  /** Creates the plugin, with the kinds among which changeable weather chooses. */
  public WeatherPlugin(Catalog<Conditions> kinds) {
    this.kinds = kinds;
  }

  @Override
  public void build(App app) {
    Weather weather = Weather.of(app);
    Wind wind = app.resource(Wind.class, Wind::new);
    app.resource(AirMass.class, AirMass::new);
    Clock.of(app);
    Camera.of(app);
    Settings.of(app);
    app.resource(Input.class, Input::new).declare(NEXT);
    app.provide(Lightning.class, new Lightning());
    // What is spawned at the start chooses its runway and its speed by the wind.
    app.onStart(_ -> Course.blow(weather, 0, wind));
    app.system(WEATHER, Phase.CONTROL, access -> new Course(access, kinds));
    app.system(LIGHTNING, Phase.PRESENT, WeatherPlugin::flash);
  }

  private static Body flash(Access access) {
    Weather weather = access.resource(Weather.class);
    Camera camera = access.resource(Camera.class);
    Lightning lightning = access.writesResource(Lightning.class);
    Settings settings = access.resource(Settings.class);
    return rows ->
        lightning.present(
            weather.strokes(), camera, rows.dt(), settings.get(GameSettings.NO_FLASHING));
  }
}

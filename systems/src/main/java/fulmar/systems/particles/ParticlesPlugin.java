package fulmar.systems.particles;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.systems.flight.Wind;
import fulmar.systems.particles.internal.EyeMotion;
import fulmar.systems.particles.internal.WindHistory;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Emitter;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Particles;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.sea.Sea;
import fulmar.systems.weather.Weather;

/**
 * Runs the {@link Particles}, and makes those of the aircraft and of the world. Add it after the
 * ground and camera plugins.
 */
public final class ParticlesPlugin implements Plugin {
  /** The first PRESENT system, which moves the particles' clock on. */
  public static final String BEGIN = "fulmar:particles";

  /** The PRESENT system that emits for each {@link Emitter}. */
  public static final String EMITTERS = "fulmar:emitters";

  /** Creates the plugin. */
  public ParticlesPlugin() {}

  @Override
  public void build(App app) {
    Particles.of(app);
    Weather.of(app);
    Sea.of(app);
    Lights.of(app);
    app.provide(WindHistory.class, new WindHistory());
    app.provide(EyeMotion.class, new EyeMotion());
    app.system(BEGIN, Phase.PRESENT, ParticlesPlugin::begin).before(PresentPlugin.INTERPOLATE);
    app.system("fulmar:eye-motion", Phase.PRESENT, ParticlesPlugin::watch);
    app.system("fulmar:clear-particles", Phase.PRESENT, Wrecks::clear);
    app.system(EMITTERS, Phase.PRESENT, Emitters::new);
    app.system("fulmar:plumes", Phase.PRESENT, Plumes::new);
    app.system("fulmar:trails", Phase.PRESENT, Trails::new);
    app.system("fulmar:wash", Phase.PRESENT, Wash::new);
    app.system("fulmar:float-spray", Phase.PRESENT, Spray::new);
    app.system("fulmar:touchdown-puffs", Phase.PRESENT, Touchdowns::new);
    app.system("fulmar:crash-blasts", Phase.PRESENT, Wrecks::strike);
    app.system("fulmar:wreck-fires", Phase.PRESENT, Wrecks::burn);
    app.system("fulmar:firelight", Phase.PRESENT, Firelight::new);
  }

  private static Body begin(Access access) {
    var particles = access.writesResource(Particles.class);
    var history = access.writesResource(WindHistory.class);
    var wind = access.resource(Wind.class);
    return rows -> {
      particles.beginFrame(rows.shownSeconds());
      history.advance(rows.shownSeconds(), wind.velocity());
    };
  }

  private static Body watch(Access access) {
    var camera = access.resource(Camera.class);
    var eye = access.writesResource(EyeMotion.class);
    return rows -> eye.follow(rows.shownSeconds(), camera.position());
  }
}

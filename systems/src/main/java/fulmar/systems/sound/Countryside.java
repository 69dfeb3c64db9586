package fulmar.systems.sound;

import fulmar.assets.sound.Sound;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.weather.Element;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.daytime.Sun;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Sounds;
import fulmar.systems.sound.internal.Ear;
import fulmar.systems.weather.Weather;
import org.joml.Vector3dc;

/** The system that sounds the land round the listener: leaves, crickets, frogs and towns. */
final class Countryside implements Body {
  private static final int SAMPLES = 12;
  private static final double GOLDEN_ANGLE = 2.39996;

  /** The metres round a listener on the ground that are heard. From higher up it is more. */
  private static final double RADIUS = 60;

  // Metres of height at which the land is half as loud, and is no longer heard.
  private static final double HALF_HEIGHT = 50;
  private static final double HIGHEST = 450;

  /** Metres a second of wind in which leaves are at their clip's own level. */
  private static final double FRESH = 8;

  private final Sounds sounds;
  private final Ear ear;
  private final Sun sun;
  private final Wind wind;
  private final Weather weather;
  private final Terrain terrain;

  Countryside(Access access) {
    sounds = access.writesResource(Sounds.class);
    ear = access.resource(Ear.class);
    sun = access.resource(Sun.class);
    wind = access.resource(Wind.class);
    weather = access.resource(Weather.class);
    terrain = access.resource(Landscape.class).terrain();
  }

  @Override
  public void run(Rows rows) {
    Vector3dc at = ear.position();
    double height = Math.max(0, at.y() - Math.max(0, terrain.height(at.x(), at.z())));
    if (height > HIGHEST) {
      return;
    }
    double trees = 0;
    double town = 0;
    double green = 0;
    double damp = 0;
    for (int i = 0; i < SAMPLES; i++) {
      double out = (RADIUS + height) * Math.sqrt((i + 0.5) / SAMPLES);
      double x = at.x() + out * Math.sin(GOLDEN_ANGLE * i);
      double z = at.z() + out * Math.cos(GOLDEN_ANGLE * i);
      double land = Ramp.between(terrain.height(x, z), 0, 1) / SAMPLES;
      double built = terrain.layer(Layer.BUILT, x, z);
      double bare = Math.max(terrain.layer(Layer.SAND, x, z), terrain.layer(Layer.ROCK, x, z));
      double living = land * (1 - Math.max(built, bare));
      trees += land * terrain.layer(Layer.CANOPY, x, z);
      town += land * built * built;
      green += living;
      damp += living * terrain.layer(Layer.MOISTURE, x, z);
    }
    double near = Ear.falloff(height, HALF_HEIGHT) * Ramp.between(height, HIGHEST, HIGHEST / 2);
    double night = Birds.night(sun);
    double stirring = Math.min(0.15 + wind.velocity().length() / FRESH, 1.8);
    Wide.loop(sounds, Sound.LEAVES, near * trees * stirring, 1, 0);
    Wide.loop(sounds, Sound.TOWN, near * Math.sqrt(town) * (1 - 0.6 * night), 1, 0);

    double chill = terrain.layer(Layer.CHILL, at.x(), at.z());
    double mild = near * night * (1 - weather.snowCover());
    double dry = 1 - Ramp.between(weather.get(Element.RAIN), 0, 0.3);
    double crickets = mild * dry * Math.sqrt(green) * Ramp.between(chill, 0.9, 0.55);
    Wide.loop(sounds, Sound.CRICKETS, crickets, 1, 0);
    Wide.loop(sounds, Sound.FROGS, mild * damp * Ramp.between(chill, 0.35, 0.1), 1, 0);
  }
}

package fulmar.systems.particles;

import fulmar.assets.terrain.Surface;
import fulmar.ecs.Access;
import fulmar.ecs.Rows;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Particles;
import fulmar.systems.sea.Sea;
import fulmar.systems.weather.Weather;
import org.joml.Vector3dc;

/** What lies loose on the ground or the sea at a point, for a wheel or a draught to throw up. */
final class Loose {
  /** The share of fresh snow from which it, and not the ground, is thrown up. */
  private static final double SNOW_FROM = 0.3;

  /** The wetness at which dust has all turned to mud, and spray begins. */
  private static final double DAMP = 0.35;

  /** The kind of particle. */
  int kind;

  /** How much there is of it, from 0 to 1. */
  double amount;

  /** The height of the surface. */
  double height;

  /** Whether it is open water. */
  boolean water;

  /** Whether it is dry paving, on which tyres smoke. */
  boolean bare;

  private final Floors floors;
  private final Sea sea;
  private final Weather weather;
  private final int dust;
  private final int sand;
  private final int grass;
  private final int snow;
  private final int spray;
  private final int seaSpray;

  Loose(Access access, Particles particles) {
    floors = access.resource(Floors.class);
    sea = access.resource(Sea.class);
    weather = access.resource(Weather.class);
    dust = particles.kind("dust");
    sand = particles.kind("sand");
    grass = particles.kind("grass");
    snow = particles.kind("powder-snow");
    spray = particles.kind("wheel-spray");
    seaSpray = particles.kind("spray");
  }

  /** Looks at what is under a point in the frame of these rows. */
  void find(Vector3dc at, Rows rows) {
    Surface surface = floors.surface(at.x(), at.y(), at.z());
    water = surface == Surface.WATER;
    height =
        water
            ? sea.height(at.x(), at.z(), rows.shownSeconds())
            : floors.height(at.x(), at.y(), at.z());
    double dry = 1 - Ramp.between(weather.wetness(), 0, DAMP);
    boolean paved = surface.sealed() || surface == Surface.DECK;
    bare = paved && dry > 0 && weather.snowCover() <= SNOW_FROM;
    if (water) {
      set(seaSpray, 1);
    } else if (surface == Surface.SNOW || weather.snowCover() > SNOW_FROM) {
      set(snow, surface == Surface.SNOW ? 1 : weather.snowCover());
    } else if (dry == 0) {
      set(spray, Ramp.between(weather.wetness(), DAMP, 1) * (paved ? 1 : 0.5));
    } else if (surface == Surface.GRASS) {
      set(grass, dry);
    } else {
      set(surface == Surface.SAND ? sand : dust, paved ? 0 : dry);
    }
  }

  private void set(int found, double much) {
    kind = found;
    amount = much;
  }
}

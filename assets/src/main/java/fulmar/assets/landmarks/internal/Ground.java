package fulmar.assets.landmarks.internal;

import static fulmar.assets.landmarks.internal.Points.cos;
import static fulmar.assets.landmarks.internal.Points.sin;

import fulmar.assets.internal.Noise;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;

/**
 * The land about a site, in its model's axes.
 *
 * @param level the height of the model's origin above the sea
 */
record Ground(Site site, Terrain terrain, double level) {
  /** Metres by which foundations go below the lowest ground under them. */
  static final double FOOTING = 2;

  /** Takes the origin to be on the land, or on the sea where that is higher. */
  static Ground at(Site site, Terrain terrain) {
    return new Ground(site, terrain, Math.max(0, terrain.height(site.x(), site.z())));
  }

  double height(double x, double z) {
    return terrain.height(site.worldX(x, z), site.worldZ(x, z)) - level;
  }

  /** Returns how low a foundation must go, anywhere within so many metres of a point. */
  double footing(double x, double z, double reach) {
    double lowest = height(x, z);
    for (int i = 0; i < 12; i++) {
      lowest = Math.min(lowest, height(x + reach * sin(30 * i), z + reach * cos(30 * i)));
    }
    return lowest - FOOTING;
  }

  /** Returns noise that is the site's own, and the same for every seed. */
  Noise noise() {
    return new Noise(0).named(site.id().qualified());
  }

  Prop prop(Kit kit, Prop.Kind kind) {
    return new Prop(
        kit.model(site.id().qualified()),
        site.x(),
        level,
        site.z(),
        site.heading(),
        kind,
        kit.lamps());
  }
}

package fulmar.assets.woods.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.internal.Field;
import fulmar.assets.plants.Habitat;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;

/** The ground as plants find it: nothing grows on open sand, bare rock, an airfield or a yard. */
record Soil(Terrain terrain, Field shore, Earthworks earthworks, Footprints taken)
    implements Habitat {
  // Metres. On a high, sharp crest the wind lets only scrub grow.
  private static final double CREST_WIDTH = 24;
  private static final double TALLEST = 60;
  private static final double WIND_PRUNED = 4;

  @Override
  public double height(double x, double z) {
    return terrain.height(x, z);
  }

  @Override
  public double moisture(double x, double z) {
    return terrain.layer(Layer.MOISTURE, x, z);
  }

  @Override
  public double shoreDistance(double x, double z) {
    return shore.linear(x, z);
  }

  @Override
  public double fertility(double x, double z) {
    double fertility =
        ramp(0.85, 0.4, terrain.layer(Layer.SAND, x, z))
            * ramp(0.55, 0.2, terrain.layer(Layer.ROCK, x, z))
            * ramp(0.5, 0, terrain.layer(Layer.CLEARED, x, z));
    return fertility * ramp(3, 15, taken.distance(x, z));
  }

  @Override
  public double ceiling(double x, double z) {
    double ground = terrain.height(x, z);
    double around =
        terrain.height(x - CREST_WIDTH, z)
            + terrain.height(x + CREST_WIDTH, z)
            + terrain.height(x, z - CREST_WIDTH)
            + terrain.height(x, z + CREST_WIDTH);
    double exposure = ramp(1, 7, ground - around / 4) * ramp(60, 220, ground);
    return Math.min(earthworks.ceiling(x, z), ground + mix(TALLEST, WIND_PRUNED, exposure));
  }
}

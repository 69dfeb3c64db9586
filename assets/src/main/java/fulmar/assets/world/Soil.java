package fulmar.assets.world;

import static fulmar.assets.world.Curves.length;
import static fulmar.assets.world.Curves.ramp;

import fulmar.assets.plants.Habitat;
import java.util.List;

/** The ground as plants find it: nothing grows on open sand, bare rock, an airfield or a yard. */
record Soil(Terrain terrain, Field shore, Earthworks earthworks, List<Site> sites)
    implements Habitat {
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
    for (Site site : sites) {
      double yard = site.structure().yard;
      fertility *= ramp(yard, yard + 15, length(x - site.x(), z - site.z()));
    }
    return fertility;
  }

  @Override
  public double ceiling(double x, double z) {
    return earthworks.ceiling(x, z);
  }
}

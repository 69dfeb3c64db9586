package fulmar.assets.woods.internal;

import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.internal.Field;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.land.internal.Land;
import fulmar.assets.plants.Habitat;
import fulmar.assets.terrain.Biome;
import fulmar.assets.terrain.Crop;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import java.util.Set;

/** The ground as plants find it: nothing is wild on a field, an airfield, snow or a town. */
record Soil(Terrain terrain, Field heights, Land land, Earthworks earthworks, Works works)
    implements Habitat {
  /** Metres from all that is built within which wild plants thin out. */
  private static final double VERGE = 15;

  /** Metres around the edge of a field that are left to its hedge. */
  private static final double HEADLAND = 7;

  private static final Set<Crop> MOWN = Set.of(Crop.HAY, Crop.STUBBLE);

  // Metres above the sea. The ground's moisture usually ends the forest somewhat lower.
  private static final double TEMPERATE_TREE_LINE = 490;
  private static final double BOREAL_TREE_LINE = 680;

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
    return land.shore().linear(x, z);
  }

  @Override
  public double fertility(double x, double z) {
    double fallow = fallow(x, z);
    return fallow == 0 ? 0 : unclaimed(fallow * soft(x, z), x, z);
  }

  private double fallow(double x, double z) {
    return ramp(0.5, 0.1, terrain.layer(Layer.FARMED, x, z));
  }

  /** Returns 1 on soil, and 0 on sand, rock and snow. */
  private double soft(double x, double z) {
    return ramp(0.85, 0.4, terrain.layer(Layer.SAND, x, z))
        * ramp(0.55, 0.2, terrain.layer(Layer.ROCK, x, z))
        * ramp(0.4, 0.1, terrain.layer(Layer.SNOW, x, z));
  }

  @Override
  public double share(Ground ground, double x, double z) {
    double share =
        switch (ground) {
          case HEATH -> heath(x, z);
          case SCREE -> scree(x, z);
          case BEACH -> ramp(0.3, 0.7, terrain.layer(Layer.SAND, x, z));
          case FIELD -> MOWN.contains(crop(x, z)) ? 1 : 0;
          case PASTURE -> crop(x, z) == Crop.PASTURE ? 1 : 0;
        };
    return unclaimed(share, x, z);
  }

  private double heath(double x, double z) {
    double heath = ramp(0.3, 0.6, terrain.layer(Layer.HEATH, x, z));
    return heath == 0 ? 0 : heath * soft(x, z) * fallow(x, z);
  }

  /** Returns the crop, well inside a field. */
  private Crop crop(double x, double z) {
    boolean inside =
        terrain.layer(Layer.FARMED, x, z) > 0.9
            && Layer.EDGE_METRES * terrain.layer(Layer.FIELD_EDGE, x, z) > HEADLAND;
    return inside ? Crop.at(terrain, x, z) : Crop.NONE;
  }

  private double scree(double x, double z) {
    double rock = terrain.layer(Layer.ROCK, x, z);
    if (rock < 0.1) {
      return 0;
    }
    double loose = 0.4 + 0.6 * terrain.layer(Layer.SCREE, x, z);
    return ramp(0.1, 0.4, rock) * loose * ramp(0.6, 0.2, terrain.layer(Layer.SNOW, x, z));
  }

  /** Reduces a share where people keep the ground. Most shares are zero, and cost no more. */
  private double unclaimed(double share, double x, double z) {
    return share == 0
        ? 0
        : share
            * ramp(0.5, 0, terrain.layer(Layer.CLEARED, x, z))
            * ramp(0.5, 0.1, terrain.layer(Layer.BUILT, x, z))
            * ramp(2, VERGE, works.distance(x, z));
  }

  @Override
  public double ceiling(double x, double z) {
    return earthworks.ceiling(x, z);
  }

  @Override
  public Biome biome(double x, double z) {
    IslandRecipe island = land.islandAt(x, z);
    return island == null ? Habitat.super.biome(x, z) : island.biome();
  }

  @Override
  public double treeLine(double x, double z) {
    return switch (biome(x, z)) {
      case TROPICAL -> Double.POSITIVE_INFINITY;
      case TEMPERATE -> TEMPERATE_TREE_LINE;
      case BOREAL -> BOREAL_TREE_LINE;
    };
  }

  @Override
  public double groundRoom(double x, double z) {
    return works.groundRoom(x, z);
  }

  @Override
  public double crownRoom(double x, double z) {
    return works.crownRoom(x, z);
  }

  @Override
  public boolean allSea(double minX, double minZ, double size) {
    int west = (int) ((minX - heights.x(0)) / heights.spacing);
    int north = (int) ((minZ - heights.z(0)) / heights.spacing);
    int samples = (int) Math.ceil(size / heights.spacing) + 1;
    for (int row = north; row <= north + samples; row++) {
      for (int column = west; column <= west + samples; column++) {
        if (heights.at(column, row) > 0) {
          return false;
        }
      }
    }
    return true;
  }
}

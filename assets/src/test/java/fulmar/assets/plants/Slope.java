package fulmar.assets.plants;

import fulmar.assets.content.Mods;
import fulmar.assets.internal.Workers;
import fulmar.assets.terrain.Biome;
import java.util.List;

/** Wet ground that rises to the east, with a road along z = 0 and scree north of z = -300. */
record Slope(Biome biome, double gradient, double fertility) implements Habitat {
  static final List<Species> SPECIES = Species.load(Mods.base()).values();
  static final double ROAD_HALF_WIDTH = 4;
  static final double TREE_LINE = 500;

  Forest forest(double size, List<Planting> plantings) {
    try (var workers = new Workers(2)) {
      return new Scatter(SPECIES, this, 1).sow(0, -size / 2, size, plantings, workers);
    }
  }

  List<Forest.Tree> sow(double size, List<Planting> plantings) {
    return Hill.trees(forest(size, plantings));
  }

  static Species of(Forest.Tree tree) {
    return SPECIES.get(tree.species());
  }

  @Override
  public double height(double x, double z) {
    return 10 + gradient * x;
  }

  @Override
  public double moisture(double x, double z) {
    return 0.6;
  }

  @Override
  public double shoreDistance(double x, double z) {
    return 500;
  }

  @Override
  public double fertility(double x, double z) {
    return z < -300 ? 0 : fertility;
  }

  @Override
  public double share(Ground ground, double x, double z) {
    return ground == Ground.SCREE && z < -300 ? 1 : 0;
  }

  @Override
  public Biome biome(double x, double z) {
    return biome;
  }

  @Override
  public double treeLine(double x, double z) {
    return TREE_LINE;
  }

  @Override
  public double groundRoom(double x, double z) {
    return Math.max(0, Math.abs(z) - ROAD_HALF_WIDTH);
  }

  @Override
  public double crownRoom(double x, double z) {
    return groundRoom(x, z) + 3;
  }
}

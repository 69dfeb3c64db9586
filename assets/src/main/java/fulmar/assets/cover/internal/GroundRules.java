package fulmar.assets.cover.internal;

import fulmar.assets.terrain.Biome;
import fulmar.assets.terrain.Crop;
import java.util.List;

/**
 * What covers one island. Heights are in metres, and slopes in radians.
 *
 * @param heath about how much of the ground below the tree line is heath
 * @param snowLine the height from which snow lies on level ground
 */
record GroundRules(Woods woods, double heath, Rock rock, double snowLine, Farming farming) {
  /** A height or a distance that no island reaches. */
  static final double NEVER = 50_000;

  /**
   * Where trees grow.
   *
   * @param onFlats the usual moisture of level ground
   * @param onSlopes that of hillsides
   */
  record Woods(double treeLine, double onFlats, double onSlopes) {}

  /**
   * Where stone shows.
   *
   * @param cragSlope the slope at which it starts to break through
   * @param scree how readily crags shed stones, from 0 to 1
   * @param sandstoneBelow the height up to which the rock inland is sandstone
   */
  record Rock(double cragSlope, double scree, double sandstoneBelow) {}

  /**
   * Where there are fields, and what they are like.
   *
   * @param aroundTowns how many metres beyond its edge a town has fields
   * @param districts other places that have fields
   * @param fieldSize the side of a square of a usual field's area
   * @param hedges the share of boundaries that have a hedge
   * @param copses the share of fields that are left as woods
   */
  record Farming(
      double highest,
      double steepest,
      double fromShore,
      double aroundTowns,
      List<District> districts,
      double fieldSize,
      double hedges,
      double copses,
      List<Sowing> crops) {}

  /** A circle of farmland, in world metres. */
  record District(double x, double z, double radius) {}

  /** A crop, with its weight among the others. */
  record Sowing(Crop crop, double weight) {}

  /** Returns the rules of an island for which no file says otherwise. */
  static GroundRules of(Biome biome) {
    return switch (biome) {
      case TROPICAL ->
          new GroundRules(
              new Woods(NEVER, 0.42, 0.42),
              0,
              new Rock(Math.toRadians(53.5), 0, 0),
              NEVER,
              new Farming(
                  60,
                  Math.toRadians(8),
                  190,
                  450,
                  List.of(),
                  85,
                  0.35,
                  0.12,
                  List.of(
                      new Sowing(Crop.PASTURE, 2),
                      new Sowing(Crop.HAY, 1),
                      new Sowing(Crop.PLOUGH, 2),
                      new Sowing(Crop.GREENS, 5))));
      case TEMPERATE ->
          new GroundRules(
              new Woods(320, 0.12, 0.44),
              0.06,
              new Rock(Math.toRadians(45), 0.55, 0),
              NEVER,
              new Farming(
                  260,
                  Math.toRadians(14),
                  60,
                  NEVER,
                  List.of(),
                  135,
                  0.88,
                  0.07,
                  List.of(
                      new Sowing(Crop.PASTURE, 28),
                      new Sowing(Crop.HAY, 13),
                      new Sowing(Crop.WHEAT, 22),
                      new Sowing(Crop.STUBBLE, 14),
                      new Sowing(Crop.PLOUGH, 11),
                      new Sowing(Crop.RAPE, 4),
                      new Sowing(Crop.GREENS, 8))));
      case BOREAL ->
          new GroundRules(
              new Woods(560, 0.44, 0.48),
              0.16,
              new Rock(Math.toRadians(50), 1, 0),
              750,
              new Farming(
                  120,
                  Math.toRadians(9),
                  80,
                  500,
                  List.of(),
                  120,
                  0.2,
                  0.14,
                  List.of(
                      new Sowing(Crop.PASTURE, 4),
                      new Sowing(Crop.HAY, 4),
                      new Sowing(Crop.STUBBLE, 4),
                      new Sowing(Crop.PLOUGH, 2))));
    };
  }
}

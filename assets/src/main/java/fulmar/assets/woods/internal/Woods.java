package fulmar.assets.woods.internal;

import fulmar.assets.cover.internal.Cover;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Shares;
import fulmar.assets.internal.Unpacker;
import fulmar.assets.internal.Workers;
import fulmar.assets.plants.Canopy;
import fulmar.assets.plants.Forest;
import fulmar.assets.plants.Planting;
import fulmar.assets.plants.Scatter;
import fulmar.assets.plants.Species;
import fulmar.assets.roads.internal.Survey;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.UnfitWorldException;
import fulmar.assets.towns.internal.Settlement;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Every plant of the world.
 *
 * @param canopy how much of the ground is under trees
 */
public record Woods(Forest forest, Shares canopy) {
  /** Metres within which plants know of roads and walls, and so the widest that a crown gets. */
  private static final double REACH = 24;

  /**
   * Plants them.
   *
   * @throws UnfitWorldException if there are more species or plants than a forest holds
   */
  public static Woods plant(
      List<Species> species, Survey survey, Settlement settlement, Cover cover, Workers workers) {
    if (species.size() > Forest.MAX_SPECIES) {
      throw new UnfitWorldException(
          String.format(
              Locale.ROOT,
              "The mods have %d files under plants/, and a world holds %d. Remove some.",
              species.size(),
              Forest.MAX_SPECIES));
    }
    Field heights = settlement.heights();
    Grid grid = heights.area;
    var bare = new Terrain(heights, cover.layers(), List.of());
    var works = new Works(survey, settlement, REACH, workers);
    var soil = new Soil(bare, heights, survey.land(), survey.earthworks(), works);
    List<Planting> plantings =
        Stream.of(cover.plantings(), settlement.plantings(), survey.claims().plantings())
            .flatMap(List::stream)
            .toList();
    Forest forest =
        new Scatter(species, soil, survey.seed())
            .sow(grid.originX(), grid.originZ(), grid.cells() * Grid.CELL, plantings, workers);
    if (forest.treeCount() > Forest.MAX_TREES) {
      throw new UnfitWorldException(
          String.format(
              Locale.ROOT,
              "%,d plants would grow, and a world holds %,d. Lower forest_share under plants/.",
              forest.treeCount(),
              Forest.MAX_TREES));
    }
    return new Woods(forest, Canopy.cover(forest, grid, workers));
  }

  /** Writes them for the cache. */
  public void write(Packer out) {
    forest.write(out.putAll(canopy.values).room(forest.byteSize()));
  }

  /** Reads what {@link #write} wrote. */
  public static Woods read(Unpacker in, Grid grid, List<Species> species) {
    var canopy = new Shares(grid);
    in.getAll(canopy.values);
    return new Woods(Forest.read(in.rest(), species), canopy);
  }
}

package fulmar.assets.woods.internal;

import fulmar.assets.cover.internal.Cover;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Shares;
import fulmar.assets.internal.Unpacker;
import fulmar.assets.internal.Workers;
import fulmar.assets.plants.Canopy;
import fulmar.assets.plants.Forest;
import fulmar.assets.plants.Scatter;
import fulmar.assets.plants.Species;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.roads.internal.Roads;
import fulmar.assets.roads.internal.Survey;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.towns.internal.Settlement;
import java.util.List;

/**
 * Every plant of the world.
 *
 * @param canopy how much of the ground is under trees
 */
public record Woods(Forest forest, Shares canopy) {
  /** Plants them. */
  public static Woods plant(
      List<Species> species, Survey survey, Settlement settlement, Cover cover, Workers workers) {
    Grid grid = settlement.heights().area;
    var bare = new Terrain(settlement.heights(), cover.layers(), List.of());
    var taken =
        new Footprints(grid, 15)
            .addAll(survey.claims().taken())
            .addAll(Roads.footprints(settlement.roads()))
            .addAll(settlement.footprints());
    var soil = new Soil(bare, survey.land().shore(), survey.earthworks(), taken);
    double size = grid.cells() * Grid.CELL;
    Forest forest =
        Scatter.plant(
            species, soil, grid.originX(), grid.originZ(), size, survey.seed(), workers.threads());
    var canopy = new Shares(grid);
    byte[] shade = Canopy.cover(forest, grid.originX(), grid.originZ(), Grid.CELL, grid.side());
    System.arraycopy(shade, 0, canopy.values, 0, shade.length);
    return new Woods(forest, canopy);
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

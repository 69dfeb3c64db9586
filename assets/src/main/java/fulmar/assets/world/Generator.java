package fulmar.assets.world;

import fulmar.assets.plants.Canopy;
import fulmar.assets.plants.Forest;
import fulmar.assets.plants.Scatter;
import java.util.Arrays;

/** Turns a recipe into ground and trees. The result never depends on the number of threads. */
final class Generator {
  /** What is slow to make, and so is cached. */
  @SuppressWarnings("ArrayRecordComponent") // Handed on once, and never compared.
  record Harvest(float[] heights, byte[][] layers, Forest forest) {}

  private final WorldRecipe recipe;
  private final Grid grid;
  private final Earthworks earthworks;
  private final float[] heights;
  private final byte[][] layers;
  private final Field shore;

  private Generator(WorldRecipe recipe) {
    this.recipe = recipe;
    grid = recipe.setting().grid();
    earthworks = new Earthworks(recipe.airports().values());
    heights = new float[grid.count()];
    layers = new byte[Terrain.LAYERS][grid.count()];
    shore = new Field(grid, 1);
    Arrays.fill(heights, (float) Terrain.SEA_FLOOR);
    Arrays.fill(layers[Layer.OPENNESS.index()], (byte) 255);
    Arrays.fill(layers[Layer.SWELL.index()], (byte) 255);
  }

  static Harvest generate(WorldRecipe recipe, int threads) {
    var generator = new Generator(recipe);
    try (var workers = new Workers(threads)) {
      recipe.islands().forEach(island -> generator.raise(island, workers));
    }
    return generator.plant(threads);
  }

  /** Makes an island on a square of its own, and copies it in wherever it is the highest. */
  private void raise(Island island, Workers workers) {
    var land = new Landform(island, earthworks, recipe.setting().seed(), workers);
    var cover = new GroundCover(land, earthworks, recipe.setting().windFrom(), workers);
    int west = (int) ((land.area.originX() - grid.originX()) / Terrain.CELL);
    int north = (int) ((land.area.originZ() - grid.originZ()) / Terrain.CELL);
    int columns = Math.min(land.area.side(), grid.side() - west);
    workers.rows(
        Math.min(land.area.side(), grid.side() - north),
        row -> {
          for (int column = Math.max(0, -west); column < columns && north + row >= 0; column++) {
            int index = (north + row) * grid.side() + west + column;
            if (land.height.at(column, row) > heights[index]) {
              heights[index] = (float) land.height.at(column, row);
              shore.values[index] = (float) land.shore.at(column, row);
              cover.paint(column, row, layers, index);
            }
          }
        });
  }

  private Harvest plant(int threads) {
    var bare = new Terrain(grid, heights, layers, Terrain.SEA_FLOOR, recipe.pavements());
    var soil = new Soil(bare, shore, earthworks, recipe.sites());
    double west = grid.originX();
    double north = grid.originZ();
    double size = grid.cells() * Terrain.CELL;
    long seed = recipe.setting().seed();
    Forest forest = Scatter.plant(recipe.species(), soil, west, north, size, seed, threads);
    layers[Layer.CANOPY.index()] = Canopy.cover(forest, west, north, Terrain.CELL, grid.side());
    return new Harvest(heights, layers, forest);
  }
}

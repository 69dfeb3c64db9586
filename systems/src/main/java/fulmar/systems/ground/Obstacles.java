package fulmar.systems.ground;

import fulmar.assets.plants.TreeGrid;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Terrain;
import fulmar.assets.world.Waves;

/** All that an aircraft can hit, made ready before the first tick. */
record Obstacles(Terrain terrain, Waves waves, TreeGrid trees) {
  static Obstacles of(Landscape landscape) {
    return new Obstacles(landscape.terrain(), landscape.waves(), new TreeGrid(landscape.forest()));
  }
}

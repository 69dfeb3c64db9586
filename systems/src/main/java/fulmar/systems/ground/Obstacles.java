package fulmar.systems.ground;

import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Waves;
import fulmar.assets.world.Landscape;

/** All that an aircraft can hit, made ready before the first tick. */
record Obstacles(Terrain terrain, Waves waves, TreeGrid trees, SolidGrid solids) {
  static Obstacles of(Landscape landscape, SolidGrid solids) {
    return new Obstacles(
        landscape.terrain(), landscape.waves(), new TreeGrid(landscape.forest()), solids);
  }
}

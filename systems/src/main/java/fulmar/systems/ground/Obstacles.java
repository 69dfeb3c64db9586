package fulmar.systems.ground;

import fulmar.assets.world.Landscape;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.plants.TreeGrid;

/** All that stands still for an aircraft to hit, made ready before the first tick. */
record Obstacles(Terrain terrain, TreeGrid trees, SolidGrid solids) {
  static Obstacles of(Landscape landscape, SolidGrid solids) {
    return new Obstacles(landscape.terrain(), new TreeGrid(landscape.forest()), solids);
  }
}

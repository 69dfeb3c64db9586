package fulmar.systems.ground;

import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;

/** All that stands still for an aircraft to hit, made ready before the first tick. */
record Obstacles(Terrain terrain, TreeGrid trees, SolidGrid solids) {
  static Obstacles of(Landscape landscape, SolidGrid solids) {
    return new Obstacles(landscape.terrain(), new TreeGrid(landscape.forest()), solids);
  }
}

package fulmar.systems.ground;

import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.systems.sea.Sea;

/** All that an aircraft can hit, made ready before the first tick. */
record Obstacles(Terrain terrain, Sea sea, TreeGrid trees, SolidGrid solids) {
  static Obstacles of(Landscape landscape, Sea sea, SolidGrid solids) {
    return new Obstacles(landscape.terrain(), sea, new TreeGrid(landscape.forest()), solids);
  }
}

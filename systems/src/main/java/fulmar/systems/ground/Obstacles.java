package fulmar.systems.ground;

import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;

/** All that stands still for an aircraft to hit, made ready before the first tick. */
record Obstacles(Terrain terrain, TreeGrid trees, SolidGrid solids) {}

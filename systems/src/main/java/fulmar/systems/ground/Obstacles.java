package fulmar.systems.ground;

import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.Box;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Waves;
import fulmar.assets.world.Landscape;
import java.util.List;

/** All that an aircraft can hit, made ready before the first tick. */
record Obstacles(Terrain terrain, Waves waves, TreeGrid trees, SolidGrid solids) {
  static Obstacles of(Landscape landscape) {
    List<Box> masses = landscape.buildings().stream().flatMap(b -> b.masses().stream()).toList();
    return of(landscape, new SolidGrid(masses, landscape.props()));
  }

  static Obstacles of(Landscape landscape, SolidGrid solids) {
    return new Obstacles(
        landscape.terrain(), landscape.waves(), new TreeGrid(landscape.forest()), solids);
  }
}

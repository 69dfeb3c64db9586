package fulmar.systems.ground;

import fulmar.assets.plants.TreeGrid;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import java.util.List;

/** All that an aircraft can hit, made ready before the first tick. */
record Obstacles(Terrain terrain, TreeGrid trees, SolidGrid solids, List<Afloat> ships) {
  /**
   * A carrier, as it is charted.
   *
   * @param airport its index in the landscape's catalog
   */
  record Afloat(int airport, SolidGrid solids) {}

  static Obstacles of(Landscape landscape, SolidGrid solids) {
    List<Afloat> ships =
        landscape.ships().stream()
            .map(
                ship ->
                    new Afloat(
                        landscape.airports().indexOf(ship.airport().id()),
                        new SolidGrid(List.of(), ship.props())))
            .toList();
    return new Obstacles(landscape.terrain(), new TreeGrid(landscape.forest()), solids, ships);
  }
}

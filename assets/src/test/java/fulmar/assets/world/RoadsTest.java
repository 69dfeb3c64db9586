package fulmar.assets.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.content.Mods;
import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Grid;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.roads.Road;
import fulmar.assets.roads.internal.Piece;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.towns.Town;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoadsTest {
  private static final WorldRecipe RECIPE = Content.load(Mods.base()).world();
  private static final Claims CLAIMS = RECIPE.claims();

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void overAHundredAndFiftyKilometresRunBetweenPlaces(Landscape world) {
    double length =
        world.roads().stream()
            .filter(road -> road.kind().carriageway() == road.kind().width())
            .mapToDouble(Road::length)
            .sum();
    assertTrue(length > 150_000, "metres: " + length);
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void everyPlaceOnAnIslandCanBeDrivenToFromItsCity(Landscape world) {
    int checked = 0;
    for (Town city : world.towns().values()) {
      if (city.kind() == Town.Kind.CITY) {
        List<Road> near =
            world.roads().stream()
                .filter(
                    road ->
                        Curves.length(
                                road.nodes().getFirst().x() - city.x(),
                                road.nodes().getFirst().z() - city.z())
                            < 12_000)
                .toList();
        List<Road> reached = Piece.reachable(near, city.x(), city.z(), 30);
        for (Stop stop : CLAIMS.stops()) {
          if (stop.island().equals(city.island())) {
            assertTrue(Piece.distance(reached, stop.x(), stop.z()) < 40, stop.toString());
            checked++;
          }
        }
      }
    }
    assertEquals(CLAIMS.stops().size(), checked);
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void everyPieceKeepsItsGradientOnTheRealGroundOrOnItsBridge(Landscape world) {
    Terrain terrain = world.terrain();
    for (Piece piece : Piece.of(world.roads())) {
      assertTrue(piece.gradient() <= piece.road().kind().steepest(), piece::toString);
      for (double share = 0; share <= 1; share += 0.25) {
        double above = piece.y(share) - terrain.height(piece.x(share, 0), piece.z(share, 0));
        if (piece.bridged()) {
          assertTrue(above > -0.3, piece::toString);
        } else {
          assertEquals(0, above, share % 1 == 0 ? 0.01 : 0.35, piece::toString);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void roadsAreLevelAcross(Landscape world) {
    double[] tilts =
        Piece.of(world.roads()).stream()
            .filter(piece -> !piece.bridged())
            .mapToDouble(
                piece ->
                    Math.abs(
                            world.terrain().height(piece.x(0.5, 2), piece.z(0.5, 2))
                                - world.terrain().height(piece.x(0.5, -2), piece.z(0.5, -2)))
                        / 4)
            .sorted()
            .toArray();
    // At a junction, one road's gradient is the other's tilt.
    assertTrue(tilts[tilts.length * 9 / 10] < 0.04, "nine in ten: " + tilts[tilts.length * 9 / 10]);
    assertTrue(
        tilts[tilts.length * 999 / 1000] < 0.2, "nearly all: " + tilts[tilts.length * 999 / 1000]);
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void roadsStayOutOfTheWaterAndOffTakenGroundAndUnderApproaches(Landscape world) {
    Terrain terrain = world.terrain();
    var grid = new Grid(terrain.originX(), terrain.originZ(), terrain.cells());
    var barred =
        new Footprints(grid, 1)
            .addAll(RECIPE.airfields().claims().and(RECIPE.sights().claims()).taken());
    // A camp takes its ground so that only its own streets may enter.
    var towns = new Footprints(grid, 1).addAll(RECIPE.townPlans().claims().taken());
    terrain.pavements().forEach(pavement -> barred.add(Footprint.of(pavement)));
    var earthworks = new Earthworks(world.airports().values());
    for (Piece piece : Piece.of(world.roads())) {
      double half = piece.road().kind().carriageway() / 2;
      for (int side = -1; side <= 1; side++) {
        double x = piece.x(0.5, side * half);
        double z = piece.z(0.5, side * half);
        assertTrue(piece.bridged() ? piece.y(0.5) > 2 : terrain.height(x, z) > 0, piece::toString);
        assertTrue(barred.distance(x, z) > 0, piece::toString);
        assertTrue(
            piece.road().kind().width() > 2 * half || towns.distance(x, z) > 0, piece::toString);
      }
      assertTrue(
          !piece.bridged() || piece.y(0) <= earthworks.ceiling(piece.x(0, 0), piece.z(0, 0)),
          piece::toString);
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void anAircraftCanFlyUnderEachOfTheFourGreatBridges(Landscape world) {
    var solids = new SolidGrid(List.of(), world.props());
    List<Road> great =
        world.roads().stream()
            .filter(
                road ->
                    Piece.of(List.of(road)).stream()
                                .filter(Piece::bridged)
                                .mapToDouble(Piece::length)
                                .sum()
                            > 0.85 * road.length()
                        && road.length() > 200)
            .toList();
    assertEquals(4, great.size());
    for (Road bridge : great) {
      assertTrue(
          Piece.of(List.of(bridge)).stream().anyMatch(piece -> roomUnder(piece, world, solids)),
          bridge.nodes().getFirst()::toString);
    }
  }

  /** A ball 24 m across passes, with the deck over it and the ground or the sea under it. */
  private static boolean roomUnder(Piece piece, Landscape world, SolidGrid solids) {
    double floor = Math.max(world.terrain().height(piece.x(0, 0), piece.z(0, 0)), 0);
    var from = new Vector3d(piece.x(0, -60), (floor + piece.y(0)) / 2, piece.z(0, -60));
    var step = new Vector3d(piece.x(0, 60), from.y, piece.z(0, 60)).sub(from);
    return piece.y(0) - floor > 32
        && solids.sweep(from, step, 12, 0) == SolidGrid.MISS
        && solids.sweep(from.add(0, piece.y(0) - from.y, 0), step, 1, 0) != SolidGrid.MISS;
  }
}

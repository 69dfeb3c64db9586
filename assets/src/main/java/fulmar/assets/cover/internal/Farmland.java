package fulmar.assets.cover.internal;

import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Workers;
import fulmar.assets.plants.Planting;
import fulmar.assets.terrain.Layer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lays farms over each island, has them tilled where they can be, and plants their hedges. */
final class Farmland {
  /** Metres between the points at which a square is searched for land to farm. */
  private static final double SEARCH = 48;

  private record Square(int island, int column, int row) {}

  private final List<GroundRules> islands;
  private final Lie lie;
  private final Works works;
  private final Noise noise;
  private final Tillage tillage;
  private final Hedges hedges;

  Farmland(
      List<GroundRules> islands,
      Lie lie,
      Works works,
      Layers layers,
      Noise noise,
      Workers workers) {
    this.islands = islands;
    this.lie = lie;
    this.works = works;
    this.noise = noise.named("farms");
    var warp = new Warp(lie, this.noise, workers);
    tillage = new Tillage(islands, lie, works, layers, warp);
    hedges = new Hedges(islands, lie.land, works, layers.of(Layer.FARMED), warp, this.noise);
  }

  /** Paints the fields, and returns the hedges, bush after bush along each, and then the trees. */
  List<Planting> lay(Workers workers) {
    List<Farm> farms =
        workers.map(squares(), this::farm).stream().flatMap(Optional::stream).toList();
    workers.rows(farms.size(), i -> tillage.till(farms.get(i)));
    return Stream.of(workers.map(farms, hedges::around), workers.map(works.roads, hedges::beside))
        .flatMap(List::stream)
        .flatMap(List::stream)
        .sorted(Comparator.comparing(Planting::kind))
        .toList();
  }

  private List<Square> squares() {
    var squares = new ArrayList<Square>();
    Grid grid = lie.grid;
    for (int island = 0; island < islands.size(); island++) {
      double spacing = spacing(island);
      for (int row = (int) Math.floor(grid.originZ() / spacing);
          row * spacing < grid.z(grid.cells());
          row++) {
        for (int column = (int) Math.floor(grid.originX() / spacing);
            column * spacing < grid.x(grid.cells());
            column++) {
          squares.add(new Square(island, column, row));
        }
      }
    }
    return squares;
  }

  /**
   * A farm is laid out even if only its neighbour has fields, since their edge needs both sides.
   */
  private Optional<Farm> farm(Square square) {
    double spacing = spacing(square.island);
    for (double south = -spacing; south <= 2 * spacing; south += SEARCH) {
      for (double east = -spacing; east <= 2 * spacing; east += SEARCH) {
        int at = lie.grid.nearest(square.column * spacing + east, square.row * spacing + south);
        if (tillage.isWanted(square.island, at)) {
          Noise own = noise.named(lie.land.islands().get(square.island).id().toString());
          GroundRules.Farming rules = islands.get(square.island).farming();
          return Optional.of(
              new Farm(square.island, rules, own, square.column, square.row, works.roads));
        }
      }
    }
    return Optional.empty();
  }

  private double spacing(int island) {
    return Farm.SPACING * islands.get(island).farming().fieldSize();
  }
}

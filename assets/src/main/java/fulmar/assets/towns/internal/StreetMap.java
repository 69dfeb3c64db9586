package fulmar.assets.towns.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Grid;
import fulmar.assets.roads.Road;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The pieces of one town's roads and streets, sorted into a grid. */
final class StreetMap {
  private static final double CELL = 32;

  /** Directions whose cosine is above this run side by side. */
  static final double PARALLEL = 0.8;

  /** A straight piece: where it starts, the unit vector along it, and its length. */
  record Piece(double x, double z, double east, double south, double length, boolean bridged) {}

  /** Where a ray meets a piece, in metres along the ray. */
  record Crossing(double distance, Piece piece) {}

  private final Grid area;
  private final int side;
  private final List<List<Piece>> cells = new ArrayList<>();

  StreetMap(Grid area) {
    this.area = area;
    side = (int) (area.cells() * Grid.CELL / CELL) + 1;
    IntStream.range(0, side * side).forEach(_ -> cells.add(new ArrayList<>(0)));
  }

  void add(Road road) {
    for (int i = 1; i < road.nodes().size(); i++) {
      Road.Node from = road.nodes().get(i - 1);
      double east = road.nodes().get(i).x() - from.x();
      double south = road.nodes().get(i).z() - from.z();
      double length = Curves.length(east, south);
      if (length > 0 && area.holds(from.x(), from.z(), -length)) {
        var piece =
            new Piece(from.x(), from.z(), east / length, south / length, length, from.bridged());
        around(from.x() + east / 2, from.z() + south / 2, length / 2)
            .forEach(cell -> cell.add(piece));
      }
    }
  }

  /** Returns the first piece that a ray meets, other than one that it starts on. */
  @Nullable Crossing crossing(double x, double z, double east, double south, double reach) {
    Crossing first = null;
    for (List<Piece> cell : around(x + east * reach / 2, z + south * reach / 2, reach / 2)) {
      for (Piece piece : cell) {
        double turn = east * piece.south - south * piece.east;
        double along = ((piece.x - x) * piece.south - (piece.z - z) * piece.east) / turn;
        double onPiece = ((piece.x - x) * south - (piece.z - z) * east) / turn;
        if (along > 0.5
            && along < (first == null ? reach : first.distance)
            && onPiece >= 0
            && onPiece <= piece.length) {
          first = new Crossing(along, piece);
        }
      }
    }
    return first;
  }

  /** Returns whether a road runs beside a street that would pass this way, within a distance. */
  boolean isCrowded(double x, double z, double east, double south, double distance) {
    for (List<Piece> cell : around(x, z, distance)) {
      for (Piece piece : cell) {
        if (Math.abs(east * piece.east + south * piece.south) > PARALLEL) {
          double along = (x - piece.x) * piece.east + (z - piece.z) * piece.south;
          along = Math.clamp(along, 0, piece.length);
          double offX = piece.x + along * piece.east - x;
          double offZ = piece.z + along * piece.south - z;
          if (Math.abs(offX * east + offZ * south) < 8 && Curves.length(offX, offZ) < distance) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private List<List<Piece>> around(double x, double z, double reach) {
    var found = new ArrayList<List<Piece>>();
    int east = index(x + reach - area.originX());
    int south = index(z + reach - area.originZ());
    for (int row = index(z - reach - area.originZ()); row <= south; row++) {
      for (int column = index(x - reach - area.originX()); column <= east; column++) {
        found.add(cells.get(row * side + column));
      }
    }
    return found;
  }

  private int index(double metres) {
    return Math.clamp((long) (metres / CELL), 0, side - 1);
  }
}

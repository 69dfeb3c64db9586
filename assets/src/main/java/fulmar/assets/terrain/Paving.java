package fulmar.assets.terrain;

import fulmar.assets.internal.Curves;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the pavement under a point, exactly and without trigonometry. */
final class Paving {
  /** The side of a bucket, in metres. */
  private static final double BUCKET = 128;

  /** A pavement about the middle of its chord. The sine and cosine are of half its bend. */
  private record Piece(
      Pavement pavement, double x, double z, double east, double south, double sin, double cos) {
    static Piece of(Pavement p) {
      double east = StrictMath.sin(p.heading());
      double south = -StrictMath.cos(p.heading());
      return new Piece(
          p,
          p.x() + east * p.length() / 2,
          p.z() + south * p.length() / 2,
          east,
          south,
          StrictMath.sin(p.bend() / 2),
          StrictMath.cos(p.bend() / 2));
    }

    double reach() {
      return (pavement.length() + pavement.width()) / 2;
    }

    boolean holds(double pointX, double pointZ, double margin) {
      double along = Math.abs((pointX - x) * east + (pointZ - z) * south);
      double across = (pointZ - z) * east - (pointX - x) * south;
      double halfWidth = pavement.width() / 2 + margin;
      if (sin == 0) {
        return along <= pavement.length() / 2 + margin && Math.abs(across) <= halfWidth;
      }
      double radius = pavement.length() / 2 / Math.abs(sin);
      double out = radius * cos - Math.signum(sin) * across;
      return along * cos - out * Math.abs(sin) <= margin
          && Math.abs(Curves.length(along, out) - radius) <= halfWidth;
    }
  }

  private final List<Pavement> pavements;
  private final double west;
  private final double north;
  private final int columns;
  private final int rows;
  private final Piece[][] buckets;

  Paving(List<Pavement> pavements) {
    this.pavements = List.copyOf(pavements);
    List<Piece> pieces = pavements.stream().map(Piece::of).toList();
    west = pieces.stream().mapToDouble(p -> p.x - p.reach()).min().orElse(0);
    north = pieces.stream().mapToDouble(p -> p.z - p.reach()).min().orElse(0);
    columns = 1 + pieces.stream().mapToInt(p -> column(p.x + p.reach())).max().orElse(0);
    rows = 1 + pieces.stream().mapToInt(p -> row(p.z + p.reach())).max().orElse(0);
    buckets = new Piece[columns * rows][];
    Arrays.fill(buckets, new Piece[0]);
    pieces.forEach(this::sort);
  }

  private void sort(Piece piece) {
    double reach = piece.reach();
    for (int row = row(piece.z - reach); row <= row(piece.z + reach); row++) {
      for (int column = column(piece.x - reach); column <= column(piece.x + reach); column++) {
        if (piece.holds(west + (column + 0.5) * BUCKET, north + (row + 0.5) * BUCKET, BUCKET)) {
          int at = row * columns + column;
          buckets[at] = Arrays.copyOf(buckets[at], buckets[at].length + 1);
          buckets[at][buckets[at].length - 1] = piece;
        }
      }
    }
  }

  List<Pavement> pavements() {
    return pavements;
  }

  /** Returns the surface of the first pavement that is there. */
  @Nullable Surface surface(double x, double z) {
    if (x >= west && z >= north && column(x) < columns && row(z) < rows) {
      for (Piece piece : buckets[row(z) * columns + column(x)]) {
        if (piece.holds(x, z, 0)) {
          return piece.pavement.surface();
        }
      }
    }
    return null;
  }

  private int column(double x) {
    return (int) ((x - west) / BUCKET);
  }

  private int row(double z) {
    return (int) ((z - north) / BUCKET);
  }
}

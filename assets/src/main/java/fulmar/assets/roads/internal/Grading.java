package fulmar.assets.roads.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Cuts and fills the terrain, so that each line lies on a level bench between rounded banks. */
final class Grading {
  /** The samples along the side of a tile, which is one thread's job. */
  private static final int TILE = 6;

  /** The metres of level ground beyond a road's edge, without which 8 m cells would tilt it. */
  private static final double VERGE = 6;

  /** The metres beyond that which a bank may reach. */
  private static final double BANK_REACH = 56;

  // A bank starts at this rise over run, and steepens by one in so many metres: so a small one is
  // a gentle slope, and a tall one is a crag that always catches up with the hillside.
  private static final double BANK_SLOPE = 0.42;
  private static final double BANK_STEEPENING = 30;

  /** The metres of air that the ground leaves under a deck. */
  private static final double UNDER_DECK = 2;

  private static final Noise ROUGHNESS = new Noise(1).named("banks");

  /** A piece of a line. If bridged, it is {@code out} metres from the nearer abutment. */
  private record Piece(Line line, int index, double run, double out) {}

  private Grading() {}

  /** Changes the heights in place. */
  static void shape(List<Line> lines, Field heights, Reserve reserve, Workers workers) {
    SortedMap<Integer, List<Piece>> tiles = new TreeMap<>();
    int side = Math.ceilDiv(heights.side, TILE);
    for (Line line : lines) {
      double reach = line.kind.width() / 2 + VERGE + BANK_REACH;
      for (int i = 0; i < line.pieces(); i++) {
        var piece = new Piece(line, i, line.run(i), fromAbutment(line, i));
        int from = heights.area.nearest(line.x[i] - reach, line.z[i] - reach);
        int to = heights.area.nearest(line.x[i] + reach, line.z[i] + reach);
        for (int row = from / heights.side / TILE; row <= to / heights.side / TILE; row++) {
          for (int column = from % heights.side / TILE;
              column <= to % heights.side / TILE;
              column++) {
            tiles.computeIfAbsent(row * side + column, _ -> new ArrayList<>()).add(piece);
          }
        }
      }
    }
    var jobs = List.copyOf(tiles.entrySet());
    workers.rows(
        jobs.size(),
        job -> {
          int tile = jobs.get(job).getKey();
          shape(tile % side * TILE, tile / side * TILE, jobs.get(job).getValue(), heights, reserve);
        });
  }

  private static double fromAbutment(Line line, int piece) {
    int pieces = 0;
    while (pieces < 4
        && pieces <= piece
        && piece + pieces < line.size()
        && line.bridged[piece - pieces]
        && line.bridged[piece + pieces]) {
      pieces++;
    }
    return pieces * Line.SPACING;
  }

  private static void shape(
      int west, int north, List<Piece> pieces, Field heights, Reserve reserve) {
    for (int row = north; row < Math.min(north + TILE, heights.side); row++) {
      for (int column = west; column < Math.min(west + TILE, heights.side); column++) {
        double x = heights.x(column);
        double z = heights.z(row);
        double old = heights.at(column, row);
        double graded = graded(x, z, old, pieces);
        if (Math.abs(graded - old) > 0.005
            && reserve.fromTaken(x, z) > 0
            && !reserve.isFixed(x, z)) {
          heights.values[row * heights.side + column] = (float) reserve.allowed(x, z, old, graded);
        }
      }
    }
  }

  private static double graded(double x, double z, double old, List<Piece> pieces) {
    double steepness = 1 + 0.5 * ROUGHNESS.at(x, z, 37);
    double floor = -Double.MAX_VALUE;
    double roof = Double.MAX_VALUE;
    double soffit = Double.MAX_VALUE;
    double nearest = Double.MAX_VALUE;
    double nearestDeck = Double.MAX_VALUE;
    double sum = 0;
    double weights = 0;
    for (Piece piece : pieces) {
      Line line = piece.line;
      int i = piece.index;
      double t = line.share(i, x, z);
      double away =
          Curves.length(x - mix(line.x[i], line.x[i + 1], t), z - mix(line.z[i], line.z[i + 1], t));
      double beyond = away - line.kind.width() / 2 - VERGE;
      if (beyond > BANK_REACH) {
        continue;
      }
      double y = mix(line.y[i], line.y[i + 1], t);
      double out = Math.max(beyond, 0);
      double bank = steepness * out * (BANK_SLOPE + out / BANK_STEEPENING);
      if (line.bridged[i]) {
        if (beyond < nearestDeck) {
          nearestDeck = beyond;
          soffit = y - UNDER_DECK * ramp(Line.SPACING, 4 * Line.SPACING, piece.out) + 2 * bank;
        }
      } else {
        floor = Math.max(floor, y - bank);
        roof = Math.min(roof, y + bank);
        nearest = Math.min(nearest, beyond);
        double spread = away * away + 6;
        double weight = piece.run / (spread * spread * spread);
        sum += weight * y;
        weights += weight;
      }
    }
    double graded = old;
    if (weights > 0) {
      double rounding = Math.clamp(nearest / 4, 0.01, 3);
      double banked =
          floor > roof
              ? (floor + roof) / 2
              : Curves.softMax(Curves.softMin(old, roof, rounding), floor, rounding);
      graded =
          mix(
              mix(old, banked, ramp(BANK_REACH, 0.7 * BANK_REACH, nearest)),
              sum / weights,
              ramp(4, 0, nearest));
    }
    return nearestDeck < nearest ? Math.min(graded, soffit) : graded;
  }
}

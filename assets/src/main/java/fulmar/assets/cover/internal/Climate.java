package fulmar.assets.cover.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Shares;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.Land;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gives each island its biome's chill, and blends one into the next across the sea between. */
final class Climate {
  /** Cells between the points at which the blend is worked out. */
  private static final int STEP = 32;

  /** An island's pull falls with the cube of its distance plus this many metres. */
  private static final double SOFTENING = 400;

  private record Shore(int island, double x, double z) {}

  private Climate() {}

  static void paint(Land land, Shares chill, Workers workers) {
    Grid grid = chill.grid;
    var shores = new ArrayList<Shore>();
    for (int row = 0; row < grid.side(); row += STEP) {
      for (int column = 0; column < grid.side(); column += STEP) {
        int at = row * grid.side() + column;
        if (land.ownerAt(at) != Land.NOBODY && Math.abs(land.shore().values[at]) < -Land.OPEN_SEA) {
          shores.add(new Shore(land.ownerAt(at), grid.x(column), grid.z(row)));
        }
      }
    }
    double[] chills = land.islands().stream().mapToDouble(each -> each.biome().chill()).toArray();
    Field blend = new Field(grid, STEP).fill(workers, (x, z) -> blend(shores, chills, x, z));
    workers.rows(
        grid.side(),
        row -> {
          for (int column = 0, at = row * grid.side(); column < grid.side(); column++, at++) {
            double between = blend.linear(grid.x(column), grid.z(row));
            int owner = land.ownerAt(at);
            double own = ramp(Land.OPEN_SEA, 0, land.shore().values[at]);
            chill.set(at, owner == Land.NOBODY ? between : mix(between, chills[owner], own));
          }
        });
  }

  private static double blend(List<Shore> shores, double[] chills, double x, double z) {
    var nearest = new double[chills.length];
    Arrays.fill(nearest, 1e12);
    for (Shore shore : shores) {
      double squared = (shore.x - x) * (shore.x - x) + (shore.z - z) * (shore.z - z);
      nearest[shore.island] = Math.min(nearest[shore.island], squared);
    }
    double sum = 0;
    double pulls = Double.MIN_NORMAL;
    for (int island = 0; island < chills.length; island++) {
      double away = Math.sqrt(nearest[island]) + SOFTENING;
      sum += chills[island] / (away * away * away);
      pulls += 1 / (away * away * away);
    }
    return sum / pulls;
  }
}

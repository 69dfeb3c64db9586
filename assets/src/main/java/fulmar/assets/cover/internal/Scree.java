package fulmar.assets.cover.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.Land;
import fulmar.assets.terrain.Layer;
import java.util.List;

/** Spreads loose stones down the fall line from every crag, and over ground just below the snow. */
final class Scree {
  /** Stones come to rest within so many steps of so many metres. */
  private static final int STEPS = 11;

  private static final double STRIDE = 13;

  /** The most {@link Layer#ROCK} that loose stones make. */
  private static final double STONIEST = 0.72;

  private final List<GroundRules> islands;
  private final Lie lie;
  private final Layers layers;
  private final Noise fans;
  private final byte[] crags;

  Scree(List<GroundRules> islands, Lie lie, Layers layers, Noise noise) {
    this.islands = islands;
    this.lie = lie;
    this.layers = layers;
    fans = noise.named("fans");
    crags = layers.of(Layer.ROCK).values.clone();
  }

  void paint(Workers workers) {
    int side = lie.grid.side();
    workers.rows(
        side,
        row -> {
          for (int column = 0, at = row * side; column < side; column++, at++) {
            if (lie.heights.values[at] > 0 && lie.land.ownerAt(at) != Land.NOBODY) {
              paint(column, row, at, islands.get(lie.land.ownerAt(at)));
            }
          }
        });
  }

  private void paint(int column, int row, int at, GroundRules rules) {
    double slope = Lie.slope(lie.near, column, row);
    double rests = rules.rock().scree() * ramp(0.22, 0.45, slope) * ramp(1.45, 1, slope);
    if (rests <= 0) {
      return;
    }
    double x = lie.grid.x(column);
    double z = lie.grid.z(row);
    double shattered = 0.45 * ramp(-160, 60, lie.heights.values[at] - rules.snowLine());
    double stones = fallen(x, z) + shattered;
    if (stones <= 0) {
      return;
    }
    // Stones gather in hollows, and a forest grows over them.
    stones *= 1 + 1.2 * fans.fractal(x, z, 90, 2) - 0.1 * lie.knoll(at);
    stones *= mix(1, 0.35, ramp(0.2, 0.45, layers.get(Layer.MOISTURE, at)));
    double loose = STONIEST * rests * ramp(0.15, 1.4, stones) * (1 - layers.get(Layer.CLEARED, at));
    loose *= ramp(0.5, 0, layers.get(Layer.BUILT, at));
    double solid = layers.get(Layer.ROCK, at);
    layers.set(Layer.ROCK, at, Math.max(solid, loose));
    layers.set(Layer.SCREE, at, ramp(0, 0.3, loose) * ramp(0.6, 0.3, solid));
  }

  /** Climbs the fall line, and adds up the crags on it. The nearest count for most. */
  private double fallen(double fromX, double fromZ) {
    double x = fromX;
    double z = fromZ;
    double sum = 0;
    int at = lie.grid.nearest(x, z);
    for (int step = 0; step < STEPS; step++) {
      double east = Lie.east(lie.near, at % lie.grid.side(), at / lie.grid.side());
      double south = Lie.south(lie.near, at % lie.grid.side(), at / lie.grid.side());
      double slope = Curves.length(east, south);
      if (slope < 0.2) {
        break;
      }
      x += STRIDE * east / slope;
      z += STRIDE * south / slope;
      at = lie.grid.nearest(x, z);
      sum += ramp(50, 200, Byte.toUnsignedInt(crags[at])) * (STEPS - step);
    }
    return 0.6 * sum / STEPS;
  }
}

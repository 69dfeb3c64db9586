package fulmar.assets.internal;

import static fulmar.assets.internal.Curves.mix;

/** A number from 0 to 1 at every sample of a grid, in a byte. Reads clamp to its edge. */
public final class Shares {
  public final Grid grid;
  public final byte[] values;

  /** Makes zeros. */
  public Shares(Grid grid) {
    this.grid = grid;
    this.values = new byte[grid.count()];
  }

  /** Returns the value at a sample's index. */
  public double get(int index) {
    return Byte.toUnsignedInt(values[index]) * (1 / 255.0);
  }

  /** Sets the value at a sample's index, clamped. */
  public void set(int index, double share) {
    values[index] = (byte) (int) (255 * Curves.unit(share) + 0.5);
  }

  /** Interpolates between samples. */
  public double linear(double x, double z) {
    double u = Math.clamp((x - grid.originX()) / Grid.CELL, 0, grid.cells());
    double v = Math.clamp((z - grid.originZ()) / Grid.CELL, 0, grid.cells());
    int column = Math.min((int) u, grid.cells() - 1);
    int row = Math.min((int) v, grid.cells() - 1);
    int at = row * grid.side() + column;
    int below = at + grid.side();
    return mix(
        mix(get(at), get(at + 1), u - column),
        mix(get(below), get(below + 1), u - column),
        v - row);
  }
}

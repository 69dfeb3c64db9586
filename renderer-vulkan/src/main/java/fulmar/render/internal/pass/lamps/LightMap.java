package fulmar.render.internal.pass.lamps;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.mesh.Color;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.joml.Vector3fc;

/**
 * Bakes the light on the ground, over a {@link LampGrid}. Alpha is the ground's height times the
 * light's red plus green, so that filtering gives the height of what is lit.
 */
public final class LightMap {
  /** Each texel is the mean of so many points each way. */
  private static final int SAMPLES = 2;

  /** Heights are stored in this many metres, to stay within a half float. */
  private static final double HEIGHT_UNIT = 16;

  private final LampGrid grid;
  private final Ground ground;
  private final int perCell;

  /** Plans a map with so many texels along each of the grid's squares. */
  public LightMap(LampGrid grid, Ground ground, int perCell) {
    this.grid = grid;
    this.ground = ground;
    this.perCell = perCell;
  }

  /** Returns its width in texels. */
  public int width() {
    return grid.columns * perCell;
  }

  /** Returns its height in texels. */
  public int height() {
    return grid.rows * perCell;
  }

  /** Writes one row of four half floats to a texel, into zeroed memory. */
  public void write(int row, ByteBuffer out) {
    double step = grid.cell / (perCell * SAMPLES);
    var sum = new double[4];
    int first = out.position();
    for (int column = 0; column < width(); column++) {
      int cell = row / perCell * grid.columns + column / perCell;
      if (grid.count(cell) == 0) {
        continue;
      }
      Arrays.fill(sum, 0);
      for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        int down = i / SAMPLES;
        double x = grid.west + (column * SAMPLES + i % SAMPLES + 0.5) * step;
        gather(cell, x, grid.north + (row * SAMPLES + down + 0.5) * step, sum);
      }
      for (int channel = 0; channel < sum.length; channel++) {
        out.putShort(
            first + (4 * column + channel) * Short.BYTES,
            Float.floatToFloat16((float) (sum[channel] / (SAMPLES * SAMPLES))));
      }
    }
  }

  private void gather(int cell, double x, double z, double[] sum) {
    double y = ground.height(x, z);
    for (int i = 0; i < grid.count(cell); i++) {
      Luminaire lamp = grid.member(cell, i);
      double light = onLevelGround(lamp, x - lamp.x(), y - lamp.y(), z - lamp.z());
      Color color = lamp.color();
      sum[0] += light * color.red();
      sum[1] += light * color.green();
      sum[2] += light * color.blue();
      sum[3] += light * (color.red() + color.green()) * y / HEIGHT_UNIT;
    }
  }

  /** As {@code addCaster} in {@code lamplight.glsl}, for a point that is given from the lamp. */
  private static double onLevelGround(Luminaire lamp, double x, double y, double z) {
    double squared = x * x + y * y + z * z + 1e-4;
    double out = squared / (lamp.reach() * lamp.reach());
    if (out >= 1 || y >= 0) {
      return 0;
    }
    double distance = Math.sqrt(squared);
    Vector3fc aim = lamp.aim();
    double edge = LampRecords.edge(lamp.spread());
    double along = (x * aim.x() + y * aim.y() + z * aim.z()) / distance;
    double cone = Math.clamp((along - edge) / (0.75 * (1 - edge)), 0, 1);
    double facing = -y / distance;
    return LampGrid.strength(lamp)
        * (cone * cone * (3 - 2 * cone))
        * ((1 - out) * (1 - out) / (1 + out / (LampGrid.CORE * LampGrid.CORE)))
        * (1.5 * facing / (facing + 0.5));
  }
}

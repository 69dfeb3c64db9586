package fulmar.render.internal.pass.cloud;

import java.nio.ByteBuffer;
import java.util.SplittableRandom;

/**
 * A repeating picture of high cloud. Red is its fibres, which are trails of ice that fall from a
 * tuft and follow a curling wind; green is where it gathers; blue is a fine mottle.
 */
final class CirrusMap {
  /** Texels along a side. */
  static final int SIDE = 1024;

  /** The metres after which it repeats. */
  static final float TILE = 70000;

  private static final int TUFTS = 520;
  private static final int FIBRES_IN_TUFT = 34;

  /** The texels of a fibre that are drawn along one heading. */
  private static final int STRIDE = 4;

  private final SplittableRandom random = new SplittableRandom(31);
  private final TilingNoise wind = new TilingNoise(32);
  private final float[] ice = new float[SIDE * SIDE];

  private CirrusMap() {}

  /** Writes four bytes for each texel. */
  static void write(ByteBuffer out) {
    var map = new CirrusMap();
    for (int i = 0; i < TUFTS; i++) {
      map.tuft();
    }
    var banks = new TilingNoise(33);
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        float u = (float) x / SIDE;
        float v = (float) y / SIDE;
        float ice = map.ice[y * SIDE + x];
        put(out, ice / (1 + ice));
        put(out, 0.5f + banks.fractal(u, 2 * v + u, 3, 3, 0.55f));
        put(out, 0.5f + 0.7f * banks.fractal(u, v, 70, 3, 0.7f));
        put(out, 1);
      }
    }
  }

  private static void put(ByteBuffer out, float value) {
    out.put((byte) Math.round(255 * Math.clamp(value, 0, 1)));
  }

  private void tuft() {
    float x = random.nextFloat(SIDE);
    float y = random.nextFloat(SIDE);
    float size = random.nextFloat(0.35f, 1.3f);
    float hook = random.nextFloat(-0.3f, 1.3f);
    for (int i = 0; i < FIBRES_IN_TUFT; i++) {
      fibre(
          x + size * 22 * bell(),
          y + size * 13 * bell(),
          size * random.nextFloat(50, 190),
          hook + 0.25f * bell(),
          0.1f * bell());
    }
  }

  private float bell() {
    return random.nextFloat(-1, 1) + random.nextFloat(-1, 1);
  }

  private void fibre(float fromX, float fromY, float length, float hook, float splay) {
    float strength = random.nextFloat(0.12f, 1);
    float x = fromX;
    float y = fromY;
    float east = 0;
    float south = 0;
    for (int step = 0; step < length; step++) {
      float left = 1 - step / length;
      if (step % STRIDE == 0) {
        float curl = wind.fractal(x / SIDE, y / SIDE, 4, 4, 0.5f);
        float heading = 1.5f * curl + hook * left * left * left * left + splay;
        east = (float) StrictMath.cos(heading);
        south = (float) StrictMath.sin(heading);
      }
      x += east;
      y += south;
      deposit(x, y, strength * strength * left * Math.min(1, 6 * (1 - left)));
    }
  }

  /** Spreads ice over a tent three texels wide, so that a fibre has no steps. */
  private void deposit(float x, float y, float amount) {
    for (int j = Math.round(y) - 1; j <= Math.round(y) + 1; j++) {
      for (int i = Math.round(x) - 1; i <= Math.round(x) + 1; i++) {
        float share = (1.5f - Math.abs(i - x)) * (1.5f - Math.abs(j - y));
        ice[(j & (SIDE - 1)) * SIDE + (i & (SIDE - 1))] += 0.2f * amount * share;
      }
    }
  }
}

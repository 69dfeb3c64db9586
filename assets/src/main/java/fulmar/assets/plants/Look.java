package fulmar.assets.plants;

import java.util.stream.IntStream;

/** The fourth word of a packed tree. The renderer's {@code tree.glsl} decodes it the same way. */
final class Look {
  static final float MIN_SCALE = 0.4f;
  static final float MAX_SCALE = 1.6f;

  /** The steps in a whole turn of yaw. */
  private static final int TURNS = 256;

  private static final double[] COSINES =
      IntStream.range(0, TURNS).mapToDouble(i -> StrictMath.cos(Math.TAU * i / TURNS)).toArray();

  private Look() {}

  /**
   * Packs a look. {@code turn}, {@code warmth} and {@code brightness} run from 0 to 1. The scale is
   * rounded down, so that what was fitted to its room still fits.
   */
  static int pack(int model, double turn, double scale, double warmth, double brightness) {
    return model
        | Math.floorMod(Math.round(turn * TURNS), TURNS) << 8
        | steps((scale - MIN_SCALE) / (MAX_SCALE - MIN_SCALE) - 0.5 / 255, 255) << 16
        | steps(warmth, 15) << 24
        | steps(brightness, 15) << 28;
  }

  static int model(int look) {
    return look & 255;
  }

  /** Returns the turn that points a model's x along a direction. */
  static double turnTowards(double east, double south) {
    return StrictMath.atan2(-south, east) / Math.TAU;
  }

  /** Returns the east part of the model's x axis. */
  static double east(int look) {
    return COSINES[turn(look)];
  }

  /** Returns the south part of the model's x axis. */
  static double south(int look) {
    return COSINES[(turn(look) + TURNS / 4) % TURNS];
  }

  private static int turn(int look) {
    return look >> 8 & 255;
  }

  static float yaw(int look) {
    return turn(look) * (float) (Math.TAU / TURNS);
  }

  static float scale(int look) {
    return MIN_SCALE + (look >> 16 & 255) * ((MAX_SCALE - MIN_SCALE) / 255);
  }

  private static int steps(double share, int most) {
    return Math.clamp(Math.round(share * most), 0, most);
  }
}

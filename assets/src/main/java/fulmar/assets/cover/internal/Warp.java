package fulmar.assets.cover.internal;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Workers;

/** Bends the plan on which boundaries are straight, so that on the ground they wander. */
final class Warp {
  /** The most metres by which it moves a point along either axis. */
  static final double MOST = 32;

  private static final int INVERSION_STEPS = 5;

  private final Field east;
  private final Field south;

  Warp(Lie lie, Noise noise, Workers workers) {
    east = bend(lie, noise.named("east"), workers);
    south = bend(lie, noise.named("south"), workers);
  }

  private static Field bend(Lie lie, Noise noise, Workers workers) {
    return new Field(lie.grid, Lie.COARSE)
        .fill(
            workers,
            (x, z) -> Math.clamp(30 * noise.at(x, z, 430) + 7 * noise.at(z, x, 140), -MOST, MOST));
  }

  /** Returns the metres by which a point of the ground lies within a parcel of the plan. */
  double depth(Parcel parcel, double x, double z) {
    return parcel.depth(x + east.linear(x, z), z + south.linear(x, z));
  }

  /** Returns the point of the ground that a point of the plan stands for. */
  Parcel.Corner onGround(double planX, double planZ) {
    double x = planX;
    double z = planZ;
    for (int step = 0; step < INVERSION_STEPS; step++) {
      double nextX = planX - east.linear(x, z);
      z = planZ - south.linear(x, z);
      x = nextX;
    }
    return new Parcel.Corner(x, z);
  }
}

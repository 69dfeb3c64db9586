package fulmar.game.input;

import java.util.Arrays;

/**
 * A device's axes. Some devices report an extreme on every axis until they are first touched, so
 * none is believed until it has moved from its first reading.
 */
final class Axes {
  /** Within every usual dead zone, so that waking is no step. */
  private static final float WAKING_TRAVEL = 0.05f;

  /** A reading beyond this is an end of the range. */
  private static final float EXTREME = 0.99f;

  private final float[] first;
  private final float[] latest;
  private final boolean[] awake;

  Axes(int count) {
    first = new float[count];
    latest = new float[count];
    awake = new boolean[count];
    Arrays.fill(first, Float.NaN);
    Arrays.fill(latest, Float.NaN);
  }

  static float share(short reading) {
    return Math.max(-1, reading / (float) Short.MAX_VALUE);
  }

  /** Takes a reading, and returns whether there is such an axis. */
  boolean move(int axis, short reading) {
    if (!has(axis)) {
      return false;
    }
    latest[axis] = share(reading);
    first[axis] = Float.isNaN(first[axis]) ? latest[axis] : first[axis];
    awake[axis] |= Math.abs(latest[axis] - first[axis]) > WAKING_TRAVEL;
    return true;
  }

  /** Has an axis's next reading count as its first. */
  void forget(int axis) {
    first[axis] = Float.NaN;
    latest[axis] = Float.NaN;
    awake[axis] = false;
  }

  /** Whether every first reading so far was an extreme, which is seldom the truth. */
  boolean beganAtEnds() {
    for (float reading : first) {
      if (Math.abs(reading) < EXTREME) {
        return false;
      }
    }
    return true;
  }

  /** From -1 to 1; NaN until it has moved. */
  float place(int axis) {
    return has(axis) && awake[axis] ? latest[axis] : Float.NaN;
  }

  /** What it last reported, believed or not; NaN before its first reading. */
  float reading(int axis) {
    return has(axis) ? latest[axis] : Float.NaN;
  }

  private boolean has(int axis) {
    return axis >= 0 && axis < latest.length;
  }
}

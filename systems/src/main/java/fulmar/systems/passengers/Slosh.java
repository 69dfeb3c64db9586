package fulmar.systems.passengers;

import org.joml.Vector2d;

/**
 * A drink in a cup in a passenger's hand. Its surface is a plane that swings, as the first mode of
 * a liquid in a cylinder does, about the one that is square to the force felt in the seat. So a
 * balanced turn leaves it level. Lengths are in radii of the cup.
 */
final class Slosh {
  /** How far under the rim a full cup's level is. */
  static final double FREEBOARD = 0.24;

  /** Of the drink, in a full cup. */
  static final double DEPTH = 1.4;

  /** Radians a second. A real cup swings three times as fast, which no eye could follow. */
  private static final double SWING = 7.5;

  private static final double DAMPING = 0.2;

  // The share of a lasting slope that the hand takes out, and the seconds in which it does.
  private static final double STEADYING = 0.75;
  private static final double HAND_SECONDS = 0.7;

  /** The slope by which a wrist gives way for each g that is added or taken away. */
  private static final double WRIST = 0.4;

  /** The least g that holds the drink down. With less, the slope would have no bound. */
  private static final double LEAST_G = 0.25;

  /** The depth that pours out in a second, for each radius by which the drink tops the rim. */
  private static final double POURING = 2.2;

  /** The depth that the pot puts back in a second. */
  private static final double TOPPING_UP = 0.02;

  // Each is a pair, to the right and forwards: the surface's slope, its rate, and the hand's slope.
  private static final int SLOPE = 0;
  private static final int RATE = 2;
  private static final int HAND = 4;
  private static final int MISSING = 6;

  /** The numbers that its state takes. */
  static final int SIZE = 7;

  private final float[] state;

  Slosh(float[] state) {
    this.state = state;
  }

  /** Moves on under the g that the seat pushes with, and returns the share of a cup that spills. */
  double step(double right, double forward, double up, double dt) {
    double down = Math.max(up, LEAST_G);
    swing(0, -right / down, 0, dt);
    swing(1, -forward / down, WRIST * (up - 1), dt);
    double over = slope() - room();
    double poured = over > 0 ? Math.min(POURING * over * dt, DEPTH - state[MISSING]) : 0;
    state[MISSING] = (float) Math.max(0, state[MISSING] + (over > 0 ? poured : -TOPPING_UP * dt));
    return poured / DEPTH;
  }

  private void swing(int axis, double level, double tipped, double dt) {
    state[HAND + axis] += (float) ((STEADYING * level - state[HAND + axis]) * dt / HAND_SECONDS);
    double off = level + tipped - state[HAND + axis] - state[SLOPE + axis];
    state[RATE + axis] += (float) (SWING * (SWING * off - 2 * DAMPING * state[RATE + axis]) * dt);
    state[SLOPE + axis] += (float) (state[RATE + axis] * dt);
  }

  /** How far the surface is above its level at the cup's right. */
  float right() {
    return state[SLOPE];
  }

  /** The same at its front. */
  float forward() {
    return state[SLOPE + 1];
  }

  /** The same where it is highest. */
  double slope() {
    return Vector2d.length(right(), forward());
  }

  /** From the level to the rim. */
  double room() {
    return FREEBOARD + state[MISSING];
  }
}

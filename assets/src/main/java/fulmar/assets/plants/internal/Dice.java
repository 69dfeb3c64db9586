package fulmar.assets.plants.internal;

import java.util.SplittableRandom;
import org.joml.Vector3f;

/** The seeded chance and the trigonometry of growth, both the same on every machine. */
final class Dice {
  static final float TURN = (float) Math.TAU;

  /** The angle between successive leaves on a stem, at which they overlap least. */
  static final float GOLDEN_ANGLE = 2.39996f;

  private final SplittableRandom random;

  Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  float between(float low, float high) {
    return low + (high - low) * (float) random.nextDouble();
  }

  /** Returns a point in the cube that reaches {@code size} from the origin along each axis. */
  Vector3f offset(float size) {
    return new Vector3f(between(-size, size), between(-size, size), between(-size, size));
  }

  /** Returns the unit vector with the given y, turned about the vertical. */
  static Vector3f direction(float angle, float y) {
    float level = (float) Math.sqrt(Math.max(0, 1 - y * y));
    return new Vector3f(cos(angle) * level, y, sin(angle) * level);
  }

  static float sin(float angle) {
    return (float) StrictMath.sin(angle);
  }

  static float cos(float angle) {
    return (float) StrictMath.cos(angle);
  }
}

package fulmar.assets.mesh;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * How a part moves against its parent, driven by one of an instance's channels. Points and axes are
 * in the model's axes, with every channel at zero.
 */
public sealed interface Joint {
  /** Does not move. */
  Joint FIXED = new Fixed();

  /** Multiplies {@code transform}, on the right, by this joint's motion. Allocates nothing. */
  void apply(float[] channels, Matrix4f transform);

  /** Does not move. */
  record Fixed() implements Joint {
    @Override
    public void apply(float[] channels, Matrix4f transform) {}
  }

  /** Turns about a line, by the right-hand rule, {@code radians} for each unit of the channel. */
  record Hinge(int channel, Vector3fc pivot, Vector3fc axis, float radians) implements Joint {
    public Hinge {
      Model.requireChannel(channel);
      pivot = new Vector3f(pivot);
      axis = unit(axis);
    }

    @Override
    public void apply(float[] channels, Matrix4f transform) {
      transform
          .translate(pivot)
          .rotate(radians * channels[channel], axis)
          .translate(-pivot.x(), -pivot.y(), -pivot.z());
    }
  }

  /** Moves along an axis, {@code metres} for each unit of the channel. */
  record Slide(int channel, Vector3fc axis, float metres) implements Joint {
    public Slide {
      Model.requireChannel(channel);
      axis = unit(axis);
    }

    @Override
    public void apply(float[] channels, Matrix4f transform) {
      float distance = metres * channels[channel];
      transform.translate(axis.x() * distance, axis.y() * distance, axis.z() * distance);
    }
  }

  /**
   * Turns about a line, by the right-hand rule, while the channel goes from {@code from} to {@code
   * to}. It starts and stops gently. Several on one channel make a sequence.
   */
  record Swing(int channel, float from, float to, Vector3fc pivot, Vector3fc axis, float radians)
      implements Joint {
    public Swing {
      requireStage(channel, from, to);
      pivot = new Vector3f(pivot);
      axis = unit(axis);
    }

    @Override
    public void apply(float[] channels, Matrix4f transform) {
      transform
          .translate(pivot)
          .rotate(radians * eased(channels[channel], from, to), axis)
          .translate(-pivot.x(), -pivot.y(), -pivot.z());
    }
  }

  /** Dwindles into a point while the channel goes from {@code from} to {@code to}. */
  record Shrink(int channel, float from, float to, Vector3fc point) implements Joint {
    /** The size that is left, so that normals keep a direction. */
    private static final float SPECK = 1e-3f;

    public Shrink {
      requireStage(channel, from, to);
      point = new Vector3f(point);
    }

    @Override
    public void apply(float[] channels, Matrix4f transform) {
      float size = Math.max(1 - eased(channels[channel], from, to), SPECK);
      transform.scaleAround(size, point.x(), point.y(), point.z());
    }
  }

  private static void requireStage(int channel, float from, float to) {
    Model.requireChannel(channel);
    if (!(from < to)) {
      throw new IllegalArgumentException(
          "A joint must start before it stops, but it goes from " + from + " to " + to);
    }
  }

  private static float eased(float value, float from, float to) {
    float share = Math.clamp((value - from) / (to - from), 0f, 1f);
    return share * share * (3 - 2 * share);
  }

  private static Vector3fc unit(Vector3fc axis) {
    if (!(axis.lengthSquared() > 0)) {
      throw new IllegalArgumentException("A joint's axis needs a direction, but it has no length");
    }
    return new Vector3f(axis).normalize();
  }
}

package fulmar.assets.mesh;

import java.util.List;
import org.joml.Matrix4f;

/**
 * Parts that are shown together. Each instance of a model has a pose and {@link #CHANNELS} numbers
 * of its own, which drive the parts' joints.
 *
 * @param closeUp whether it is only ever seen from close by, and so needs no simpler forms
 */
public record Model(String name, List<Part> parts, boolean closeUp) {
  /** The number of channels that an instance has. */
  public static final int CHANNELS = 32;

  public Model {
    parts = List.copyOf(parts);
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      if (part.parent() < Part.NO_PARENT || part.parent() >= i) {
        throw new IllegalArgumentException(
            "Part '" + part.name() + "' of model '" + name + "' must come after its parent");
      }
    }
  }

  /** A model that may be seen from any distance. */
  public Model(String name, List<Part> parts) {
    this(name, parts, false);
  }

  /** A model of one rigid part. */
  public static Model of(String name, Mesh mesh, Material material) {
    return new Model(name, List.of(new Part(name, mesh, material)));
  }

  /**
   * Works out where an instance's joints put each part, in the model's axes. Allocates nothing.
   *
   * @param into receives one matrix for each part
   */
  public void pose(float[] channels, Matrix4f[] into) {
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      if (part.parent() == Part.NO_PARENT) {
        into[i].identity();
      } else {
        into[i].set(into[part.parent()]);
      }
      part.joint().apply(channels, into[i]);
    }
  }

  /** The distance from the origin to the farthest vertex, with every channel at zero. */
  public float radius() {
    float radius = 0;
    for (Part part : parts) {
      radius = Math.max(radius, part.mesh().radius());
    }
    return radius;
  }

  /** The number of triangles in all parts. */
  public int triangleCount() {
    return parts.stream().mapToInt(part -> part.mesh().triangleCount()).sum();
  }

  static void requireChannel(int channel) {
    if (channel < 0 || channel >= CHANNELS) {
      throw new IllegalArgumentException(
          "Channels are numbered from 0 to " + (CHANNELS - 1) + ", not " + channel);
    }
  }
}

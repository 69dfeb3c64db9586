package fulmar.assets.plants.internal;

import fulmar.assets.mesh.Image;
import java.util.List;
import org.joml.Vector3f;

/**
 * Pictures of one tree from every side and above, in a grid that unfolds half an octahedron. The
 * renderer's {@code impostor.glsl} reads the same layout.
 *
 * @param colours mip levels of sRGB albedo, shade included, and coverage
 * @param surfaces mip levels of bytes that span -1 to 1: the normal in the tree's axes, then the
 *     distance towards the viewer as a share of the tree's height plus its radius
 * @param windows what each view shows, row by row
 */
public record Impostor(List<Image> colours, List<Image> surfaces, List<Window> windows) {
  /** Views along each side of the grid. */
  public static final int VIEWS = 6;

  /** Mip levels. A view's side must be a multiple of 16 texels, so that they never mix views. */
  public static final int LEVELS = 5;

  /** The slope of the lowest views, where trees are most often seen from an aircraft. */
  public static final float LOWEST_SLOPE = 0.08f;

  /** The octahedron's height over its radius. A flat one puts more views near the horizon. */
  public static final float FLATNESS = 0.6f;

  /**
   * The rectangle that a view is cropped to, in metres right of and up from the tree's pivot. A
   * tight crop saves both texels and overdraw.
   */
  public record Window(float left, float top, float width, float height) {}

  /** Returns the direction from the tree towards the viewer of one cell of the grid. */
  static Vector3f direction(int column, int row) {
    float u = 2f * column / (VIEWS - 1) - 1;
    float v = 2f * row / (VIEWS - 1) - 1;
    float x = (u + v) / 2;
    float z = (u - v) / 2;
    float out = Math.abs(x) + Math.abs(z);
    return new Vector3f(x, FLATNESS * (1 - out) + LOWEST_SLOPE * out, z).normalize();
  }
}

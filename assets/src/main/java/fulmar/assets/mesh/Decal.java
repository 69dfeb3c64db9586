package fulmar.assets.mesh;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2fc;

/**
 * A shape projected on to a part: a stripe, a window, a panel line, a word. It is drawn from its
 * edges for each pixel, so it is sharp from close by and does not shimmer from far away.
 *
 * @param edges in metres, in the view's plane, with every channel at zero
 * @param filled whether the edges enclose an area, or are lines
 * @param spread how far the shape reaches beyond its edges: half a line's width, or the radius of
 *     an area's corners
 * @param material what replaces the part's material, as far as its opacity says. Glass, with a
 *     roughness below 0.1, takes its emission as lamps behind it that come on at dusk
 */
public record Decal(View view, List<Edge> edges, boolean filled, float spread, Material material) {

  /** Where a decal is projected from, and so what its two coordinates are. */
  public enum View {
    /** (z, y), on both sides. */
    SIDES,
    /** (z, y), where x is negative. */
    LEFT,
    /** (z, y), where x is positive. */
    RIGHT,
    /** (x, z), above and below, and mirrored on to the left. */
    PLAN,
    /** (x, z), on what faces up. */
    ABOVE,
    /** (x, y), from behind and right through. */
    BEHIND
  }

  /** A straight piece of a shape. */
  public record Edge(float fromU, float fromV, float toU, float toV) {}

  public Decal {
    edges = List.copyOf(edges);
    if (edges.isEmpty()) {
      throw new IllegalArgumentException("A decal needs at least two points");
    }
  }

  /** A polygon, grown by {@code rounding} so that its corners are round. */
  public static Decal area(
      View view, List<? extends Vector2fc> corners, float rounding, Material material) {
    return new Decal(view, join(corners, corners.size()), true, rounding, material);
  }

  /** A line through some points. */
  public static Decal line(
      View view, List<? extends Vector2fc> points, float width, Material material) {
    return new Decal(view, join(points, points.size() - 1), false, width / 2, material);
  }

  /** A line through some points and back to the first. */
  public static Decal outline(
      View view, List<? extends Vector2fc> points, float width, Material material) {
    return new Decal(view, join(points, points.size()), false, width / 2, material);
  }

  private static List<Edge> join(List<? extends Vector2fc> points, int count) {
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Vector2fc from = points.get(i);
      Vector2fc to = points.get((i + 1) % points.size());
      edges.add(new Edge(from.x(), from.y(), to.x(), to.y()));
    }
    return edges;
  }
}

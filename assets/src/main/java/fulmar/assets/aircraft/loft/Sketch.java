package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.Hull;
import fulmar.assets.mesh.Decal;
import fulmar.assets.mesh.Decal.Edge;
import fulmar.assets.mesh.Decal.View;
import fulmar.assets.mesh.Material;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** Decals being drawn on the fuselage's sides, at fractions of its length and height. */
final class Sketch {
  private static final int CURVE_STEPS = 18;

  /** A line along the fuselage: its height at each fraction of the length. */
  interface Line {
    float up(float along);
  }

  final Hull hull;
  final float seamWidth;
  final List<Decal> decals = new ArrayList<>();

  Sketch(Hull hull) {
    this.hull = hull;
    seamWidth = 0.0052f * (float) Math.sqrt(hull.height());
  }

  /** The fraction of the fuselage's height at which a y lies. */
  float up(float y) {
    return (y - hull.belly()) / hull.height();
  }

  Vector2f point(float along, float up) {
    return new Vector2f(hull.z(along), hull.y(up));
  }

  List<Vector2f> points(float... pairs) {
    List<Vector2f> points = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      points.add(point(pairs[i], pairs[i + 1]));
    }
    return points;
  }

  void area(Material paint, float... pairs) {
    decals.add(Decal.area(View.SIDES, points(pairs), 0, paint));
  }

  void seam(Material material, float... pairs) {
    decals.add(Decal.line(View.SIDES, points(pairs), seamWidth, material));
  }

  /** A band right round the fuselage, whose top lies behind its bottom by the rake. */
  void hoop(Material paint, float from, float to, float rake) {
    area(paint, from - rake, -0.5f, to - rake, -0.5f, to + rake, 1.5f, from + rake, 1.5f);
  }

  /** What lies between two lines. */
  void band(Material paint, float from, float to, Line lower, Line upper) {
    List<Vector2f> corners = trace(from, to, lower);
    corners.addAll(trace(to, from, upper));
    decals.add(Decal.area(View.SIDES, corners, 0, paint));
  }

  /**
   * A line's points, without those that lie on a straight stretch, which would cost every pixel.
   */
  private List<Vector2f> trace(float from, float to, Line line) {
    List<Vector2f> points = new ArrayList<>();
    int steps = 2 * CURVE_STEPS;
    for (int i = 0; i <= steps; i++) {
      float along = Curves.mix(from, to, (float) i / steps);
      points.add(point(along, line.up(along)));
    }
    return straightened(points, 0.0012f * hull.height());
  }

  /** Drops the points that lie within a tolerance of the line between their neighbours. */
  static List<Vector2f> straightened(List<Vector2f> points, float tolerance) {
    List<Vector2f> kept = new ArrayList<>(List.of(points.getFirst()));
    for (int i = 1; i < points.size() - 1; i++) {
      Vector2f chord = points.get(i + 1).sub(kept.getLast(), new Vector2f());
      Vector2f offset = points.get(i).sub(kept.getLast(), new Vector2f());
      if (Math.abs(chord.x * offset.y - chord.y * offset.x) > tolerance * chord.length()) {
        kept.add(points.get(i));
      }
    }
    kept.add(points.getLast());
    return kept;
  }

  /** The last paint that covers a point of some decals' plane. */
  static Material paintAt(List<Decal> decals, Vector2fc point, Material ground) {
    Material top = ground;
    for (Decal decal : decals) {
      boolean inside = false;
      for (Edge edge : decal.edges()) {
        float share = (point.y() - edge.fromV()) / (edge.toV() - edge.fromV());
        boolean spans = (point.y() >= edge.fromV()) != (point.y() >= edge.toV());
        inside ^= spans && point.x() < Curves.mix(edge.fromU(), edge.toU(), share);
      }
      top = inside && decal.filled() && decal.view() != View.ABOVE ? decal.material() : top;
    }
    return top;
  }
}

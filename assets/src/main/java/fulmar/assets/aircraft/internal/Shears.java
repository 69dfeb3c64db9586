package fulmar.assets.aircraft.internal;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Cuts a mesh in two along the curve where a field is zero. */
public final class Shears {
  private static final int HALVINGS = 6;

  /** Negative in what is cut out. It need only be continuous. */
  public interface Field {
    float at(float x, float y, float z);
  }

  /** The ends of one straight piece of the cut, as vertices of what is left. */
  public record Stitch(int from, int to) {}

  private final Mesh mesh;
  private final Piece left;
  private final Piece cut;
  private final List<Stitch> seam = new ArrayList<>();

  /** How far along each edge that has been cut the cut lies. */
  private final Map<Long, Float> shares = new HashMap<>();

  private Shears(Mesh mesh) {
    this.mesh = mesh;
    left = new Piece();
    cut = new Piece();
  }

  /** Cuts through triangles. One whose corners are all on the same side stays whole. */
  public static Shears along(Mesh mesh, Field field) {
    var shears = new Shears(mesh);
    float[] p = mesh.positions();
    var out = new boolean[mesh.vertexCount()];
    for (int i = 0; i < out.length; i++) {
      out[i] = field.at(p[3 * i], p[3 * i + 1], p[3 * i + 2]) < 0;
    }
    int[] corners = mesh.indices();
    for (int i = 0; i < corners.length; i += 3) {
      int a = corners[i];
      int b = corners[i + 1];
      int c = corners[i + 2];
      if (out[a] == out[b] && out[b] == out[c]) {
        (out[a] ? shears.cut : shears.left).whole(a, b, c);
      } else if (out[b] == out[c]) {
        shears.divide(a, b, c, out[a], field);
      } else if (out[a] == out[c]) {
        shears.divide(b, c, a, out[b], field);
      } else {
        shears.divide(c, a, b, out[c], field);
      }
    }
    return shears;
  }

  /** Cuts out whole triangles, chosen by where their first corner is among the indices. */
  public static Shears between(Mesh mesh, IntPredicate chosen) {
    var shears = new Shears(mesh);
    int[] corners = mesh.indices();
    for (int i = 0; i < corners.length; i += 3) {
      (chosen.test(i) ? shears.cut : shears.left).whole(corners[i], corners[i + 1], corners[i + 2]);
    }
    return shears;
  }

  /** What is left. */
  public Mesh left() {
    return left.built.build();
  }

  /** What was cut out. */
  public Mesh cut() {
    return cut.built.build();
  }

  /** The edge of the cut. Seen from outside, what is left lies to the left of each stitch. */
  public List<Stitch> seam() {
    return seam;
  }

  /** The first corner is alone on its side. */
  private void divide(int alone, int b, int c, boolean aloneIsCut, Field field) {
    Piece tip = aloneIsCut ? cut : left;
    Piece base = aloneIsCut ? left : cut;
    int inner = aloneIsCut ? alone : b;
    int outer = aloneIsCut ? b : alone;
    int otherInner = aloneIsCut ? alone : c;
    int otherOuter = aloneIsCut ? c : alone;
    int tipB = tip.between(inner, outer, field);
    int tipC = tip.between(otherInner, otherOuter, field);
    int baseB = base.between(inner, outer, field);
    int baseC = base.between(otherInner, otherOuter, field);
    tip.built.triangle(tip.corner(alone), tipB, tipC);
    base.built.quad(baseB, base.corner(b), base.corner(c), baseC);
    seam.add(aloneIsCut ? new Stitch(baseC, baseB) : new Stitch(tipB, tipC));
  }

  private float share(int inner, int outer, Field field) {
    float[] p = mesh.positions();
    float low = 0;
    float high = 1;
    for (int i = 0; i < HALVINGS; i++) {
      float t = (low + high) / 2;
      int a = 3 * inner;
      int b = 3 * outer;
      if (field.at(mix(p, a, b, t), mix(p, a + 1, b + 1, t), mix(p, a + 2, b + 2, t)) < 0) {
        low = t;
      } else {
        high = t;
      }
    }
    return (low + high) / 2;
  }

  private static float mix(float[] values, int from, int to, float share) {
    return values[from] + (values[to] - values[from]) * share;
  }

  private final class Piece {
    final MeshBuilder built = new MeshBuilder();

    /** One more than each vertex's number here, or zero. */
    private final int[] corners = new int[mesh.vertexCount()];

    private final Map<Long, Integer> made = new HashMap<>();

    void whole(int a, int b, int c) {
      built.triangle(corner(a), corner(b), corner(c));
    }

    int corner(int vertex) {
      if (corners[vertex] == 0) {
        corners[vertex] = 1 + add(vertex, vertex, 0);
      }
      return corners[vertex] - 1;
    }

    int between(int inner, int outer, Field field) {
      return made.computeIfAbsent(
          (long) inner * corners.length + outer,
          edge -> add(inner, outer, shares.computeIfAbsent(edge, _ -> share(inner, outer, field))));
    }

    private int add(int from, int to, float t) {
      float[] p = mesh.positions();
      float[] n = mesh.normals();
      float[] c = mesh.colors();
      int a = 4 * from;
      int b = 4 * to;
      built.color(new Color(mix(c, a, b, t), mix(c, a + 1, b + 1, t), mix(c, a + 2, b + 2, t)));
      built.occlusion(mix(c, a + 3, b + 3, t));
      a = 3 * from;
      b = 3 * to;
      return built.vertex(
          mix(p, a, b, t),
          mix(p, a + 1, b + 1, t),
          mix(p, a + 2, b + 2, t),
          mix(n, a, b, t),
          mix(n, a + 1, b + 1, t),
          mix(n, a + 2, b + 2, t),
          mix(mesh.uvs(), 2 * from, 2 * to, t),
          mix(mesh.uvs(), 2 * from + 1, 2 * to + 1, t));
    }
  }
}

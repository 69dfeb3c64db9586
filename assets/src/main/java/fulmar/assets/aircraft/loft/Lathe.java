package fulmar.assets.aircraft.loft;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A solid turned about the z axis. Its profile must close, on itself or on the axis. */
final class Lathe {
  /** The cosine of the turn in a profile beyond which it is a corner. */
  private static final float CORNER = 0.35f;

  private final int sides;
  private final List<Vector2f> profile = new ArrayList<>();
  private final List<Color> colors = new ArrayList<>();
  private Color color = Color.WHITE;

  Lathe(int sides) {
    this.sides = sides;
  }

  /** A pipe of unit radius and length, whose dark mouth is at the origin. */
  static Lathe pipe(int sides) {
    return new Lathe(sides)
        .paint(Paints.SOOT)
        .to(0, 0.3f, 0.8f, 0.3f, 0.82f, 0)
        .paint(Color.WHITE)
        .to(1, 0, 1, 1, 0, 1);
  }

  /** Goes on through pairs of radius and z. */
  Lathe to(float... pairs) {
    for (int i = 0; i < pairs.length; i += 2) {
      var next = new Vector2f(pairs[i], pairs[i + 1]);
      if (profile.size() > 1) {
        Vector2f in = new Vector2f(profile.getLast()).sub(profile.get(profile.size() - 2));
        Vector2f out = new Vector2f(next).sub(profile.getLast());
        if (in.dot(out) < CORNER * in.length() * out.length()) {
          add(profile.getLast());
        }
      }
      add(next);
    }
    return this;
  }

  /** Changes the colour from here on, at a crease. */
  Lathe paint(Color next) {
    color = next;
    if (!profile.isEmpty()) {
      add(profile.getLast());
    }
    return this;
  }

  private void add(Vector2f point) {
    profile.add(point);
    colors.add(color);
  }

  MeshBuilder addTo(MeshBuilder mesh, Matrix4fc place) {
    float[] pairs = new float[2 * profile.size()];
    for (int row = 0; row < profile.size(); row++) {
      pairs[2 * row] = profile.get(row).x;
      pairs[2 * row + 1] = profile.get(row).y;
    }
    Skin.lathe(sides, pairs).addColoredTo(mesh.transform(place), colors::get);
    return mesh.transform(new Matrix4f());
  }

  Mesh at(Matrix4fc place) {
    return addTo(new MeshBuilder(), place).build();
  }

  /** The placing that lays a profile of unit radius and length from one point to another. */
  static Matrix4f between(Vector3fc from, Vector3fc to, float radius) {
    Vector3f way = to.sub(from, new Vector3f());
    var up = Math.abs(way.y) > 0.9f * way.length() ? new Vector3f(0, 0, 1) : new Vector3f(0, 1, 0);
    return new Matrix4f()
        .translation(from)
        .rotateTowards(way, up)
        .scale(radius, radius, way.length());
  }
}

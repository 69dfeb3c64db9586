package fulmar.assets.plants.internal;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;

/** Wraps bark around a line of knots. */
final class Limb {
  /** How far a trunk continues below its foot, in metres, so that it never floats on a slope. */
  static final float ROOT_DEPTH = 2;

  /** A point on a limb's centre line. */
  record Knot(Vector3f at, float radius) {}

  private Limb() {}

  static void wrap(TreeMesh mesh, List<Knot> knots, int sides, ToDoubleFunction<Vector3f> shade) {
    var along = new Vector3f(knots.getLast().at()).sub(knots.getFirst().at()).normalize();
    var across = new Vector3f(Math.abs(along.y) > 0.7f ? 1 : 0, 1, 0).cross(along).normalize();
    var third = new Vector3f(along).cross(across);
    for (int i = 0; i + 1 < knots.size(); i++) {
      for (int side = 0; side < sides; side++) {
        for (int corner = 0; corner < 4; corner++) {
          int end = corner / 2;
          float u = (side + (corner == 1 || corner == 2 ? 1f : 0f)) / sides;
          var knot = knots.get(i + end);
          var normal = new Vector3f(across).mul(Dice.cos(u * Dice.TURN));
          normal.fma(Dice.sin(u * Dice.TURN), third);
          var at = new Vector3f(knot.at()).fma(knot.radius(), normal);
          // The texture is mirrored at each knot, so it need not tile.
          mesh.bark(at, normal, u, (i + end) % 2, (float) shade.applyAsDouble(at));
        }
      }
    }
  }
}

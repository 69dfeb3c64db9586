package fulmar.assets.plants.internal;

import fulmar.assets.plants.Species;
import fulmar.assets.plants.internal.Limb.Knot;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Makes the round things that lie on their sides: logs and bales. */
final class Rolls {
  private static final int LOG_SEGMENTS = 5;
  private static final int LOG_SIDES = 8;
  private static final int BALE_SIDES = 16;

  private Rolls() {}

  /**
   * A crooked, tapering trunk with the stumps of its limbs, the tallest of which sets its height.
   */
  static TreeMesh log(Species.Shape shape, Dice dice) {
    var mesh = new TreeMesh();
    float girth = 0.27f * shape.height();
    float bend = dice.between(-0.9f, 0.9f) * girth;
    var knots = new ArrayList<Knot>();
    for (int i = 0; i <= LOG_SEGMENTS; i++) {
      float t = (float) i / LOG_SEGMENTS;
      float radius = girth * (i == 0 ? 1.25f : 1.05f - 0.5f * t);
      float aside = 4 * bend * t * (1 - t) + dice.between(-0.15f, 0.15f) * girth;
      float x = 0.98f * shape.crownRadius() * (2 * t - 1);
      knots.add(new Knot(new Vector3f(x, 0.65f * radius, aside), radius));
    }
    Limb.wrap(mesh, knots, LOG_SIDES, at -> shade(at, 1.6f * girth));
    end(mesh, knots.getFirst(), new Vector3f(-1, 0, 0));
    end(mesh, knots.getLast(), new Vector3f(1, 0, 0));
    for (int i = 2; i < LOG_SEGMENTS; i++) {
      Knot from = knots.get(i);
      float rise = i == 2 ? 1 : dice.between(0.3f, 0.8f);
      var tip = new Vector3f(dice.between(0.3f, 0.7f), rise, dice.between(-0.4f, 0.4f));
      tip.mul(shape.height() - from.at().y).add(from.at());
      var stump = List.of(new Knot(from.at(), 0.42f * from.radius()), new Knot(tip, 0.1f * girth));
      Limb.wrap(mesh, stump, 4, at -> shade(at, girth));
    }
    return mesh;
  }

  /** One bale, or in the last variant two. */
  static TreeMesh bales(Species.Shape shape, int variant, Dice dice) {
    var mesh = new TreeMesh();
    float radius = shape.height() / 1.9f;
    float half = radius * dice.between(0.76f, 0.88f);
    int count = variant == Species.VARIANTS - 1 ? 2 : 1;
    for (int i = 0; i < count; i++) {
      var axis = Dice.direction(dice.between(-0.12f, 0.12f), 0);
      var middle = new Vector3f(0, 0.9f * radius, (2 * i + 1 - count) * 1.04f * radius);
      var knots = new ArrayList<Knot>();
      for (float along : new float[] {-1, -0.86f, 0.86f, 1}) {
        float girth = Math.abs(along) < 1 ? radius : 0.92f * radius;
        knots.add(new Knot(new Vector3f(middle).fma(along * half, axis), girth));
      }
      Limb.wrap(mesh, knots, BALE_SIDES, at -> shade(at, 1.2f * radius));
      end(mesh, knots.getFirst(), new Vector3f(axis).negate());
      end(mesh, knots.getLast(), axis);
    }
    return mesh;
  }

  /** Closes a roll with a card, whose picture is a disc. */
  private static void end(TreeMesh mesh, Knot knot, Vector3f facing) {
    var across = new Vector3f(-facing.z, 0, facing.x);
    for (int corner = 0; corner < 4; corner++) {
      float u = corner == 1 || corner == 2 ? 1 : 0;
      float v = corner < 2 ? 0 : 1;
      var offset = new Vector3f(across).mul(2 * u - 1).add(0, 2 * v - 1, 0);
      var at = offset.mul(knot.radius()).add(knot.at());
      mesh.leaf(at, facing, u, v, 0.7f + 0.3f * v, 0, 0);
    }
  }

  private static double shade(Vector3f at, float openAt) {
    return 0.45 + 0.55 * Math.clamp(at.y / openAt, 0, 1);
  }
}

package fulmar.assets.plants.internal;

import fulmar.assets.plants.Species;
import fulmar.assets.plants.internal.Limb.Knot;
import java.util.ArrayList;
import org.joml.Vector3f;

/** Grows a palm: a stem that leans and rights itself, under a spiral of arching fronds. */
final class Palm {
  private static final int STEM_SEGMENTS = 7;
  private static final int FRONDS = 24;
  private static final int FROND_SEGMENTS = 5;

  /** The width of each side of a frond, as a share of its length. */
  private static final float BLADE_WIDTH = 0.17f;

  /** How far the tip of a frond moves in the wind, as a share of its length. */
  private static final float FLUTTER = 0.04f;

  /** A cut across a frond: a point on its rib, and the direction that its top faces. */
  private record Section(Vector3f at, Vector3f up, float along) {}

  private Palm() {}

  static TreeMesh grow(Species.Shape shape, int variant, Dice dice) {
    var mesh = new TreeMesh();
    float rise = 0.62f * (shape.height() - shape.crownBase());
    var head = new Vector3f(shape.lean(variant), shape.height() - rise, 0);
    for (int i = 0; i < FRONDS; i++) {
      float age = (i + 0.5f) / FRONDS;
      float length = 1.15f * shape.crownRadius() * Math.min(1, 0.66f + age);
      float angle = i * Dice.GOLDEN_ANGLE + dice.between(-0.25f, 0.25f);
      frond(mesh, head, angle, length * dice.between(0.88f, 1.05f), age, dice);
    }
    var knots = new ArrayList<Knot>();
    knots.add(new Knot(new Vector3f(0, -Limb.ROOT_DEPTH, 0), 1.7f * shape.trunkRadius()));
    for (int i = 0; i <= STEM_SEGMENTS; i++) {
      float t = (i + 0.2f) / (STEM_SEGMENTS + 0.2f);
      float girth = 0.72f + 0.6f * (1 - t) * (1 - t);
      knots.add(
          new Knot(new Vector3f(head.x * t * (2 - t), head.y * t, 0), girth * shape.trunkRadius()));
    }
    Limb.wrap(mesh, knots, 6, at -> at.y > 0.95f * head.y ? 0.35 : 0.4 + 0.5 * at.y / head.y);
    return mesh;
  }

  /** Young fronds stand up, and old ones hang and yellow. */
  private static void frond(
      TreeMesh mesh, Vector3f head, float angle, float length, float age, Dice dice) {
    var out = Dice.direction(angle, 0);
    var side = new Vector3f(-out.z, 0, out.x);
    float pitch = 1.4f - 1.85f * age + dice.between(-0.1f, 0.1f);
    float arch = dice.between(1.1f, 1.5f) - 0.45f * age;
    var sections = new Section[FROND_SEGMENTS + 1];
    var at = new Vector3f(head);
    for (int i = 0; i <= FROND_SEGMENTS; i++) {
      float t = (float) i / FROND_SEGMENTS;
      float slope = pitch - arch * t * (0.5f + 0.7f * t);
      var up = new Vector3f(out).mul(-Dice.sin(slope)).add(0, Dice.cos(slope), 0);
      sections[i] = new Section(new Vector3f(at), up, t);
      float step = length / FROND_SEGMENTS;
      at.fma(step * Dice.cos(slope), out).add(0, step * Dice.sin(slope), 0);
    }
    float warmth = age > 0.88f ? dice.between(0.2f, 1.1f) : dice.between(-0.1f, 0.12f);
    float droop = 0.3f + 0.6f * age;
    float twist = dice.between(-0.6f, 0.6f);
    for (int quad = 0; quad < 2 * FROND_SEGMENTS; quad++) {
      float hand = quad % 2 == 0 ? 1 : -1;
      for (int corner = 0; corner < 4; corner++) {
        var section = sections[quad / 2 + corner / 2];
        float rim = corner == 1 || corner == 2 ? 1 : 0;
        float fold = droop + hand * twist * section.along();
        var blade = new Vector3f(side).mul(hand * Dice.cos(fold));
        blade.fma(-Dice.sin(fold), section.up());
        var point = new Vector3f(section.at()).fma(rim * BLADE_WIDTH * length, blade);
        var normal = new Vector3f(section.up()).mul(0.6f).fma(0.45f * hand, side);
        normal.fma(0.7f * section.along(), out).add(0, 0.45f, 0);
        float shade = (0.4f + 0.6f * Math.min(1, 1.8f * section.along())) * (1 - 0.4f * age);
        float flutter = FLUTTER * length * section.along() * section.along();
        mesh.leaf(point, normal, 0.5f + 0.5f * hand * rim, section.along(), shade, flutter, warmth);
        mesh.include(point);
      }
    }
  }
}

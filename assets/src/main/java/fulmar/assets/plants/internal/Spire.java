package fulmar.assets.plants.internal;

import fulmar.assets.plants.Species;
import fulmar.assets.plants.internal.Limb.Knot;
import java.util.List;
import org.joml.Vector3f;

/**
 * Grows a spruce or a larch: whorls of boughs about one stem. Each bough is a ridge of cards whose
 * sides hang down, so that it has a breadth from above and from the side.
 */
final class Spire {
  private static final int WHORLS = 15;

  /** Whorls from the top whose boughs are straight and few. The rest sag and turn up at the tip. */
  private static final int YOUNG_WHORLS = 5;

  /** The width of each side of a bough, as a share of its length. */
  private static final float BLADE_WIDTH = 0.46f;

  /** How far the tip of a bough moves in the wind, as a share of its length. */
  private static final float FLUTTER = 0.025f;

  /** The light that is left beside the stem. */
  private static final float DEEPEST_SHADE = 0.16f;

  private final TreeMesh mesh = new TreeMesh();
  private final Species.Shape shape;
  private final Dice dice;
  private final float lean;
  private final float depth;

  private Spire(Species.Shape shape, int variant, Dice dice) {
    this.shape = shape;
    this.dice = dice;
    lean = shape.lean(variant);
    depth = shape.height() - shape.crownBase();
  }

  static TreeMesh grow(Species.Shape shape, int variant, Dice dice) {
    var tree = new Spire(shape, variant, dice);
    float start = dice.between(0, Dice.TURN);
    // The variants run from a straight taper to a full shoulder.
    float shoulder = 0.25f + 0.25f * variant;
    for (int whorl = 0; whorl < WHORLS; whorl++) {
      tree.whorl(whorl, start + whorl * Dice.GOLDEN_ANGLE, shoulder);
    }
    tree.upright(0, 0.13f, 0.13f, 0.8f, 2);
    tree.upright(0.08f, 0.5f, 0.3f, 0.3f, 3);
    tree.upright(0.3f, 1, 0.52f, DEEPEST_SHADE, 3);
    tree.stem();
    return tree.mesh;
  }

  /** Whorls are close at the top, where the boughs are short, and open out below. */
  private void whorl(int index, float start, float shoulder) {
    float rank = (index + 1f) / WHORLS;
    float down = 0.025f + 0.9f * rank * (0.4f + 0.6f * rank);
    float width = 0.07f + 0.93f * down * (1 + shoulder * (1 - down));
    width *= dice.between(0.88f, 1.06f) * (index == WHORLS - 1 ? 0.85f : 1);
    int boughs = index < YOUNG_WHORLS ? 5 : 6;
    for (int i = 0; i < boughs; i++) {
      float angle = start + Dice.TURN * (i + dice.between(-0.25f, 0.25f)) / boughs;
      float length = 1.15f * shape.crownRadius() * width * dice.between(0.78f, 1.08f);
      float level = down + dice.between(-0.3f, 0.3f) * (0.4f + rank) / WHORLS;
      bough(axis(level), angle, length, down, index < YOUNG_WHORLS ? 1 : 2);
    }
  }

  private void bough(Vector3f from, float angle, float length, float down, int segments) {
    var out = Dice.direction(angle, 0);
    var side = new Vector3f(-out.z, 0, out.x);
    // Young boughs reach up, and old ones hang.
    float pitch = 0.3f - 0.95f * (float) Math.sqrt(down) + dice.between(-0.12f, 0.12f);
    var spine = new Vector3f[segments + 1];
    spine[0] = from;
    for (int i = 0; i < segments; i++) {
      float slope = segments == 1 ? pitch : pitch + (i == 0 ? -0.14f : 0.3f);
      spine[i + 1] = new Vector3f(spine[i]).fma(length / segments * Dice.cos(slope), out);
      spine[i + 1].y += length / segments * Dice.sin(slope);
    }
    float warmth = dice.between(-0.12f, 0.12f);
    float light = dice.between(0.85f, 1.05f) * (1 - 0.38f * down);
    float breadth = BLADE_WIDTH * length + 0.03f * shape.crownRadius();
    for (float hand : new float[] {1, -1}) {
      float fold = dice.between(0.55f, 0.9f);
      var blade = new Vector3f(side).mul(hand * Dice.cos(fold)).add(0, -Dice.sin(fold), 0);
      for (int corner = 0; corner < 4 * segments; corner++) {
        int section = corner / 4 + corner % 4 / 2;
        float along = (float) section / segments;
        float rim = corner % 4 == 1 || corner % 4 == 2 ? 1 : 0;
        var at = new Vector3f(spine[section]).fma(rim * breadth, blade);
        var normal = new Vector3f(out).mul(0.55f + 0.35f * along).add(0, 0.7f - 0.3f * rim, 0);
        normal.fma(hand * (0.15f + 0.3f * rim), side);
        float open =
            Math.min(1, 1.1f * along * (0.45f + 0.55f * along) + 0.6f * (1 - down) * (1 - down));
        float shade = DEEPEST_SHADE + (1 - DEEPEST_SHADE) * open * light * (1 - 0.2f * rim);
        float flutter = FLUTTER * length * along * along;
        mesh.leaf(
            at,
            normal,
            0.5f + 0.5f * hand * rim,
            along,
            shade,
            flutter,
            warmth + 0.2f * along - 0.1f);
      }
      for (int i = 1; i <= 4; i++) {
        float along = i / 4f;
        int section = Math.min(segments - 1, (int) (along * segments));
        var at = new Vector3f(spine[section]).lerp(spine[section + 1], along * segments - section);
        mesh.include(at.fma(breadth * Math.min(1, 1.15f * Painter.boughWidth(along)), blade));
      }
    }
  }

  /** Stands cards about the stem, tip up: the leader, and the dark that fills the crown. */
  private void upright(float from, float to, float width, float shade, int cards) {
    float start = dice.between(0, Dice.TURN);
    for (int card = 0; card < cards; card++) {
      var across = Dice.direction(start + Dice.TURN / 2 * card / cards, 0);
      for (int corner = 0; corner < 4; corner++) {
        float u = corner == 1 || corner == 2 ? 1 : 0;
        float v = corner < 2 ? 0 : 1;
        var offset = new Vector3f(across).mul(2 * u - 1);
        var at = axis(v == 0 ? to : from).fma(width * shape.crownRadius(), offset);
        mesh.leaf(at, offset.mul(0.6f).add(0, 0.7f, 0), u, v, shade, 0, 0);
        mesh.include(v == 0 ? at : axis(from));
      }
    }
  }

  private void stem() {
    float radius = shape.trunkRadius();
    var knots =
        List.of(
            new Knot(new Vector3f(0, -Limb.ROOT_DEPTH, 0), 1.8f * radius),
            new Knot(new Vector3f(0, 0.04f * shape.height(), 0), radius),
            new Knot(axis(0.7f), 0.75f * radius),
            new Knot(axis(0.08f), 0.1f * radius));
    Limb.wrap(mesh, knots, 5, at -> at.y < shape.crownBase() ? 0.5 : 0.25);
  }

  /** Returns the point of the stem that is a share of the way down the crown. */
  private Vector3f axis(float down) {
    float y = shape.height() - down * depth;
    return new Vector3f(lean * y / shape.height(), y, 0);
  }
}

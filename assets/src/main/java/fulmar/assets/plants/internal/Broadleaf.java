package fulmar.assets.plants.internal;

import fulmar.assets.plants.Species;
import fulmar.assets.plants.internal.Limb.Knot;
import fulmar.assets.plants.internal.Lobes.Lobe;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;

/** Grows whatever has its leaves in lobes: the crown first, then the limbs that reach each lobe. */
final class Broadleaf {
  private static final int CARDS_PER_LOBE = 13;

  /** Half a card's width, as a share of its lobe's radius. */
  private static final float CARD_SIZE = 0.64f;

  /** How far the corner of a card moves in the wind, as a share of its lobe's radius. */
  private static final float FLUTTER = 0.03f;

  /** Bark is lit from the side too, so it is never as dark as the leaves about it. */
  private static final float BARK_LIGHT = 0.25f;

  private static final int LEADER_SEGMENTS = 6;

  private final TreeMesh mesh = new TreeMesh();
  private final Species.Shape shape;
  private final Dice dice;
  private final Crown crown;

  private Broadleaf(Species.Shape shape, int variant, Dice dice) {
    this.shape = shape;
    this.dice = dice;
    this.crown = new Crown(shape, variant, dice);
  }

  static TreeMesh grow(Species.Shape shape, int variant, Dice dice) {
    var tree = new Broadleaf(shape, variant, dice);
    // From the top down, so that what is drawn first hides the rest from the air.
    tree.crown.lobes.forEach(tree::leaves);
    switch (shape.form()) {
      case COLUMN -> tree.leader(1.3f);
      case PINE -> tree.leader(0.4f);
      case BUSH, HEDGE -> tree.stems();
      default -> tree.trunk(shape.lean(variant));
    }
    return tree.mesh;
  }

  /** Grows one trunk to the top lobe, and limbs that climb from it so steeply to the others. */
  private void leader(float climb) {
    float radius = shape.trunkRadius();
    Vector3f top = crown.lobes.getFirst().centre();
    var knots = new ArrayList<Knot>();
    knots.add(new Knot(new Vector3f(0, -Limb.ROOT_DEPTH, 0), 1.7f * radius));
    for (int i = 0; i <= LEADER_SEGMENTS; i++) {
      float t = (i + 0.2f) / (LEADER_SEGMENTS + 0.2f);
      var at = dice.offset(3.5f * radius * t * (1 - t)).mul(1, 0, 1).fma(t, top);
      knots.add(new Knot(at, radius * (1.05f - 0.3f * t - 0.6f * t * t)));
    }
    Limb.wrap(mesh, knots, 6, this::barkShade);
    for (Lobe lobe : crown.lobes.subList(1, crown.lobes.size())) {
      Vector3f to = lobe.centre();
      float out = new Vector3f(top).mul(to.y / top.y).distance(to);
      float y = Math.clamp(to.y - climb * out, 0.7f * Math.min(to.y, shape.crownBase()), top.y);
      Knot from = along(knots, y);
      if (from.at().distance(to) > lobe.radius() / 4) {
        var start = new Knot(from.at(), 0.5f * from.radius());
        Limb.wrap(mesh, List.of(start, new Knot(to, 0.12f * radius)), 3, this::barkShade);
      }
    }
  }

  private static Knot along(List<Knot> knots, float y) {
    int next = 1;
    while (next < knots.size() - 1 && knots.get(next).at().y < y) {
      next++;
    }
    Knot below = knots.get(next - 1);
    Knot above = knots.get(next);
    float t = (y - below.at().y) / (above.at().y - below.at().y);
    return new Knot(new Vector3f(below.at()).lerp(above.at(), t), above.radius());
  }

  private void stems() {
    for (Lobe lobe : crown.lobes) {
      var foot = crown.heart(lobe.centre());
      foot.y = -0.3f * shape.height();
      var tip = new Knot(lobe.centre(), 0.4f * shape.trunkRadius());
      Limb.wrap(mesh, List.of(new Knot(foot, shape.trunkRadius()), tip), 3, this::barkShade);
    }
  }

  private void trunk(float lean) {
    float radius = shape.trunkRadius();
    float height = Math.max(0.1f * shape.height(), shape.crownBase() * dice.between(0.65f, 0.85f));
    var fork = new Knot(new Vector3f(0.7f * lean, height, 0), 0.8f * radius);
    var waist = dice.offset(0.6f * radius).fma(0.55f, fork.at());
    var knots =
        List.of(
            new Knot(new Vector3f(0, -Limb.ROOT_DEPTH, 0), 2 * radius),
            new Knot(new Vector3f(fork.at()).mul(0.14f), 1.1f * radius),
            new Knot(waist, 0.9f * radius),
            fork);
    Limb.wrap(mesh, knots, 6, this::barkShade);
    fork(fork, crown.lobes);
  }

  /** Parts the lobes along their widest spread, and sends a limb towards each half. */
  private void fork(Knot from, List<Lobe> lobes) {
    var middle = middle(lobes);
    var widest =
        lobes.stream()
            .map(lobe -> new Vector3f(lobe.centre()).sub(middle).mul(1, 0.3f, 1))
            .max(Comparator.comparingDouble(Vector3f::lengthSquared))
            .orElseThrow();
    var sorted =
        lobes.stream().sorted(Comparator.comparingDouble(l -> l.centre().dot(widest))).toList();
    limb(from, sorted.subList(0, sorted.size() / 2));
    limb(from, sorted.subList(sorted.size() / 2, sorted.size()));
  }

  private void limb(Knot from, List<Lobe> lobes) {
    boolean twig = lobes.size() == 1;
    var to = new Vector3f(from.at()).lerp(middle(lobes), twig ? 1 : dice.between(0.3f, 0.45f));
    to.add(dice.offset(0.1f * to.distance(from.at())));
    // Leonardo's rule: a limb's section is in proportion to the leaves that it feeds.
    float radius = 0.8f * shape.trunkRadius() * (float) Math.sqrt(lobes.size() / 16.0);
    var end = new Knot(to, radius * (twig ? 0.4f : 0.9f));
    var start = new Knot(new Vector3f(from.at()).lerp(to, -0.04f), 1.2f * radius);
    Limb.wrap(mesh, List.of(start, end), lobes.size() > 4 ? 5 : 3, this::barkShade);
    if (!twig) {
      fork(end, lobes);
    }
  }

  private void leaves(Lobe lobe) {
    float start = dice.between(0, Dice.TURN);
    float warmth = dice.between(-0.14f, 0.14f);
    var away =
        new Vector3f(lobe.centre()).sub(crown.heart(lobe.centre())).add(0, 0.01f, 0).normalize();
    for (int i = 0; i < CARDS_PER_LOBE; i++) {
      var out = Dice.direction(start + i * Dice.GOLDEN_ANGLE, 1 - 1.5f * i / CARDS_PER_LOBE);
      out.fma(0.3f, away).normalize();
      var centre = new Vector3f(out).mul(1, crown.flatness, 1);
      centre.mul(lobe.radius() * dice.between(0.5f, 0.78f)).add(lobe.centre());
      var facing = dice.offset(0.55f).add(out).mul(crown.flatness, 1, crown.flatness).normalize();
      card(lobe, centre, facing, warmth + dice.between(-0.05f, 0.05f));
    }
  }

  private void card(Lobe lobe, Vector3f centre, Vector3f facing, float warmth) {
    float size = CARD_SIZE * lobe.radius() * dice.between(0.85f, 1.15f);
    var across = dice.offset(1).cross(facing).normalize(size);
    var along = new Vector3f(facing).cross(across);
    // The cards of a tall lobe are drawn out with it, or it would be full of holes.
    across.y *= Math.max(1, crown.flatness);
    along.y *= Math.max(1, crown.flatness);
    for (int corner = 0; corner < 4; corner++) {
      int u = corner == 1 || corner == 2 ? 1 : 0;
      int v = corner / 2;
      var offset = new Vector3f(across).mul(2f * u - 1).fma(2f * v - 1, along);
      var at = new Vector3f(centre).add(offset);
      // Light is sampled where the leaves are, short of the card's empty corner.
      var leafy = new Vector3f(centre).fma(0.75f, offset);
      mesh.include(leafy);
      mesh.include(new Vector3f(centre).fma(v == 0 ? 1 : -1, u == 0 ? across : along));
      var normal = new Vector3f(leafy).sub(lobe.centre()).normalize(0.8f);
      normal.add(new Vector3f(leafy).sub(crown.heart(leafy)).normalize(0.6f)).add(0, 0.25f, 0);
      normal.fma(0.4f, facing);
      float shade = crown.shade(leafy);
      mesh.leaf(at, normal, u, v, shade, FLUTTER * lobe.radius(), warmth + 0.3f * (shade - 0.7f));
    }
  }

  private double barkShade(Vector3f at) {
    return BARK_LIGHT + (1 - BARK_LIGHT) * crown.shade(at);
  }

  private static Vector3f middle(List<Lobe> lobes) {
    var sum = new Vector3f();
    lobes.forEach(lobe -> sum.add(lobe.centre()));
    return sum.div(lobes.size());
  }
}

package fulmar.assets.roads.internal;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.roads.internal.Fabric.Section;

/**
 * A row of round arches on battered piers, under a string course and a coping. Lengths are metres.
 */
final class StoneViaduct {
  private static final Color STONE = new Color(0.34f, 0.27f, 0.18f);
  private static final Color DRESSED = new Color(0.48f, 0.41f, 0.29f);

  /** From the road down to the underside of an arch. */
  private static final double CROWN = 1.7;

  private static final double RING = 0.8;
  private static final int VOUSSOIRS = 10;

  private StoneViaduct() {}

  static void build(Deck deck, Fabric fabric) {
    Girders.surface(deck, fabric);
    double half = deck.halfWidth() - 0.3;
    double road = deck.kind().width() / 2;
    double from = -Girders.OVERLAP;
    double to = deck.length() + Girders.OVERLAP;
    MeshBuilder mesh = fabric.stone;
    for (int side = -1; side <= 1; side += 2) {
      double middle = side * (half + road) / 2;
      double thick = (half - road) / 2;
      fabric.rail(mesh.color(STONE), from, to, middle, thick, -0.1, 0.9);
      fabric.rail(mesh.color(DRESSED), from, to, middle, thick + 0.1, 0.9, 1.1);
      fabric.rail(mesh, from, to, side * half, 0.22, -0.45, -0.1);
    }
    int arches =
        (int)
            Math.max(
                Math.round(deck.length() / Math.clamp(0.85 * deck.greatestDepth(), 11, 20)), 1);
    double bay = deck.length() / arches;
    double pier = 0.085 * bay;
    double radius = bay / 2 - pier;
    for (int i = 0; i < arches; i++) {
      arch(deck, (i + 0.5) * bay, radius, half, mesh);
      if (i > 0) {
        pier(deck, i * bay, pier, half, -CROWN - radius, fabric);
      }
    }
    for (double end : new double[] {-1, deck.length() + 1}) {
      fabric.block(
          mesh.color(STONE),
          end,
          Math.min(deck.footing(end, 4, half), -CROWN - radius),
          -0.6,
          pier + 1.05,
          half + 0.3);
      for (int side = -1; side <= 1; side += 2) {
        double across = side * (half - 0.1);
        fabric.post(
            mesh.color(DRESSED),
            new Section(end, across, -0.6, 0.7, 0.65),
            new Section(end, across, 1.5, 0.7, 0.65));
      }
    }
  }

  private static void arch(Deck deck, double middle, double radius, double half, MeshBuilder mesh) {
    for (int stone = 0; stone < VOUSSOIRS; stone++) {
      double[] along = new double[2];
      double[] inner = new double[2];
      for (int edge = 0; edge < 2; edge++) {
        double angle = Math.PI * (stone + edge) / VOUSSOIRS;
        along[edge] = middle - radius * StrictMath.cos(angle);
        inner[edge] = radius * (StrictMath.sin(angle) - 1) - CROWN;
      }
      mesh.color(STONE.times(0.85f)).occlusion(0.55f);
      mesh.face(
          deck.at(along[0], -half, inner[0]),
          deck.at(along[1], -half, inner[1]),
          deck.at(along[1], half, inner[1]),
          deck.at(along[0], half, inner[0]));
      mesh.occlusion(1);
      double[] outer = {inner[0] + RING, inner[1] + RING};
      wall(deck, along, inner, outer, half, mesh.color(DRESSED));
      wall(deck, along, outer, new double[] {-0.1, -0.1}, half, mesh.color(STONE));
    }
  }

  /** Adds a panel to both faces of the bridge. */
  private static void wall(
      Deck deck, double[] along, double[] low, double[] high, double half, MeshBuilder mesh) {
    for (int first = 0; first < 2; first++) {
      int second = 1 - first;
      double across = first == 0 ? half : -half;
      mesh.face(
          deck.at(along[first], across, low[first]),
          deck.at(along[second], across, low[second]),
          deck.at(along[second], across, high[second]),
          deck.at(along[first], across, high[first]));
    }
  }

  private static void pier(
      Deck deck, double along, double thick, double half, double spring, Fabric fabric) {
    double foot = Math.min(deck.footing(along, thick, half + 1), spring - 1);
    double batter = 0.03 * (spring - foot);
    MeshBuilder mesh = fabric.stone.color(STONE);
    fabric.post(
        mesh,
        new Section(along, 0, foot, thick + batter, half + 0.3 + 1.5 * batter),
        new Section(along, 0, spring, thick + 0.1, half + 0.3));
    fabric.block(mesh, along, spring, -0.4, thick + 0.03, half + 0.15);
    fabric.block(mesh.color(DRESSED), along, spring - 0.3, spring + 0.3, thick + 0.3, half + 0.55);
  }
}

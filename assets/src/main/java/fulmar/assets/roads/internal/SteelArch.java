package fulmar.assets.roads.internal;

import static fulmar.assets.roads.internal.Fabric.bar;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.roads.internal.Fabric.Section;
import org.joml.Vector3f;

/** Two trussed ribs that spring from a gorge's walls, and carry the deck on columns. In metres. */
final class SteelArch {
  private static final Color PAINT = new Color(0.04f, 0.14f, 0.125f);

  // The most that an arch rises, as shares of the bridge's length and of the gorge's depth.
  private static final double RISE = 0.17;
  private static final double DEPTH_USED = 0.55;

  private static final double PANEL = 15;

  private final Deck deck;
  private final Fabric fabric;
  private final Deck.Reach span;
  private final double rise;
  private final double weight;

  private SteelArch(Deck deck, Fabric fabric) {
    this.deck = deck;
    this.fabric = fabric;
    rise = Math.min(Math.max(RISE * deck.length(), 20), DEPTH_USED * deck.greatestDepth());
    span = deck.longest(along -> deck.depth(along) > rise);
    weight = Math.clamp(span.length() / 150, 0.7, 1.7);
  }

  static void build(Deck deck, Fabric fabric) {
    new SteelArch(deck, fabric).build();
  }

  private void build() {
    Girders.roadway(deck, fabric);
    Girders.viaduct(deck, 0, span.from(), fabric);
    Girders.viaduct(deck, span.to(), deck.length(), fabric);
    MeshBuilder steel = fabric.steel.color(PAINT);
    int panels = 2 * (int) Math.max(Math.round(span.length() / (2 * PANEL)), 3);
    for (int side = -1; side <= 1; side += 2) {
      fabric.rail(steel, span.from(), span.to(), side * (deck.halfWidth() - 0.5), 0.4, -2.8, -0.55);
      for (int i = 0; i < panels; i++) {
        addPanel((double) i / panels, (i + 1.0) / panels, side, steel);
      }
    }
    for (double end : new double[] {span.from(), span.to()}) {
      double half = splay(0) + 2;
      double foot = Math.min(deck.footing(end, 5, half), -rise - 14);
      MeshBuilder mesh = fabric.concrete.color(Girders.CONCRETE.times(0.9f));
      var shoulder = new Section(end, 0, 3 - rise, 3.5, half);
      fabric.post(mesh, new Section(end, 0, foot, 5.5, half + 1), shoulder);
      fabric.post(
          mesh,
          new Section(end, 0, 3 - rise, 2.2, half - 1.5),
          new Section(end, 0, -0.6, 1.3, deck.halfWidth() - 0.2));
    }
  }

  private void addPanel(double from, double to, int side, MeshBuilder steel) {
    double middle = (from + to) / 2;
    for (int chord = 0; chord < 2; chord++) {
      bar(steel, rib(from, side, chord), rib(middle, side, chord), weight);
      bar(steel, rib(middle, side, chord), rib(to, side, chord), weight);
      bar(steel, rib(from, side, chord), rib(to, -side, chord), 0.3 * weight);
    }
    bar(steel, rib(from, side, 0), rib(middle, side, 1), 0.45 * weight);
    bar(steel, rib(middle, side, 1), rib(to, side, 0), 0.45 * weight);
    if (from == 0) {
      return;
    }
    bar(steel, rib(from, side, 0), rib(from, side, 1), 0.45 * weight);
    Vector3f foot = rib(from, side, 0);
    Vector3f head = deck.at(span.at(from), side * (deck.halfWidth() - 0.5), -1);
    bar(steel, foot, head, 0.6 * weight);
    // Tall columns are braced to their twins, one diagonal from each side in each storey.
    Vector3f otherFoot = rib(from, -side, 0);
    Vector3f otherHead = deck.at(span.at(from), -side * (deck.halfWidth() - 0.5), -1);
    int storeys = (int) ((head.y - foot.y) / 11);
    for (int storey = 0; storey < storeys; storey++) {
      bar(
          steel,
          foot.lerp(head, (float) storey / storeys, new Vector3f()),
          otherFoot.lerp(otherHead, (storey + 1f) / storeys, new Vector3f()),
          0.25 * weight);
    }
  }

  /** Returns a point of a rib's upper (0) or lower (1) chord, at a share of the span. */
  private Vector3f rib(double share, int side, int chord) {
    double crown = 3.6;
    double truss = weight * (3.2 + 2.6 * drop(share));
    return deck.at(
        span.at(share), side * splay(share), -crown - (rise - crown) * drop(share) - chord * truss);
  }

  /** The ribs lean together, so that they stand wider at their feet. */
  private double splay(double share) {
    return deck.halfWidth() - 0.5 + 0.07 * rise * drop(share);
  }

  private static double drop(double share) {
    return (2 * share - 1) * (2 * share - 1);
  }
}

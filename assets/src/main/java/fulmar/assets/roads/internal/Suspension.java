package fulmar.assets.roads.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.roads.internal.Fabric.bar;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.roads.internal.Fabric.Section;
import org.joml.Vector3f;

/** Two portal towers, two cables anchored ashore, and a trussed deck hung from them. In metres. */
final class Suspension {
  private static final Color PAINT = new Color(0.43f, 0.075f, 0.04f);

  /** The towers' height above the deck, as a share of the main span. */
  private static final double TOWER = 0.155;

  private static final double SIDE_SPAN = 0.36;
  private static final double HANGERS_APART = 12;
  private static final double TRUSS = 4.2;

  private final Deck deck;
  private final Fabric fabric;
  private final Deck.Reach main;
  private final double tower;

  /** From the centreline to each cable. */
  private final double plane;

  private Suspension(Deck deck, Deck.Reach water, Fabric fabric) {
    this.deck = deck;
    this.fabric = fabric;
    main = new Deck.Reach(water.at(0.12), water.at(0.88));
    tower = TOWER * main.length();
    plane = deck.halfWidth() + 1.2;
  }

  static void build(Deck deck, Deck.Reach water, Fabric fabric) {
    new Suspension(deck, water, fabric).build();
  }

  private void build() {
    double first = Math.max(main.at(-SIDE_SPAN), 10);
    double last = Math.min(main.at(1 + SIDE_SPAN), deck.length() - 10);
    Girders.roadway(deck, fabric);
    Girders.viaduct(deck, 0, first, fabric);
    Girders.viaduct(deck, last, deck.length(), fabric);
    fabric.steel.color(PAINT);
    addSpan(first, main.from(), 0, tower, 0.1 * tower);
    addSpan(main.from(), main.to(), tower, tower, tower - 3.5);
    addSpan(main.to(), last, tower, 0, 0.1 * tower);
    addTower(main.from());
    addTower(main.to());
    addAnchor(first);
    addAnchor(last);
  }

  /** A cable that carries an even load hangs in a parabola. */
  private void addSpan(double from, double to, double fromHeight, double toHeight, double sag) {
    MeshBuilder steel = fabric.steel;
    int panels = (int) Math.ceil((to - from) / HANGERS_APART);
    for (int side = -1; side <= 1; side += 2) {
      double across = side * plane;
      fabric.rail(steel, from, to, across - side * 0.4, 0.8, -0.7, 0.1);
      fabric.rail(steel, from, to, across, 0.35, -TRUSS - 0.35, 0.35 - TRUSS);
      Vector3f last = deck.at(from, across, fromHeight);
      for (int i = 1; i <= panels; i++) {
        double share = (double) i / panels;
        double along = mix(from, to, share);
        double before = along - (to - from) / panels;
        Vector3f cable =
            deck.at(
                along, across, mix(fromHeight, toHeight, share) - 4 * sag * share * (1 - share));
        steel.cylinder(last, 0.55f, cable, 0.55f, 6);
        Luminaire bulb = Lamps.bulb(Lamps.WARM).withLens(0.15, 28);
        fabric.light(bulb, new Vector3f(cable).add(0, 0.8f, 0));
        last = cable;
        if (i < panels) {
          bar(steel, deck.at(along, across, -TRUSS), cable, 0.26);
        }
        Vector3f knee = deck.at((before + along) / 2, across, -TRUSS);
        bar(steel, deck.at(before, across, -0.3), knee, 0.45);
        bar(steel, knee, deck.at(along, across, -0.3), 0.45);
        bar(steel, deck.at(before, across, -TRUSS), deck.at(along, -across, -TRUSS), 0.35);
      }
    }
  }

  /** The legs step in at each portal beam, and are cross-braced under the deck. */
  private void addTower(double along) {
    MeshBuilder steel = fabric.steel;
    double base = 5 + Math.max(deck.ground(along, 0), 0) - deck.height(along);
    double[] levels = {base, 0.36 * tower, 0.7 * tower, tower + 1};
    for (int storey = 1; storey < levels.length; storey++) {
      double thick = 2.9 - 0.38 * storey;
      for (int side = -1; side <= 1; side += 2) {
        double across = side * (plane + 0.4);
        fabric.post(
            steel,
            new Section(along, across, levels[storey - 1], thick, 0.62 * thick),
            new Section(along, across, levels[storey], thick - 0.12, 0.6 * thick));
      }
      fabric.block(steel, along, levels[storey] - 5.5, levels[storey] - 1.2, 0.55 * thick, plane);
    }
    fabric.block(steel, along, -TRUSS - 3, -TRUSS, 1.4, plane);
    for (int side = -1; side <= 1; side += 2) {
      bar(
          steel,
          deck.at(along, side * plane, base + 1),
          deck.at(along, -side * plane, -TRUSS - 2),
          1.3);
      fabric.post(
          steel,
          new Section(along, side * plane, tower + 1, 1.3, 0.8),
          new Section(along, side * plane, tower + 3.5, 0.3, 0.3));
    }
    fabric.lightTower(along, tower + 1, Lamps.WARM, 26);
    Girders.cutwater(deck, along, 7, plane + 7, fabric);
    fabric.block(
        fabric.concrete.color(Girders.CONCRETE),
        along,
        deck.footing(along, 5, plane + 4),
        base,
        4.5,
        plane + 4);
  }

  private void addAnchor(double along) {
    MeshBuilder mesh = fabric.concrete.color(Girders.CONCRETE);
    fabric.post(
        mesh,
        new Section(along, 0, deck.footing(along, 12, plane + 3), 12, plane + 3),
        new Section(along, 0, -1.2, 8, plane + 2));
    for (int side = -1; side <= 1; side += 2) {
      double across = side * (plane + 0.4);
      fabric.post(
          mesh,
          new Section(along, across, -1.2, 8, 1.6),
          new Section(along, across, 4.5, 4.5, 1.3));
    }
  }
}

package fulmar.assets.roads.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.roads.internal.Fabric.Section;

/** Diamond pylons that stand in the water, each with two fans of stays. Lengths are metres. */
final class CableStays {
  private static final Color WHITE = new Color(0.72f, 0.72f, 0.69f);

  /** Water wider than this has two pylons, with the channel between them. */
  private static final double TWO_PYLONS = 480;

  /** A pylon's height above the deck, as a share of the reach of its stays. */
  private static final double PYLON = 0.46;

  private static final double STAYS_APART = 22;

  private CableStays() {}

  static void build(Deck deck, Deck.Reach water, Fabric fabric) {
    Girders.roadway(deck, fabric);
    boolean two = water.length() > TWO_PYLONS;
    double first = water.at(two ? 0.2 : 0.5);
    double last = water.at(two ? 0.8 : 0.5);
    double reach = two ? (last - first) / 2 : water.length() / 2;
    // A deep, pale girder along each edge lets a pilot see the deck that is to be flown under.
    for (int side = -1; side <= 1; side += 2) {
      double across = side * (deck.halfWidth() + 0.45);
      fabric.rail(
          fabric.steel.color(WHITE), 0, deck.length(), across, 0.4, -Girders.DEPTH - 0.2, 1.2);
    }
    addPylon(deck, first, reach, fabric);
    if (two) {
      addPylon(deck, last, reach, fabric);
    }
    if (first - reach > STAYS_APART) {
      Girders.pier(deck, first - reach, fabric);
      Girders.viaduct(deck, 0, first - reach, fabric);
    }
    if (last + reach < deck.length() - STAYS_APART) {
      Girders.pier(deck, last + reach, fabric);
      Girders.viaduct(deck, last + reach, deck.length(), fabric);
    }
  }

  private static void addPylon(Deck deck, double along, double reach, Fabric fabric) {
    double top = PYLON * reach;
    double fork = 0.62 * top;
    double hip = deck.halfWidth() + 2.6;
    double sea = 2 - deck.height(along);
    MeshBuilder mesh = fabric.concrete.color(WHITE);
    for (int side = -1; side <= 1; side += 2) {
      var knee = new Section(along, side * hip, -3, 3.2, 1.4);
      fabric.post(mesh, new Section(along, side * 2.2, sea, 4.4, 2.1), knee);
      fabric.post(mesh, knee, new Section(along, side * 0.7, fork, 2.6, 1));
    }
    fabric.block(mesh, along, -5, -Girders.DEPTH, 1.9, hip - 0.5);
    fabric.post(
        mesh, new Section(along, 0, fork, 2.6, 1.7), new Section(along, 0, top + 5, 1.7, 0.9));
    fabric.lightTower(along, top + 5, Lamps.COLD, 10);
    Girders.cutwater(deck, along, 6.5, 8.5, fabric);
    MeshBuilder steel = fabric.steel.color(WHITE);
    int stays = (int) (reach / STAYS_APART);
    for (int way = -1; way <= 1; way += 2) {
      double room = Math.min(reach, way < 0 ? along : deck.length() - along);
      for (int stay = 1; stay <= stays; stay++) {
        double foot = along + way * room * stay / (stays + 0.5);
        double head = mix(fork + 1, top + 2, (double) stay / stays);
        for (int side = -1; side <= 1; side += 2) {
          Fabric.bar(
              steel,
              deck.at(foot, side * deck.halfWidth(), 0),
              deck.at(along, side * 0.5, head),
              0.5);
        }
      }
    }
  }
}

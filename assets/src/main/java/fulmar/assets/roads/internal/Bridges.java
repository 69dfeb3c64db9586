package fulmar.assets.roads.internal;

import fulmar.assets.internal.Workers;
import fulmar.assets.roads.Road;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;

/** Builds the bridges that roads need, each of the kind that its span and its height call for. */
public final class Bridges {
  /** Water at least this many metres wide is crossed on cables. */
  private static final double WIDE_WATER = 260;

  /** A suspension bridge needs side spans of this share of the water's width, for its anchors. */
  private static final double SIDE_SPAN = 0.15;

  /** Nor is it worth building for a deck of fewer metres than this. */
  private static final double SUSPENDED = 820;

  // A gorge is at least so many metres deep, and as deep as this share of its width.
  private static final double GORGE_DEPTH = 42;
  private static final double GORGE_SHAPE = 0.25;

  // The most metres that masons would build.
  private static final double TALLEST_STONE = 38;
  private static final double LONGEST_STONE = 220;

  private Bridges() {}

  /** Returns one for each run of bridged pieces. */
  public static List<Prop> props(List<Road> roads, Terrain terrain, Workers workers) {
    var runs = new ArrayList<Road>();
    for (Road road : roads) {
      List<Road.Node> nodes = road.nodes();
      int from = 0;
      for (int i = 0; i < nodes.size(); i++) {
        if (!nodes.get(i).bridged() || i == nodes.size() - 1) {
          if (i > from) {
            runs.add(new Road(road.kind(), nodes.subList(from, i + 1)));
          }
          from = i + 1;
        }
      }
    }
    return workers.map(runs, run -> build(new Deck(run, terrain)));
  }

  private static Prop build(Deck deck) {
    Deck.Reach water = deck.longest(along -> deck.ground(along, 0) < 0);
    double depth = deck.greatestDepth();
    var fabric = new Fabric(deck);
    if (depth > Math.max(GORGE_DEPTH, GORGE_SHAPE * deck.length())) {
      SteelArch.build(deck, fabric);
      return fabric.prop("steel-arch");
    } else if (water.length() >= WIDE_WATER) {
      double approach = Math.min(water.from(), deck.length() - water.to());
      if (deck.length() >= SUSPENDED && approach >= SIDE_SPAN * water.length()) {
        Suspension.build(deck, water, fabric);
        return fabric.prop("suspension");
      }
      CableStays.build(deck, water, fabric);
      return fabric.prop("cable-stayed");
    } else if (depth < TALLEST_STONE
        && deck.length() < LONGEST_STONE
        && deck.kind() != Road.Kind.HIGHWAY) {
      StoneViaduct.build(deck, fabric);
      return fabric.prop("stone");
    }
    Girders.roadway(deck, fabric);
    Girders.viaduct(deck, 0, deck.length(), fabric);
    return fabric.prop("concrete");
  }
}

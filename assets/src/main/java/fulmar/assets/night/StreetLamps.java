package fulmar.assets.night;

import fulmar.assets.internal.Curves;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.roads.Road;
import java.util.List;

/** Lines streets, long bridges and the roads near towns with lamps. Lengths are metres. */
final class StreetLamps {
  /**
   * How a kind of road is lit.
   *
   * @param spacing from one lamp to the next, which is on the other side
   * @param outskirts how far it is lit beyond a town, in multiples of the town's radius
   */
  private record Rule(double height, double spacing, double lux, double outskirts) {}

  private static final Rule HIGHWAY = new Rule(11, 36, 30, 2.6);
  private static final Rule ROAD = new Rule(9, 36, 26, 0.9);
  private static final Rule LANE = new Rule(6.5, 40, 20, 0.3);
  private static final Rule AVENUE = new Rule(9, 23, 24, Double.POSITIVE_INFINITY);
  private static final Rule STREET = new Rule(6.5, 27, 24, Double.POSITIVE_INFINITY);
  private static final Rule BRIDGE = new Rule(8, 20, 22, Double.POSITIVE_INFINITY);

  private static final double LANTERN_HEIGHT = 5.2;
  private static final double SHORTEST_LIT_BRIDGE = 140;

  /** Main roads are lit within this distance of a paved runway. */
  private static final double AIRPORT_ROADS = 650;

  // From the edge of the carriageway to a post.
  private static final double ON_PAVEMENT = 0.55;
  private static final double ON_VERGE = 1.3;
  private static final double ON_PARAPET = 0.85;

  /** A lamp for which there is no room is tried again this much further on. */
  private static final double RETRY = 3;

  private final Districts districts;
  private final Erector erector;

  StreetLamps(Districts districts, Erector erector) {
    this.districts = districts;
    this.erector = erector;
  }

  /** Main roads come first in a landscape, so they keep their rhythm through the junctions. */
  void line(List<Road> roads) {
    roads.stream().filter(road -> road.kind() != Road.Kind.TRACK).forEach(this::line);
  }

  private void line(Road road) {
    List<Road.Node> nodes = road.nodes();
    double next = RETRY;
    int side = 1;
    for (int i = 1; i < nodes.size(); i++) {
      Road.Node from = nodes.get(i - 1);
      Road.Node to = nodes.get(i);
      double length = Curves.length(to.x() - from.x(), to.z() - from.z());
      while (next < length) {
        Rule rule =
            from.bridged() && bridgeLength(nodes, i - 1) >= SHORTEST_LIT_BRIDGE
                ? BRIDGE
                : rule(road.kind());
        if (!isLit(road.kind(), rule, from)) {
          next += rule.spacing;
        } else if (erect(road.kind(), rule, from, to, next / length, side)) {
          next += rule.spacing;
          side = -side;
        } else {
          next += RETRY;
          side = -side;
        }
      }
      next -= length;
    }
  }

  private static Rule rule(Road.Kind kind) {
    return switch (kind) {
      case HIGHWAY -> HIGHWAY;
      case ROAD -> ROAD;
      case LANE, TRACK -> LANE;
      case AVENUE -> AVENUE;
      case STREET -> STREET;
    };
  }

  private static double bridgeLength(List<Road.Node> nodes, int piece) {
    int first = piece;
    int last = piece;
    while (first > 0 && nodes.get(first - 1).bridged()) {
      first--;
    }
    while (last < nodes.size() - 1 && nodes.get(last).bridged()) {
      last++;
    }
    return Curves.length(
        nodes.get(last).x() - nodes.get(first).x(), nodes.get(last).z() - nodes.get(first).z());
  }

  private boolean isLit(Road.Kind kind, Rule rule, Road.Node at) {
    return districts.remoteness(at.x(), at.z()) <= rule.outskirts
        || (kind != Road.Kind.LANE && districts.toRunway(at.x(), at.z()) < AIRPORT_ROADS);
  }

  private boolean erect(
      Road.Kind kind, Rule rule, Road.Node from, Road.Node to, double share, int side) {
    Footprint piece = Footprint.between(from.x(), from.z(), to.x(), to.z(), 0);
    boolean paved = kind.width() > kind.carriageway();
    double out =
        from.bridged()
            ? kind.width() / 2 + ON_PARAPET
            : kind.carriageway() / 2 + (paved ? ON_PAVEMENT : ON_VERGE);
    double along = (2 * share - 1) * piece.halfLength();
    double x = piece.xAt(along, side * out);
    double z = piece.zAt(along, side * out);
    double heading = StrictMath.atan2(piece.east(), -piece.south()) - side * Math.PI / 2;
    Design design = design(kind, rule, x, z).aged(districts.chance(x, z));
    return from.bridged()
        ? erector.onDeck(design, x, Curves.mix(from.y(), to.y(), share), z, heading)
        : erector.onGround(design, x, z, heading);
  }

  private Design design(Road.Kind kind, Rule rule, double x, double z) {
    Districts.Fashion fashion = districts.fashion(x, z);
    if (kind != Road.Kind.STREET && kind != Road.Kind.LANE) {
      Color color = kind == Road.Kind.HIGHWAY ? Lamps.SODIUM : fashion.main();
      return new Design(LampPost.Style.COLUMN, rule.height, color, rule.lux);
    }
    Color color = districts.sideColor(x, z);
    return fashion.lanterns()
        ? new Design(LampPost.Style.LANTERN, LANTERN_HEIGHT, color, 1.25 * rule.lux)
        : new Design(LampPost.Style.COLUMN, rule.height, color, rule.lux);
  }
}

package fulmar.assets.roads.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.roads.Road;
import fulmar.assets.roads.internal.RoadRecipe.Call;
import fulmar.assets.roads.internal.RoadRecipe.Near;
import fulmar.assets.roads.internal.RoadRecipe.Route;
import fulmar.assets.roads.internal.RoadRecipe.Span;
import fulmar.assets.roads.internal.RoadRecipe.Waypoint;
import fulmar.assets.terrain.UnfitWorldException;
import fulmar.assets.terrain.Yard;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lays one island's roads one after another, each meeting those before it at junctions. */
final class RoadBuilder {
  /** A road that starts or ends within this many metres of another branches from it. */
  private static final double SNAP = 300;

  /** A road that passes within this many metres of a stop serves it. */
  private static final double PASSING = 30;

  /** How many metres along a road a junction may be moved to find a good site. */
  private static final double SLIDE = 1300;

  // What each metre of that costs. Roads are drawn to the very middle of a town.
  private static final double COUNTRY_PULL = 0.7;
  private static final double TOWN_PULL = 2.2;

  /** A link of fewer metres than this, between roads that already meet as near by, is left out. */
  private static final double NEEDLESS = 320;

  private final Country country;
  private final Web web;
  private final Map<Stop, Web.Node> reached = new HashMap<>();
  private final Map<Span, Integer> bridges = new HashMap<>();

  RoadBuilder(Country country) {
    this.country = country;
    web = new Web(country);
  }

  List<Line> lines() {
    return web.lines();
  }

  void bridge(Span span) {
    bridges.computeIfAbsent(span, _ -> web.add(Crossing.lay(span, country)));
  }

  /** Lays a file's road, as one line from each stop or bridge to the next. */
  void follow(Route route) {
    List<Waypoint> through = route.through();
    Waypoint behind = through.get(1);
    Waypoint origin = through.getFirst();
    List<Step> starts = starts(terminus(origin, behind, false), route.kind());
    for (int i = 1; i < through.size(); i++) {
      Waypoint next = through.get(i);
      behind = through.get(i - 1);
      boolean passing = next instanceof Near && i < through.size() - 1;
      Terminus goal =
          passing ? Terminus.Open.near(next.x(), next.z()) : terminus(next, behind, false);
      Step last = Search.route(starts, goal, route.kind(), country, web);
      if (last == null) {
        throw new UnfitWorldException(
            "%s finds no way from its place %d to its place %d. Move them to gentler ground, add a point or a [[bridge]] between them, or choose a kind that climbs more steeply."
                .formatted(route.name(), i, i + 1));
      } else if (passing) {
        starts = Starts.behind(last);
      } else {
        lay(last, route.kind(), origin, next);
        origin = next;
        starts = starts(terminus(next, behind, true), route.kind());
      }
    }
  }

  boolean serves(Stop stop) {
    return nodeAt(stop) != null;
  }

  /** Joins a stop to the roads that lead to another, and returns whether that could be done. */
  boolean join(Stop stop, Stop hub, Road.Kind kind) {
    Web.Node own = nodeAt(stop);
    Web.Node other = nodeAt(hub);
    if (own != null && other != null && web.component(own.line()) == web.component(other.line())) {
      return true;
    }
    Terminus from =
        own == null
            ? Terminus.Open.at(stop)
            : Terminus.Joints.connectedTo(own.line(), web, country);
    Terminus to =
        other == null
            ? Terminus.Open.at(hub)
            : Terminus.Joints.connectedTo(other.line(), web, country);
    Step last = Search.route(starts(from, kind), to, kind, country, web);
    if (last != null) {
      lay(last, kind, new Call(stop), new Call(hub));
      return true;
    }
    // A stop can be too near to a road for a junction to fit, and then that road serves it.
    Web.Node passing = web.nearestNode(stop.x(), stop.z(), Terminus.Open.at(stop).reach());
    return passing != null
        && other != null
        && web.component(passing.line()) == web.component(other.line());
  }

  /** Leads the road at a gate into the yard behind it. */
  void drive(Stop gate, List<Yard> yards) {
    Web.Node node = nodeAt(gate);
    if (node != null) {
      Drives.lay(node, yards, web, country);
    }
  }

  private List<Step> starts(Terminus terminus, Road.Kind kind) {
    return Starts.at(terminus, kind, country, web);
  }

  /** Of a bridge, returns the end nearer to {@code neighbour}, or if {@code across} the other. */
  private Terminus terminus(Waypoint waypoint, Waypoint neighbour, boolean across) {
    return switch (waypoint) {
      case Near near -> {
        // A short road must not take the one that it has just left for the one that it is to meet.
        double halfway = Curves.length(near.x() - neighbour.x(), near.z() - neighbour.z()) / 2;
        Web.Node node = web.nearestNode(near.x(), near.z(), Math.min(SNAP, halfway + Web.REACH));
        yield node == null ? Terminus.Open.end(near.x(), near.z()) : around(node, COUNTRY_PULL);
      }
      case Call(Stop stop) -> {
        Web.Node node = nodeAt(stop);
        yield node == null
            ? Terminus.Open.at(stop)
            : around(node, stop.radius() > 0 ? TOWN_PULL : COUNTRY_PULL);
      }
      case Span span -> {
        int index = Objects.requireNonNull(bridges.get(span));
        Line line = web.line(index);
        boolean first =
            line.distance(0, neighbour.x(), neighbour.z())
                < line.distance(line.pieces(), neighbour.x(), neighbour.z());
        yield around(new Web.Node(index, first != across ? 0 : line.pieces()), COUNTRY_PULL);
      }
    };
  }

  private Terminus around(Web.Node node, double pull) {
    return Terminus.Joints.around(node, SLIDE, pull, web, country);
  }

  private Web.@Nullable Node nodeAt(Stop stop) {
    Web.Node node = reached.get(stop);
    return node != null ? node : web.nearestNode(stop.x(), stop.z(), PASSING);
  }

  private void lay(Step last, Road.Kind kind, Waypoint from, Waypoint to) {
    List<Step> way = last.way();
    Web.Node start = way.getFirst().joint();
    if (start != null
        && way.size() * Step.LENGTH < NEEDLESS
        && Terminus.Joints.around(start, NEEDLESS, 0, web, country)
            .costs()
            .containsKey(last.joint())) {
      return;
    }
    Line line = Alignment.of(way, kind, country, web);
    new Profile(line, country.heights, country.reserve).fitRoad(web);
    int index = web.add(line);
    note(way.getFirst(), new Web.Node(index, 0), from);
    note(last, new Web.Node(index, line.pieces()), to);
  }

  private void note(Step end, Web.Node node, Waypoint waypoint) {
    Web.Node joint = end.joint();
    if (joint != null) {
      web.join(joint, node);
    } else if (waypoint instanceof Call(Stop stop)) {
      reached.put(stop, node);
    }
  }
}

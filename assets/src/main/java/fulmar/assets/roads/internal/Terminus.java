package fulmar.assets.roads.internal;

import fulmar.assets.plots.internal.Stop;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;

/** Where a search may start or finish. Costs are in metres of level road. */
sealed interface Terminus {
  /**
   * Open ground.
   *
   * @param reach the metres from the point within which a road may stop short
   * @param pull what it costs for each metre by which it does
   * @param exact whether a road should run to the very point if it can
   */
  record Open(double x, double z, double reach, double pull, boolean exact) implements Terminus {
    /** A place's gate or centre. */
    static Open at(Stop stop) {
      return new Open(stop.x(), stop.z(), 90, 14, true);
    }

    /** A point that only guides a road. It may be in the sea or on a crag under another seed. */
    static Open near(double x, double z) {
      return new Open(x, z, 280, 3, false);
    }

    /** The last point of a road that leads to no stop. */
    static Open end(double x, double z) {
      return new Open(x, z, 280, 25, false);
    }

    /** Returns the cost of stopping so many metres from the point. */
    double shortfall(double distance) {
      return pull * (exact ? distance : Math.max(distance - 50, 0));
    }
  }

  /** Roads already laid, with the cost of a junction at each node that may have one. */
  record Joints(SequencedMap<Web.Node, Double> costs) implements Terminus {
    /** Nodes this near to a bridge have no room for a junction. */
    private static final int ABUTMENT = 4;

    /** What a metre of cutting or embankment at a junction costs. */
    private static final double EARTH = 12;

    /** Returns those within {@code reach} metres of a node by road, but not beyond a bridge. */
    static Joints around(Web.Node node, double reach, double pull, Web web, Country country) {
      var joints = new Joints(new LinkedHashMap<>());
      var seen = new HashSet<>(List.of(node));
      List<Web.Node> front = List.of(node);
      for (double along = 0; along < reach; along += Line.SPACING) {
        var next = new ArrayList<Web.Node>();
        for (Web.Node each : front) {
          joints.offer(each, pull * along, web.line(each.line()), country);
          for (Web.Node neighbour : web.neighbours(each)) {
            if (!web.line(neighbour.line()).aloft(neighbour.index()) && seen.add(neighbour)) {
              next.add(neighbour);
            }
          }
        }
        front = next;
      }
      return joints;
    }

    /** Returns those on all roads that are connected to one. */
    static Joints connectedTo(int other, Web web, Country country) {
      var joints = new Joints(new LinkedHashMap<>());
      for (int index = 0; index < web.lines().size(); index++) {
        if (web.component(index) == web.component(other)) {
          for (int i = 0; i < web.line(index).size(); i++) {
            joints.offer(new Web.Node(index, i), 0, web.line(index), country);
          }
        }
      }
      return joints;
    }

    private void offer(Web.Node node, double cost, Line line, Country country) {
      int at = node.index();
      if (!line.isEnd(at)) {
        for (int i = Math.max(at - ABUTMENT, 0); i < Math.min(at + ABUTMENT, line.size()); i++) {
          if (line.bridged[i]) {
            return;
          }
        }
      }
      double earth = Math.abs(line.y[at] - country.ground.linear(line.x[at], line.z[at]));
      costs.put(node, cost + EARTH * earth);
    }
  }
}

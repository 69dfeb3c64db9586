package fulmar.systems.traffic;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Stand;
import fulmar.assets.terrain.Pavement;
import fulmar.systems.flight.internal.Trig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2d;

/** An airport's painted centre lines, joined wherever an aircraft can roll from one to the next. */
final class TaxiMap {
  // The metres and radians within which two lines meet.
  private static final double NEAR = 3.5;
  private static final double IN_LINE = 0.15;

  /** Radians between the points of an arc. */
  private static final double ARC_STEP = 0.2;

  // The multiples of its length that a way is worth on a runway, and where it is too narrow.
  private static final double ON_RUNWAY = 3;
  private static final double NARROW = 4;

  /** A taxiway suits a wing of this many times its width. */
  private static final double SPAN_PER_WIDTH = 2.9;

  /** A place where ways part, meet or end. */
  static final class Node {
    final int id;
    final Lane lane;
    final boolean onRunway;
    final double along;
    final double x;
    final double z;
    final List<Node> next = new ArrayList<>();
    final List<Node> previous = new ArrayList<>();

    private Node(int id, Lane lane, boolean onRunway, double along) {
      this.id = id;
      this.lane = lane;
      this.onRunway = onRunway;
      this.along = along;
      x = lane.xAt(along);
      z = lane.zAt(along);
    }
  }

  private record Reached(Node node, double cost) {}

  final List<Node> nodes = new ArrayList<>();

  private final List<Lane> lanes = new ArrayList<>();
  private final List<TreeMap<Double, Node>> stations = new ArrayList<>();
  private final int runwayLanes;
  private final List<Optional<Node>> stands = new ArrayList<>();

  TaxiMap(Airport airport) {
    airport.runways().forEach(runway -> add(Lane.of(runway.pavement())));
    runwayLanes = lanes.size();
    for (Pavement piece : airport.taxiways()) {
      if (piece.use() == Pavement.Use.TAXIWAY) {
        add(Lane.of(piece));
      }
    }
    for (int i = runwayLanes; i < lanes.size(); i++) {
      Node start = node(i, 0);
      Node end = node(i, lanes.get(i).length());
      meeting(start.x, start.z, start.lane.heading()).forEach(other -> link(other, start));
      meeting(end.x, end.z, end.lane.headingAt(end.along)).forEach(other -> link(end, other));
    }
    for (Stand stand : airport.stands()) {
      stands.add(meeting(stand.x(), stand.z(), stand.heading()).stream().findFirst());
    }
    for (TreeMap<Double, Node> line : stations) {
      List<Node> ordered = List.copyOf(line.values());
      for (int i = 1; i < ordered.size(); i++) {
        link(ordered.get(i - 1), ordered.get(i));
      }
    }
  }

  private void add(Lane lane) {
    for (Lane way : List.of(lane, lane.reversed())) {
      lanes.add(way);
      stations.add(new TreeMap<>());
    }
  }

  private Node node(int lane, double along) {
    Node node = stations.get(lane).get(along);
    if (node == null) {
      node = new Node(nodes.size(), lanes.get(lane), lane < runwayLanes, along);
      stations.get(lane).put(along, node);
      nodes.add(node);
    }
    return node;
  }

  /** Returns a node on each straight that passes a place, and on each arc that starts there. */
  private List<Node> meeting(double x, double z, double heading) {
    List<Node> found = new ArrayList<>();
    for (int i = 0; i < lanes.size(); i++) {
      Lane lane = lanes.get(i);
      double length = lane.curvature() == 0 ? lane.length() : 0;
      double along = lane.along(x, z);
      if (lane.aside(x, z) < NEAR
          && along > -NEAR
          && along < length + NEAR
          && Math.abs(Trig.wrap(heading - lane.heading())) < IN_LINE) {
        found.add(node(i, Math.clamp(along, 0, length)));
      }
    }
    return found;
  }

  private static void link(Node from, Node to) {
    if (from.id != to.id && !from.next.contains(to)) {
      from.next.add(to);
      to.previous.add(from);
    }
  }

  /** Returns where a stand lies on its lead-in line, if it has one. */
  Optional<Node> stand(int index) {
    return stands.get(index);
  }

  /** Returns each place on a taxiway to which a tug can push an aircraft from a stand, and how. */
  Map<Node, TaxiLine.Push> pushes(Node stand) {
    Map<Node, TaxiLine.Push> pushes = new LinkedHashMap<>();
    for (Node joint : stations.get(lanes.indexOf(stand.lane)).headMap(stand.along).values()) {
      for (Node end : joint.previous) {
        Lane arc = end.lane;
        if (arc.curvature() != 0 && end.along > 0) {
          var push = new TaxiLine.Push(arc, stand.along - joint.along);
          for (Node before : node(lanes.indexOf(arc), 0).previous) {
            pushes.put(before, push);
          }
        }
      }
    }
    return pushes;
  }

  /**
   * Returns the cheapest way from any start to any goal, or none. Costs are in metres, and infinite
   * where a node is no start or no goal.
   *
   * @param toll what passing a place off the runways costs
   */
  List<Node> search(
      ToDoubleFunction<Node> starting,
      ToDoubleFunction<Node> ending,
      double span,
      DoubleBinaryOperator toll) {
    var costs = new double[nodes.size()];
    var came = new int[nodes.size()];
    Arrays.fill(came, -1);
    var open =
        new PriorityQueue<>(
            Comparator.comparingDouble(Reached::cost).thenComparingInt(r -> r.node.id));
    for (Node node : nodes) {
      costs[node.id] = starting.applyAsDouble(node);
      if (Double.isFinite(costs[node.id])) {
        open.add(new Reached(node, costs[node.id]));
      }
    }
    int best = -1;
    double least = Double.POSITIVE_INFINITY;
    while (!open.isEmpty() && open.element().cost < least) {
      Reached here = open.remove();
      Node node = here.node;
      if (here.cost > costs[node.id]) {
        continue;
      }
      if (here.cost + ending.applyAsDouble(node) < least) {
        least = here.cost + ending.applyAsDouble(node);
        best = node.id;
      }
      for (Node next : node.next) {
        double cost = here.cost + price(node, next, span, toll);
        if (cost < costs[next.id]) {
          costs[next.id] = cost;
          came[next.id] = node.id;
          open.add(new Reached(next, cost));
        }
      }
    }
    List<Node> way = new ArrayList<>();
    for (int id = best; id >= 0; id = came[id]) {
      way.add(nodes.get(id));
    }
    return way.reversed();
  }

  private static double price(Node from, Node to, double span, DoubleBinaryOperator toll) {
    double metres = Vector2d.distance(from.x, from.z, to.x, to.z);
    if (to.onRunway) {
      return ON_RUNWAY * metres;
    }
    return metres * (to.lane.width() * SPAN_PER_WIDTH < span ? NARROW : 1)
        + toll.applyAsDouble(to.x, to.z);
  }

  /** Adds a way's points to a list. */
  static void trace(List<Node> way, List<Vector2d> points) {
    for (int i = 0; i < way.size(); i++) {
      Node node = way.get(i);
      Lane lane = node.lane;
      if (i > 0 && lane.equals(way.get(i - 1).lane)) {
        int steps = (int) Math.ceil(Math.abs(lane.curvature()) * lane.length() / ARC_STEP);
        for (int step = 1; step < steps; step++) {
          double along = lane.length() * step / steps;
          points.add(new Vector2d(lane.xAt(along), lane.zAt(along)));
        }
      }
      points.add(new Vector2d(node.x, node.z));
    }
  }
}

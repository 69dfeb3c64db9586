package fulmar.assets.cover.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.internal.Curves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;

/** A convex piece of land. Its corners run clockwise on the map. */
final class Parcel {
  /** A corner. */
  record Corner(double x, double z) {}

  /** A straight boundary, with its parcel on the right. */
  record Edge(Corner from, Corner to) {
    double length() {
      return Curves.length(to.x - from.x, to.z - from.z);
    }
  }

  /** The half of the plane where {@code east * x + south * z} is at least {@code least}. */
  record Side(double east, double south, double least) {
    double depth(double x, double z) {
      return east * x + south * z - least;
    }

    Side other() {
      return new Side(-east, -south, -least);
    }
  }

  /** Metres. A shorter edge has no direction that can be trusted. */
  private static final double SHORTEST = 1e-3;

  final List<Edge> edges = new ArrayList<>();
  private final List<Side> sides = new ArrayList<>();
  private final List<Corner> corners;

  private Parcel(List<Corner> corners) {
    this.corners = corners;
    for (int i = 0; i < corners.size(); i++) {
      var edge = new Edge(corners.get(i), corners.get((i + 1) % corners.size()));
      if (edge.length() > SHORTEST) {
        double east = (edge.from.z - edge.to.z) / edge.length();
        double south = (edge.to.x - edge.from.x) / edge.length();
        edges.add(edge);
        sides.add(new Side(east, south, east * edge.from.x + south * edge.from.z));
      }
    }
  }

  static Parcel square(double x, double z, double reach) {
    return new Parcel(
        List.of(
            new Corner(x - reach, z - reach),
            new Corner(x + reach, z - reach),
            new Corner(x + reach, z + reach),
            new Corner(x - reach, z + reach)));
  }

  /** Returns the part on one side of a line. */
  Parcel on(Side side) {
    var kept = new ArrayList<Corner>();
    for (Edge edge : edges) {
      if (side.depth(edge.from.x, edge.from.z) >= 0) {
        kept.add(edge.from);
      }
      crossing(edge, side).ifPresent(kept::add);
    }
    return new Parcel(kept);
  }

  /** Returns the part of a line that lies within. The line must pass through. */
  Edge chord(Side side) {
    List<Corner> ends = edges.stream().flatMap(edge -> crossing(edge, side).stream()).toList();
    return new Edge(ends.getFirst(), ends.getLast());
  }

  private static Optional<Corner> crossing(Edge edge, Side side) {
    double from = side.depth(edge.from.x, edge.from.z);
    double to = side.depth(edge.to.x, edge.to.z);
    double share = from / (from - to);
    return (from >= 0) == (to >= 0)
        ? Optional.empty()
        : Optional.of(
            new Corner(mix(edge.from.x, edge.to.x, share), mix(edge.from.z, edge.to.z, share)));
  }

  /** Returns the metres from a point to the nearest edge: negative outside. */
  double depth(double x, double z) {
    double depth = Double.POSITIVE_INFINITY;
    for (Side side : sides) {
      depth = Math.min(depth, side.depth(x, z));
    }
    return depth;
  }

  /** Returns how far it starts and ends along a unit vector. */
  DoubleSummaryStatistics extent(double east, double south) {
    return corners.stream().mapToDouble(each -> east * each.x + south * each.z).summaryStatistics();
  }

  double area() {
    double twice = 0;
    for (Edge edge : edges) {
      twice += edge.from.x * edge.to.z - edge.to.x * edge.from.z;
    }
    return twice / 2;
  }

  /** Returns the heading of its longest edge, as a share of half a turn from 0 to 1. */
  double grain() {
    Edge longest = Collections.max(edges, Comparator.comparingDouble(Edge::length));
    double halves =
        StrictMath.atan2(longest.to.x - longest.from.x, longest.from.z - longest.to.z) / Math.PI;
    return halves - Math.floor(halves);
  }
}

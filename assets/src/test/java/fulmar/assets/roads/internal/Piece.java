package fulmar.assets.roads.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Polyline;
import fulmar.assets.roads.Road;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One straight piece of a finished road, for tests to measure. */
public record Piece(Road road, Road.Node from, Road.Node to) {
  public static List<Piece> of(List<Road> roads) {
    var pieces = new ArrayList<Piece>();
    for (Road road : roads) {
      for (int i = 1; i < road.nodes().size(); i++) {
        pieces.add(new Piece(road, road.nodes().get(i - 1), road.nodes().get(i)));
      }
    }
    return pieces;
  }

  /** Returns the roads that can be driven to from any that passes within so many metres. */
  public static List<Road> reachable(List<Road> roads, double x, double z, double within) {
    var reached =
        new ArrayList<>(
            roads.stream()
                .filter(road -> distance(List.of(road), x, z) < within)
                .limit(1)
                .toList());
    var left = new ArrayList<>(roads);
    left.removeAll(reached);
    for (int i = 0; i < reached.size(); i++) {
      List<Piece> pieces = of(List.of(reached.get(i)));
      for (var each = left.iterator(); each.hasNext(); ) {
        Road other = each.next();
        if (endsOn(other, pieces) || endsOn(reached.get(i), of(List.of(other)))) {
          reached.add(other);
          each.remove();
        }
      }
    }
    return reached;
  }

  private static boolean endsOn(Road road, List<Piece> pieces) {
    return Stream.of(road.nodes().getFirst(), road.nodes().getLast())
        .anyMatch(end -> pieces.stream().anyMatch(piece -> piece.distance(end.x(), end.z()) < 1));
  }

  public static double distance(List<Road> roads, double x, double z) {
    return of(roads).stream().mapToDouble(piece -> piece.distance(x, z)).min().orElse(1e9);
  }

  public double distance(double x, double z) {
    double t = Polyline.share(x - from.x(), z - from.z(), to.x() - from.x(), to.z() - from.z());
    return Curves.length(x - x(t, 0), z - z(t, 0));
  }

  public boolean bridged() {
    return from.bridged();
  }

  public double length() {
    return Curves.length(to.x() - from.x(), to.z() - from.z());
  }

  public double gradient() {
    return Math.abs(to.y() - from.y()) / length();
  }

  /** Returns the east position at a share of its length, and so many metres to its right. */
  public double x(double share, double across) {
    return mix(from.x(), to.x(), share) - across * (to.z() - from.z()) / length();
  }

  public double z(double share, double across) {
    return mix(from.z(), to.z(), share) + across * (to.x() - from.x()) / length();
  }

  public double y(double share) {
    return mix(from.y(), to.y(), share);
  }

  @Override
  public String toString() {
    return road.kind() + " from " + from + " to " + to;
  }
}

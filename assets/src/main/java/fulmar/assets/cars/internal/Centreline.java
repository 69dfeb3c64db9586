package fulmar.assets.cars.internal;

import fulmar.assets.roads.Road;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2d;

/** A road, by the metres along it. */
final class Centreline {
  /** Metres by which a bridge's deck lies above its road's line. */
  private static final double DECK = 0.08;

  /** Metres to each side over which a direction is taken, which rounds the road's corners. */
  private static final double REACH = 4;

  final Road.Kind kind;
  final List<Road.Node> nodes;
  final double[] stations;

  Centreline(Road road) {
    kind = road.kind();
    nodes = road.nodes();
    stations = new double[nodes.size()];
    for (int i = 1; i < stations.length; i++) {
      stations[i] = stations[i - 1] + node(i).distance(node(i - 1));
    }
  }

  double length() {
    return stations[stations.length - 1];
  }

  Vector2d node(int index) {
    return new Vector2d(nodes.get(index).x(), nodes.get(index).z());
  }

  Vector2d at(double along) {
    int i = piece(along);
    return node(i).lerp(node(i + 1), share(i, along));
  }

  Vector2d direction(double along) {
    return at(along + REACH).sub(at(along - REACH)).normalize();
  }

  /** Returns the height of a bridge's deck, or minus infinity on the ground. */
  double deck(double along) {
    int i = piece(along);
    Road.Node from = nodes.get(i);
    return from.bridged()
        ? from.y() + share(i, along) * (nodes.get(i + 1).y() - from.y()) + DECK
        : Double.NEGATIVE_INFINITY;
  }

  private int piece(double along) {
    int found = Arrays.binarySearch(stations, along);
    return Math.clamp(found < 0 ? -found - 2 : found, 0, stations.length - 2);
  }

  private double share(int piece, double along) {
    double span = stations[piece + 1] - stations[piece];
    return span > 0 ? Math.clamp((along - stations[piece]) / span, 0, 1) : 0;
  }
}

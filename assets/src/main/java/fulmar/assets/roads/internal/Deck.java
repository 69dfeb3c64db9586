package fulmar.assets.roads.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.internal.Curves;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoublePredicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * A bridge's axes. A place on it is given in metres along the road, to its right and above its
 * surface, and comes back in the model's axes: those of the world, from the ground under its
 * middle.
 */
final class Deck {
  /** The deck lies this far above the road's line, so that the ground never shows through it. */
  private static final double LIFT = 0.08;

  /** The metres between the road's edge and a parapet's outer face. */
  private static final double FOOTWAY = 1.1;

  private static final double PROBE = 2;

  /** A stretch of the deck, in metres along it. */
  record Reach(double from, double to) {
    double length() {
      return to - from;
    }

    double at(double share) {
      return mix(from, to, share);
    }
  }

  private final Road road;
  private final Terrain terrain;
  private final double[] stations;
  private final Vector3d origin;

  Deck(Road road, Terrain terrain) {
    this.road = road;
    this.terrain = terrain;
    List<Road.Node> nodes = road.nodes();
    stations = new double[nodes.size()];
    for (int i = 1; i < stations.length; i++) {
      Road.Node from = nodes.get(i - 1);
      stations[i] =
          stations[i - 1] + Curves.length(nodes.get(i).x() - from.x(), nodes.get(i).z() - from.z());
    }
    origin = centre(length() / 2);
    origin.y = terrain.height(origin.x, origin.z);
  }

  Road.Kind kind() {
    return road.kind();
  }

  Vector3dc origin() {
    return origin;
  }

  double length() {
    return stations[stations.length - 1];
  }

  /** Returns the metres from the centreline to a parapet's outer face. */
  double halfWidth() {
    return road.kind().width() / 2 + FOOTWAY;
  }

  Vector3f at(double along, double across, double above) {
    Vector3d point = world(along, across).sub(origin);
    return new Vector3f((float) point.x, (float) (point.y + above + LIFT), (float) point.z);
  }

  /** Returns the height of the deck above the sea. */
  double height(double along) {
    return centre(along).y;
  }

  /** Returns the height of the ground or the sea bed above the sea. */
  double ground(double along, double across) {
    Vector3d point = world(along, across);
    return terrain.height(point.x, point.z);
  }

  /** Returns the metres from the deck down to the ground or the water. */
  double depth(double along) {
    return height(along) - Math.max(ground(along, 0), 0);
  }

  double greatestDepth() {
    double depth = 0;
    for (double along = 0; along < length(); along += PROBE) {
      depth = Math.max(depth, depth(along));
    }
    return depth;
  }

  /**
   * Returns how far above the deck, so a negative number, a pier must start to be buried all round.
   */
  double footing(double along, double halfLength, double halfWidth) {
    double lowest = ground(along, 0);
    for (int corner = 0; corner < 4; corner++) {
      lowest =
          Math.min(
              lowest,
              ground(
                  along + (corner < 2 ? halfLength : -halfLength),
                  corner % 2 == 0 ? halfWidth : -halfWidth));
    }
    // Distant terrain is drawn coarser, and may sink away from a pier that only just reaches it.
    return Math.min(lowest - height(along), 0) - 5;
  }

  /** Returns the longest stretch all of which passes a test. */
  Reach longest(DoublePredicate test) {
    var longest = new Reach(0, 0);
    double from = 0;
    for (double along = 0; along <= length(); along += PROBE) {
      if (!test.test(along)) {
        from = along;
      } else if (along - from > longest.length()) {
        longest = new Reach(from, along);
      }
    }
    return longest;
  }

  private Vector3d world(double along, double across) {
    Vector3d ahead = centre(along + 4).sub(centre(along - 4));
    double scale = across / Curves.length(ahead.x, ahead.z);
    return centre(along).add(-ahead.z * scale, 0, ahead.x * scale);
  }

  /** Runs straight on beyond the ends. */
  private Vector3d centre(double along) {
    int found = Arrays.binarySearch(stations, along);
    int piece = Math.clamp(found < 0 ? -found - 2 : found, 0, stations.length - 2);
    Road.Node from = road.nodes().get(piece);
    Road.Node to = road.nodes().get(piece + 1);
    double t = (along - stations[piece]) / (stations[piece + 1] - stations[piece]);
    return new Vector3d(
        mix(from.x(), to.x(), t), mix(from.y(), to.y(), t), mix(from.z(), to.z(), t));
  }
}

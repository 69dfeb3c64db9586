package fulmar.assets.roads.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Polyline;
import fulmar.assets.roads.Road;
import java.util.ArrayList;

/** A road while it is being made: nodes about {@link #SPACING} apart, whose heights may change. */
final class Line {
  static final double SPACING = 5;

  /** The metres by which a finished road's pieces may stray from the nodes that they leave out. */
  private static final double TOLERANCE = 0.1;

  private static final double LONGEST_PIECE = 24;

  final Road.Kind kind;
  final double[] x;
  final double[] y;
  final double[] z;

  /** Whether the piece from each node to the next is on a bridge. */
  final boolean[] bridged;

  Line(Road.Kind kind, int nodes) {
    this.kind = kind;
    x = new double[nodes];
    y = new double[nodes];
    z = new double[nodes];
    bridged = new boolean[nodes];
  }

  int size() {
    return x.length;
  }

  int pieces() {
    return x.length - 1;
  }

  /** Returns the length of a piece on the map. */
  double run(int piece) {
    return distance(piece, x[piece + 1], z[piece + 1]);
  }

  double distance(int node, double toX, double toZ) {
    return Curves.length(toX - x[node], toZ - z[node]);
  }

  /** Returns the share of a piece at which it passes nearest to a point. */
  double share(int piece, double toX, double toZ) {
    return Polyline.share(
        toX - x[piece], toZ - z[piece], x[piece + 1] - x[piece], z[piece + 1] - z[piece]);
  }

  boolean isEnd(int node) {
    return node == 0 || node == pieces();
  }

  /** Returns whether a node has a bridge on both sides, and so does not lie on the ground. */
  boolean aloft(int node) {
    return node > 0 && bridged[node] && bridged[node - 1];
  }

  /** Leaves a little to spare, since a finished piece is a chord and so slightly shorter. */
  boolean tooSteep(int piece) {
    return Math.abs(y[piece + 1] - y[piece]) > 0.985 * kind.steepest() * run(piece);
  }

  /** Returns the nodes from one up to and including another. */
  Line part(int first, int last) {
    var part = new Line(kind, last - first + 1);
    System.arraycopy(x, first, part.x, 0, part.size());
    System.arraycopy(y, first, part.y, 0, part.size());
    System.arraycopy(z, first, part.z, 0, part.size());
    System.arraycopy(bridged, first, part.bridged, 0, part.pieces());
    return part;
  }

  /** Returns the finished road, which has only the nodes that its shape needs. */
  Road road() {
    var nodes = new ArrayList<Road.Node>();
    for (int from = 0; from < pieces(); ) {
      nodes.add(new Road.Node(x[from], y[from], z[from], bridged[from]));
      int to = from + 1;
      while (to < pieces() && bridged[to] == bridged[from] && straight(from, to + 1)) {
        to++;
      }
      from = to;
    }
    nodes.add(new Road.Node(x[pieces()], y[pieces()], z[pieces()], false));
    return new Road(kind, nodes);
  }

  private boolean straight(int from, int to) {
    double runX = x[to] - x[from];
    double runZ = z[to] - z[from];
    for (int i = from + 1; i < to; i++) {
      double t = Polyline.share(x[i] - x[from], z[i] - z[from], runX, runZ);
      if (distance(i, x[from] + t * runX, z[from] + t * runZ) > TOLERANCE
          || Math.abs(Curves.mix(y[from], y[to], t) - y[i]) > TOLERANCE) {
        return false;
      }
    }
    return Curves.length(runX, runZ) <= LONGEST_PIECE;
  }
}

package fulmar.assets.roads;

import fulmar.assets.internal.Curves;
import java.util.List;

/**
 * A road or a street, as short straight pieces.
 *
 * @param nodes the points of its centreline, at least two
 */
public record Road(Kind kind, List<Node> nodes) {
  /** What sort of road one is. */
  public enum Kind {
    HIGHWAY(11, 11, 0.09),
    ROAD(7.5, 7.5, 0.12),
    LANE(5, 5, 0.15),
    /** Unsealed. */
    TRACK(4, 4, 0.2),
    /** A town's main street, with pavements. */
    AVENUE(16, 11, 0.12),
    /** A town's side street, with pavements. */
    STREET(10, 6.4, 0.16);

    private final double width;
    private final double carriageway;
    private final double steepest;

    Kind(double width, double carriageway, double steepest) {
      this.width = width;
      this.carriageway = carriageway;
      this.steepest = steepest;
    }

    /** Returns the metres from kerb to kerb, which is all of its width if it has no pavements. */
    public double carriageway() {
      return carriageway;
    }

    /** Returns the metres from edge to edge, with any pavements. */
    public double width() {
      return width;
    }

    /** Returns the steepest gradient that it may have, as rise over run. */
    public double steepest() {
      return steepest;
    }
  }

  /**
   * A point of a centreline.
   *
   * @param y the height of the road's surface
   * @param bridged whether the piece from here to the next node is on a bridge
   */
  public record Node(double x, double y, double z, boolean bridged) {}

  /** Copies the list. */
  public Road {
    nodes = List.copyOf(nodes);
  }

  /** Returns its length on the map, in metres. */
  public double length() {
    double length = 0;
    for (int i = 1; i < nodes.size(); i++) {
      length +=
          Curves.length(nodes.get(i).x - nodes.get(i - 1).x, nodes.get(i).z - nodes.get(i - 1).z);
    }
    return length;
  }
}

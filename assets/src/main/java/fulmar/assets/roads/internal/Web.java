package fulmar.assets.roads.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The lines laid so far on one island: which is nearest to a point, and which are connected. */
final class Web {
  /** A line is found from up to this many metres away. */
  static final double REACH = 72;

  /** Lines whose centres come this near have a junction. */
  private static final double TOUCH = 3;

  /** A node of a line, by their indices. */
  record Node(int line, int index) {}

  /** Where a line passes nearest to a point. It is filled again and again, to save allocation. */
  static final class Foot {
    int line;
    int index;
    double distance;
    double y;

    // The unit vector from the line to the point.
    double east;
    double south;

    boolean bridged;

    /** Whether the point lies beyond an end of the line. */
    boolean beyond;
  }

  private final Country country;
  private final List<Line> lines = new ArrayList<>();
  private final List<Integer> parents = new ArrayList<>();
  private final Map<Node, List<Node>> junctions = new HashMap<>();
  private final @Nullable Node[] nearest;

  Web(Country country) {
    this.country = country;
    nearest = new Node[country.toll.length];
  }

  List<Line> lines() {
    return lines;
  }

  Line line(int index) {
    return lines.get(index);
  }

  /** Adds a line, and returns its index. */
  int add(Line line) {
    int added = lines.size();
    parents.add(added);
    var foot = new Foot();
    for (int i = 0; i < line.size(); i++) {
      if (find(line.x[i], line.z[i], foot) && foot.distance < TOUCH) {
        join(new Node(foot.line, foot.index), new Node(added, i));
      }
    }
    lines.add(line);
    for (int i = 0; i < line.size(); i++) {
      mark(new Node(added, i), line.x[i], line.z[i]);
    }
    return added;
  }

  /** Notes that two lines meet. */
  void join(Node node, Node other) {
    parents.set(component(other.line), component(node.line));
    junctions.computeIfAbsent(node, _ -> new ArrayList<>()).add(other);
    junctions.computeIfAbsent(other, _ -> new ArrayList<>()).add(node);
  }

  /** Returns the nodes that a driver can reach next from one. */
  List<Node> neighbours(Node node) {
    var neighbours = new ArrayList<>(junctions.getOrDefault(node, List.of()));
    if (node.index > 0) {
      neighbours.add(new Node(node.line, node.index - 1));
    }
    if (node.index < lines.get(node.line).pieces()) {
      neighbours.add(new Node(node.line, node.index + 1));
    }
    return neighbours;
  }

  /** Returns whether a line passes within about {@link #REACH} of one of the country's samples. */
  boolean passes(int sample) {
    return nearest[sample] != null;
  }

  private void mark(Node node, double x, double z) {
    Field grid = country.ground;
    int from = country.at(x - REACH, z - REACH);
    int to = country.at(x + REACH, z + REACH);
    for (int row = from / grid.side; row <= to / grid.side; row++) {
      for (int column = from % grid.side; column <= to % grid.side; column++) {
        Node old = nearest[row * grid.side + column];
        if (old == null
            || distance(node, grid.x(column), grid.z(row))
                < distance(old, grid.x(column), grid.z(row))) {
          nearest[row * grid.side + column] = node;
        }
      }
    }
  }

  double distance(Node node, double x, double z) {
    return lines.get(node.line).distance(node.index, x, z);
  }

  /** Returns a number that all connected lines share. */
  int component(int line) {
    int root = line;
    while (parents.get(root) != root) {
      root = parents.get(root);
    }
    return root;
  }

  /** Finds the nearest line, and returns whether it is within {@link #REACH}. */
  boolean find(double x, double z, Foot foot) {
    Node node = nearest[country.at(x, z)];
    if (node == null) {
      return false;
    }
    Line line = lines.get(node.line);
    int piece = Math.min(node.index, line.pieces() - 1);
    double t = line.share(piece, x, z);
    while (t == 0 && piece > 0) {
      t = line.share(--piece, x, z);
    }
    while (t == 1 && piece < line.pieces() - 1) {
      t = line.share(++piece, x, z);
    }
    double east = x - mix(line.x[piece], line.x[piece + 1], t);
    double south = z - mix(line.z[piece], line.z[piece + 1], t);
    foot.line = node.line;
    foot.index = t < 0.5 ? piece : piece + 1;
    foot.distance = Curves.length(east, south);
    foot.east = east / (foot.distance + 1e-9);
    foot.south = south / (foot.distance + 1e-9);
    foot.y = mix(line.y[piece], line.y[piece + 1], t);
    foot.bridged = line.bridged[piece];
    foot.beyond = (t == 0 || t == 1) && line.isEnd(foot.index);
    return foot.distance < REACH;
  }

  /** Returns the nearest node that is off any bridge and within so many metres. */
  @Nullable Node nearestNode(double x, double z, double within) {
    Node found = null;
    double least = within;
    for (int line = 0; line < lines.size(); line++) {
      Line each = lines.get(line);
      for (int i = 0; i < each.size(); i++) {
        if (!each.aloft(i) && each.distance(i, x, z) < least) {
          least = each.distance(i, x, z);
          found = new Node(line, i);
        }
      }
    }
    return found;
  }
}

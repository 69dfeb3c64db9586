package fulmar.assets.towns.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.internal.Curves;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.roads.Road;
import java.util.Arrays;
import java.util.List;

/** A road, measured along its length, so that streets can leave it and lots can line it. */
final class Frontage {
  /** Metres each way over which its direction is averaged. */
  private static final double SMOOTHING = 5;

  /** A point of the centreline, and the unit vector along it. */
  record Spot(double x, double y, double z, double east, double south, boolean bridged) {
    double xAt(double right) {
      return x - right * south;
    }

    double zAt(double right) {
      return z + right * east;
    }
  }

  final Road road;
  private final double[] along;

  Frontage(Road road) {
    this.road = road;
    List<Road.Node> nodes = road.nodes();
    along = new double[nodes.size()];
    for (int i = 1; i < along.length; i++) {
      Road.Node from = nodes.get(i - 1);
      along[i] =
          along[i - 1] + Curves.length(nodes.get(i).x() - from.x(), nodes.get(i).z() - from.z());
    }
  }

  double length() {
    return along[along.length - 1];
  }

  /** Returns whether it is a through road or an avenue. */
  boolean isMain() {
    return road.kind() != Road.Kind.STREET && road.kind() != Road.Kind.TRACK;
  }

  Spot at(double metres) {
    Road.Node here = node(metres);
    Road.Node behind = node(metres - SMOOTHING);
    Road.Node ahead = node(metres + SMOOTHING);
    double east = ahead.x() - behind.x();
    double south = ahead.z() - behind.z();
    double run = Math.max(Curves.length(east, south), 1e-9);
    return new Spot(here.x(), here.y(), here.z(), east / run, south / run, here.bridged());
  }

  /**
   * Returns a lot that faces it.
   *
   * @param from metres along the road to where the lot starts
   * @param side 1 for the right, -1 for the left
   * @param setback metres from the road's edge
   */
  Footprint lot(double from, int side, double width, double depth, double setback) {
    double out = side * (road.kind().width() / 2 + setback);
    Spot first = at(from);
    Spot last = at(from + width);
    double east = last.xAt(out) - first.xAt(out);
    double south = last.zAt(out) - first.zAt(out);
    double run = Math.max(Curves.length(east, south), 1e-9);
    east /= run;
    south /= run;
    return new Footprint(
        first.xAt(out) + (east * width - side * south * depth) / 2,
        first.zAt(out) + (south * width + side * east * depth) / 2,
        side * south,
        -side * east,
        depth / 2,
        width / 2);
  }

  /** Returns the metres of centreline that a lot takes, which are fewer outside a bend. */
  double taken(double from, int side, double width, double setback) {
    double out = side * (road.kind().width() / 2 + setback);
    Spot first = at(from);
    Spot last = at(from + width);
    double run = Curves.length(last.xAt(out) - first.xAt(out), last.zAt(out) - first.zAt(out));
    return width * Math.clamp(width / Math.max(run, 1), 0.7, 1.4);
  }

  /** Beyond its ends, it runs straight on. */
  private Road.Node node(double metres) {
    int found = Arrays.binarySearch(along, metres);
    int i = Math.clamp(found < 0 ? -found - 2 : found, 0, along.length - 2);
    Road.Node from = road.nodes().get(i);
    Road.Node to = road.nodes().get(i + 1);
    double t = (metres - along[i]) / Math.max(along[i + 1] - along[i], 1e-9);
    return new Road.Node(
        mix(from.x(), to.x(), t),
        mix(from.y(), to.y(), t),
        mix(from.z(), to.z(), t),
        from.bridged());
  }
}

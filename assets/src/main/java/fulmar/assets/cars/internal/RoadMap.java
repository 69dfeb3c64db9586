package fulmar.assets.cars.internal;

import fulmar.assets.roads.Road;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector2d;

/** Finds the junctions of sealed roads, and cuts the roads into arms between them. */
final class RoadMap {
  private static final double CELL = 64;

  /** Metres within which two meetings are one junction. */
  private static final double SAME = 14;

  /** Metres beyond a road's edge within which another's end meets it. */
  private static final double GAP = 3;

  /** Metres: a dead end that is shorter gets no traffic, nor does a side street's of any length. */
  private static final double SHORTEST_DEAD_END = 120;

  private record Piece(int road, int index) {}

  private final List<Centreline> roads;
  private final List<TreeMap<Double, Junction>> cuts = new ArrayList<>();
  private final List<Junction> junctions = new ArrayList<>();
  private final Map<Long, List<Piece>> pieces = new LinkedHashMap<>();
  private final Map<Long, List<Junction>> placed = new HashMap<>();

  private RoadMap(List<Road> all) {
    roads =
        all.stream()
            .filter(road -> road.kind() != Road.Kind.TRACK && road.length() > SAME)
            .map(Centreline::new)
            .toList();
  }

  /** Returns every arm that is worth driving. */
  static List<Arm> arms(List<Road> roads) {
    var map = new RoadMap(roads);
    map.index();
    map.pieces.values().forEach(map::cross);
    for (int road = 0; road < map.roads.size(); road++) {
      map.end(road, 0);
      map.end(road, map.roads.get(road).length());
    }
    map.cut();
    map.junctions.forEach(RoadMap::prune);
    return map.junctions.stream().flatMap(junction -> junction.arms.stream()).toList();
  }

  private void index() {
    for (int road = 0; road < roads.size(); road++) {
      cuts.add(new TreeMap<>());
      Centreline line = roads.get(road);
      for (int i = 0; i + 1 < line.nodes.size(); i++) {
        for (long cell : cells(line.node(i), line.node(i + 1))) {
          pieces.computeIfAbsent(cell, _ -> new ArrayList<>()).add(new Piece(road, i));
        }
      }
    }
  }

  /** Returns the cells that come within {@link #SAME} of the box between two points. */
  private static List<Long> cells(Vector2d one, Vector2d other) {
    List<Long> cells = new ArrayList<>();
    for (long x = cell(Math.min(one.x, other.x) - SAME);
        x <= cell(Math.max(one.x, other.x) + SAME);
        x++) {
      for (long z = cell(Math.min(one.y, other.y) - SAME);
          z <= cell(Math.max(one.y, other.y) + SAME);
          z++) {
        cells.add(key(x, z));
      }
    }
    return cells;
  }

  private static long cell(double metres) {
    return (long) Math.floor(metres / CELL);
  }

  private static long key(long x, long z) {
    return x * 100_003 + z;
  }

  private void cross(List<Piece> near) {
    for (int i = 0; i < near.size(); i++) {
      for (int j = 0; j < i && near.get(j).road != near.get(i).road; j++) {
        cross(near.get(i), near.get(j));
      }
    }
  }

  private void cross(Piece one, Piece other) {
    Road.Node a = roads.get(one.road).nodes.get(one.index);
    Road.Node b = roads.get(one.road).nodes.get(one.index + 1);
    Road.Node c = roads.get(other.road).nodes.get(other.index);
    Road.Node d = roads.get(other.road).nodes.get(other.index + 1);
    double area = (b.x() - a.x()) * (d.z() - c.z()) - (b.z() - a.z()) * (d.x() - c.x());
    double onOne = ((c.x() - a.x()) * (d.z() - c.z()) - (c.z() - a.z()) * (d.x() - c.x())) / area;
    double onOther = ((c.x() - a.x()) * (b.z() - a.z()) - (c.z() - a.z()) * (b.x() - a.x())) / area;
    if (Math.abs(onOne - 0.5) < 0.5001 && Math.abs(onOther - 0.5) < 0.5001) {
      Junction junction = junction(roads.get(one.road).at(station(one, onOne)));
      cuts.get(one.road).put(station(one, onOne), junction);
      cuts.get(other.road).put(station(other, onOther), junction);
    }
  }

  private double station(Piece piece, double share) {
    double[] stations = roads.get(piece.road).stations;
    return stations[piece.index]
        + Math.clamp(share, 0, 1) * (stations[piece.index + 1] - stations[piece.index]);
  }

  private void end(int road, double along) {
    Vector2d end = roads.get(road).at(along);
    Junction junction = junction(end);
    cuts.get(road).put(along, junction);
    for (Piece piece : pieces.getOrDefault(key(cell(end.x), cell(end.y)), List.of())) {
      Centreline other = roads.get(piece.road);
      Vector2d start = other.node(piece.index);
      Vector2d run = other.node(piece.index + 1).sub(start);
      double station =
          station(
              piece, run.dot(end.sub(start, new Vector2d())) / Math.max(run.lengthSquared(), 1e-9));
      if (piece.road != road && other.at(station).distance(end) < other.kind.width() / 2 + GAP) {
        cuts.get(piece.road).put(station, junction);
      }
    }
  }

  private Junction junction(Vector2d place) {
    for (Junction near : placed.getOrDefault(key(cell(place.x), cell(place.y)), List.of())) {
      if (near.place.distance(place) < SAME) {
        return near;
      }
    }
    var junction = new Junction(place);
    junctions.add(junction);
    cells(place, place)
        .forEach(cell -> placed.computeIfAbsent(cell, _ -> new ArrayList<>()).add(junction));
    return junction;
  }

  /** A road may have been cut several times at one junction. The nearest cut to it counts. */
  private void cut() {
    for (int road = 0; road < roads.size(); road++) {
      Centreline line = roads.get(road);
      List<Map.Entry<Double, Junction>> kept = new ArrayList<>();
      for (Map.Entry<Double, Junction> cut : cuts.get(road).entrySet()) {
        Map.Entry<Double, Junction> last = kept.isEmpty() ? null : kept.getLast();
        Vector2d place = cut.getValue().place;
        if (last == null
            || !last.getValue().equals(cut.getValue())
            || cut.getKey() - last.getKey() > 4 * SAME) {
          kept.add(cut);
        } else if (line.at(cut.getKey()).distance(place) < line.at(last.getKey()).distance(place)) {
          kept.set(kept.size() - 1, cut);
        }
      }
      for (int i = 1; i < kept.size(); i++) {
        link(line, kept.get(i - 1), kept.get(i));
      }
    }
  }

  private static void link(
      Centreline line, Map.Entry<Double, Junction> start, Map.Entry<Double, Junction> end) {
    double length = end.getKey() - start.getKey();
    // Two roads that run together between the same junctions are one way.
    boolean doubled =
        start.getValue().arms.stream()
            .anyMatch(
                arm ->
                    arm.back.junction.equals(end.getValue())
                        && Math.abs(arm.length() - length) < SAME);
    if (length > GAP && !doubled) {
      Arm.join(line, start.getValue(), start.getKey(), end.getValue(), end.getKey());
    }
  }

  private static void prune(Junction junction) {
    for (Arm arm : List.copyOf(junction.arms)) {
      boolean slight = arm.road.kind == Road.Kind.STREET || arm.length() < SHORTEST_DEAD_END;
      if (slight && junction.arms.contains(arm) && junction.peers(arm).size() == 1) {
        junction.arms.remove(arm);
        arm.back.junction.arms.remove(arm.back);
        prune(arm.back.junction);
      }
    }
  }
}

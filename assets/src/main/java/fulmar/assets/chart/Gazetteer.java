package fulmar.assets.chart;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.chart.Feature.Kind;
import fulmar.assets.content.Id;
import fulmar.assets.internal.Curves;
import fulmar.assets.landmarks.Landmark;
import fulmar.assets.terrain.Island;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.towns.Town;
import fulmar.assets.world.Landscape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;

/** Lists all that a chart names or numbers. */
final class Gazetteer {
  // In metres.
  private static final double SEARCH_STEP = 64;
  private static final double SUMMITS_APART = 1500;
  private static final double SUMMIT_FOOT = 300;
  private static final double LEAST_RISE = 35;
  private static final double SOUNDINGS_APART = 820;
  private static final double SOUNDING_OFFSHORE = 180;
  private static final double SHALLOWEST_SOUNDING = 2;

  private final Terrain terrain;
  private final List<Feature> features = new ArrayList<>();

  private Gazetteer(Terrain terrain) {
    this.terrain = terrain;
  }

  /** Returns them in the order of their kinds. */
  static List<Feature> of(Landscape landscape) {
    var list = new Gazetteer(landscape.terrain());
    for (Island island : landscape.islands().values()) {
      list.name(
          Kind.ISLAND,
          "island.",
          island.id(),
          island.x(),
          island.z(),
          0,
          Math.sqrt(island.area() / Math.PI));
    }
    landscape.airports().values().forEach(list::airport);
    for (Town town : landscape.towns().values()) {
      Kind kind =
          switch (town.kind()) {
            case CITY -> Kind.CITY;
            case VILLAGE -> Kind.VILLAGE;
            default -> Kind.TOWN;
          };
      list.name(kind, "town.", town.id(), town.x(), town.z(), 0, town.radius());
    }
    for (Landmark sight : landscape.landmarks().values()) {
      list.name(Kind.LANDMARK, "landmark.", sight.id(), sight.x(), sight.z(), 0, 0);
    }
    list.summits();
    list.soundings();
    return list.features.stream().sorted(Comparator.comparing(Feature::kind)).toList();
  }

  private void name(
      Kind kind, String prefix, Id id, double x, double z, double heading, double radius) {
    features.add(new Feature(kind, prefix + id, id.name(), x, z, heading, radius));
  }

  private void number(Kind kind, String text, double x, double z, double heading) {
    features.add(new Feature(kind, "", text, x, z, heading, 0));
  }

  private void airport(Airport airport) {
    Runway main = airport.runways().getFirst();
    double half = main.length() / 2;
    double x = main.xAt(half, 0);
    double z = main.zAt(half, 0);
    if (airport.kind() != Airport.Kind.AIRPORT) {
      name(
          airport.kind() == Airport.Kind.DOCK ? Kind.DOCK : Kind.CARRIER,
          "airport.",
          airport.id(),
          x,
          z,
          main.heading(),
          0);
      return;
    }
    name(Kind.AIRPORT, "airport.", airport.id(), x, z, main.heading(), half);
    for (Runway runway : airport.runways()) {
      for (Runway end : List.of(runway, runway.reciprocal())) {
        number(
            Kind.RUNWAY_END,
            (end.number() < 10 ? "0" : "") + end.number(),
            end.x(),
            end.z(),
            end.heading());
      }
    }
  }

  /** The highest tops that stand well apart, and well above the ground around them. */
  private void summits() {
    List<Vector3d> tops = new ArrayList<>();
    int steps = (int) (terrain.cells() * Terrain.CELL / SEARCH_STEP);
    for (int i = 0; i < steps * steps; i++) {
      int row = i / steps;
      var top =
          new Vector3d(
              terrain.originX() + i % steps * SEARCH_STEP,
              0,
              terrain.originZ() + row * SEARCH_STEP);
      top.y = terrain.height(top.x, top.z);
      if (top.y > LEAST_RISE && !climb(top, SEARCH_STEP)) {
        for (double stride = SEARCH_STEP / 2; stride >= Terrain.CELL; ) {
          stride /= climb(top, stride) ? 1 : 2;
        }
        tops.add(top);
      }
    }
    tops.sort(Comparator.comparingDouble(top -> -top.y));
    List<Vector3d> kept = new ArrayList<>();
    for (Vector3d top : tops) {
      DoubleSummaryStatistics foot = around(top.x, top.z, SUMMIT_FOOT);
      if (foot.getMax() < top.y
          && foot.getAverage() < top.y - LEAST_RISE
          && kept.stream()
              .allMatch(other -> Curves.length(other.x - top.x, other.z - top.z) > SUMMITS_APART)) {
        kept.add(top);
        number(Kind.SUMMIT, Long.toString(Math.round(top.y / Relief.FOOT)), top.x, top.z, 0);
      }
    }
  }

  /** Moves to a higher neighbour, if there is one. */
  private boolean climb(Vector3d point, double stride) {
    for (int i = 0; i < 9; i++) {
      int south = i / 3 - 1;
      double x = point.x + (i % 3 - 1) * stride;
      double z = point.z + south * stride;
      if (terrain.height(x, z) > point.y) {
        point.set(x, terrain.height(x, z), z);
        return true;
      }
    }
    return false;
  }

  /** The level sea floor has nothing to tell. */
  private void soundings() {
    var random = new SplittableRandom(1);
    int steps = (int) (terrain.cells() * Terrain.CELL / SOUNDINGS_APART);
    for (int row = 0; row < steps; row++) {
      for (int column = 0; column < steps; column++) {
        double x =
            terrain.originX() + (column + row % 2 * 0.5 + random.nextDouble(0.5)) * SOUNDINGS_APART;
        double z = terrain.originZ() + (row + random.nextDouble(0.5)) * SOUNDINGS_APART;
        double depth = -terrain.height(x, z);
        if (depth > SHALLOWEST_SOUNDING
            && depth < -Terrain.SEA_FLOOR - SHALLOWEST_SOUNDING
            && around(x, z, SOUNDING_OFFSHORE).getMax() < 0) {
          number(Kind.SOUNDING, Long.toString(Math.round(depth)), x, z, 0);
        }
      }
    }
  }

  private DoubleSummaryStatistics around(double x, double z, double radius) {
    var heights = new DoubleSummaryStatistics();
    for (int i = 0; i < 12; i++) {
      double bearing = i * Math.TAU / 12;
      heights.accept(
          terrain.height(
              x + radius * StrictMath.sin(bearing), z + radius * StrictMath.cos(bearing)));
    }
    return heights;
  }
}

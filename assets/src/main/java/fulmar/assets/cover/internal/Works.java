package fulmar.assets.cover.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.Land;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.roads.Road;
import fulmar.assets.roads.internal.Roads;
import fulmar.assets.roads.internal.Survey;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.internal.Settlement;
import java.util.List;
import java.util.function.Supplier;

/** What people have put on the land, and how far it is from any point. */
final class Works {
  /** Metres of rough grass between a road and its hedge. */
  static final double VERGE = 3.5;

  /** Metres between a building and the nearest field. */
  private static final double GARDEN = 14;

  /** The share of the ground within 80 m that is roofed at a town's edge. */
  private static final double OUTSKIRTS = 0.07;

  /** Metres from paving beyond which a rough distance will do. */
  private static final double AIRFIELD = 420;

  /** The roads between places, without the towns' streets. */
  final List<Road> roads;

  final List<Stop> towns;
  private final Earthworks earthworks;
  private final Footprints ways;
  private final Footprints buildings;
  private final Field roofed;
  private final Field paving;

  Works(Survey survey, Settlement settlement, Workers workers) {
    Grid grid = settlement.heights().area;
    earthworks = survey.earthworks();
    roads = settlement.roads().stream().filter(Works::isRural).toList();
    towns = survey.claims().stops().stream().filter(s -> s.kind() == Stop.Kind.TOWN).toList();
    List<Footprint> standing = settlement.footprints();
    ways = new Footprints(grid, Layer.EDGE_METRES + VERGE);
    buildings = new Footprints(grid, Layer.EDGE_METRES + GARDEN);
    List<Supplier<Footprints>> indices =
        List.of(
            () ->
                ways.addAll(Roads.footprints(settlement.roads()))
                    .addAll(survey.claims().taken())
                    .addAll(footprints(survey.claims().yards()))
                    .addAll(footprints(settlement.yards())),
            () -> buildings.addAll(standing));
    workers.map(indices, Supplier::get);
    roofed = roofs(standing, grid).blurred(workers, 2);
    paving =
        new Field(grid, Lie.COARSE)
            .fill(
                workers,
                (x, z) ->
                    survey.land().shore().linear(x, z) > Land.OPEN_SEA
                        ? Math.min(earthworks.fromPaving(x, z), 2 * AIRFIELD)
                        : 0);
  }

  private static boolean isRural(Road road) {
    return road.kind() != Road.Kind.AVENUE && road.kind() != Road.Kind.STREET;
  }

  private static List<Footprint> footprints(List<Yard> yards) {
    return yards.stream().map(Footprint::of).toList();
  }

  private static Field roofs(List<Footprint> standing, Grid grid) {
    var roofs = new Field(grid, Lie.COARSE);
    for (Footprint each : standing) {
      int column =
          Math.clamp(Math.round((each.x() - grid.originX()) / roofs.spacing), 0, roofs.side - 1);
      int row =
          Math.clamp(Math.round((each.z() - grid.originZ()) / roofs.spacing), 0, roofs.side - 1);
      roofs.values[row * roofs.side + column] +=
          (float) (4 * each.halfLength() * each.halfWidth() / (roofs.spacing * roofs.spacing));
    }
    return roofs;
  }

  /** Returns the metres from a point on land to an airport's paving, up to several hundred. */
  double fromPaving(double x, double z) {
    double rough = paving.linear(x, z);
    return rough > AIRFIELD ? rough : earthworks.fromPaving(x, z);
  }

  /**
   * Returns {@link Layer#BUILT}. The denser a town, the wider the gaps that count as part of it.
   */
  double built(double x, double z, double ragged) {
    double density = roofed.linear(x, z);
    if (density < 1e-4) {
      return 0;
    }
    double reach = 16 + 30 * ramp(0.01, 0.12, density) + 8 * ragged;
    return ramp(reach + 8, reach - 8, buildings.distance(x, z))
        * mix(0.6, 1, ramp(0.14, 0.34, density));
  }

  /** Returns 1 within a town, its parks and gaps included, and 0 in the country. */
  double urban(double x, double z) {
    return ramp(0.2 * OUTSKIRTS, OUTSKIRTS, roofed.linear(x, z));
  }

  /** Returns about how many metres a point is clear of verges, yards, gardens and towns. */
  double clearance(double x, double z) {
    // A town's smooth outline keeps a field from being scalloped around each house.
    double outside = Layer.EDGE_METRES * (1 - roofed.linear(x, z) / OUTSKIRTS);
    if (outside < -Layer.EDGE_METRES) {
      return outside;
    }
    return Math.min(
        outside, Math.min(ways.distance(x, z) - VERGE, buildings.distance(x, z) - GARDEN));
  }
}

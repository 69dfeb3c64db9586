package fulmar.assets.roads.internal;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.roads.Road;
import fulmar.assets.roads.internal.RoadRecipe.Plan;
import fulmar.assets.roads.internal.RoadRecipe.Route;
import fulmar.assets.terrain.UnfitWorldException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Plans one island's roads: its bridges, its files' routes in order, and then any stop left out.
 */
final class Planner {
  /** A landmark higher than this many metres gets a track, not a lane. */
  private static final double UPLAND = 220;

  private final IslandRecipe island;
  private final Survey survey;
  private final List<Plan> plans;
  private final List<Stop> stops;

  Planner(IslandRecipe island, RoadRecipe recipe, Survey survey) {
    this.island = island;
    this.survey = survey;
    plans = recipe.plans().stream().filter(plan -> plan.island().equals(island.id())).toList();
    stops =
        survey.claims().stops().stream()
            .filter(stop -> stop.island().equals(island.id()))
            .sorted(Comparator.comparingDouble(stop -> -stop.radius()))
            .toList();
  }

  boolean hasWork() {
    return !plans.isEmpty() || stops.size() > 1;
  }

  /** Returns a measure of the work. */
  int waypoints() {
    return stops.size() + routes().mapToInt(route -> route.through().size()).sum();
  }

  private Stream<Route> routes() {
    return plans.stream().flatMap(plan -> plan.routes().stream());
  }

  /** Returns the lines. It does not change the heights. */
  List<Line> plan(Field heights, Reserve reserve, Workers workers) {
    var country = new Country(island, survey, heights, reserve, workers);
    var builder = new RoadBuilder(country);
    plans.forEach(plan -> plan.bridges().forEach(builder::bridge));
    routes().forEach(builder::follow);
    var left =
        new ArrayList<>(stops.stream().filter(stop -> landfall(stop, country) >= 0).toList());
    while (left.size() > 1) {
      Stop hub = left.stream().filter(builder::serves).findFirst().orElse(left.getFirst());
      BitSet region = country.reachable(landfall(hub, country), Country.BRIDGE_REACH);
      List<Stop> joining =
          left.stream().filter(stop -> region.get(landfall(stop, country))).toList();
      left.removeAll(joining);
      joining.stream()
          .filter(stop -> !stop.equals(hub))
          .forEach(stop -> join(stop, hub, builder, country));
    }
    stops.stream()
        .filter(stop -> stop.radius() == 0)
        .forEach(gate -> builder.drive(gate, survey.claims().yards()));
    return builder.lines();
  }

  private static int landfall(Stop stop, Country country) {
    return country.landfall(stop.x(), stop.z(), Terminus.Open.at(stop).reach() - Step.LENGTH);
  }

  /**
   * A stop across the water goes without a road if no bridge suits; one on the same land may not.
   */
  private static void join(Stop stop, Stop hub, RoadBuilder builder, Country country) {
    boolean high = country.heights.linear(stop.x(), stop.z()) > UPLAND;
    Road.Kind kind =
        stop.kind() != Stop.Kind.LANDMARK
            ? Road.Kind.ROAD
            : high ? Road.Kind.TRACK : Road.Kind.LANE;
    boolean joined =
        builder.join(stop, hub, kind)
            || (kind != Road.Kind.TRACK && builder.join(stop, hub, Road.Kind.TRACK));
    if (!joined && country.reachable(landfall(hub, country), 0).get(landfall(stop, country))) {
      throw new UnfitWorldException(
          "No road can reach the %s %s from %s. Move it, or its gate, to open ground that is not ringed by cliffs."
              .formatted(stop.kind().name().toLowerCase(Locale.ROOT), stop.id(), hub.id()));
    }
  }
}

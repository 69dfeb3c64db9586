package fulmar.assets.roads.internal;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Unpacker;
import fulmar.assets.internal.Workers;
import fulmar.assets.plots.internal.Pads;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.UnfitWorldException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * The roads between places.
 *
 * @param heights the ground, graded for airports, pads and these roads
 */
public record Network(Field heights, List<Road> roads) {
  /** Grades the places' ground, and joins them up. */
  public static Network build(RoadRecipe recipe, Survey survey, Workers workers) {
    Field heights = survey.land().height().copy();
    survey.earthworks().grade(heights, workers);
    Pads.level(survey.claims().pads(), heights);
    survey.earthworks().requireSmooth(heights);
    var reserve = new Reserve(survey, List.of());
    // The busiest island starts first, so that it is not left running alone at the end.
    List<Planner> planners =
        survey.land().islands().stream()
            .map(island -> new Planner(island, recipe, survey))
            .filter(Planner::hasWork)
            .sorted(Comparator.comparingInt(planner -> -planner.waypoints()))
            .toList();
    List<Line> lines =
        workers.map(planners, planner -> planner.plan(heights, reserve, workers)).stream()
            .flatMap(List::stream)
            .toList();
    Grading.shape(lines, heights, reserve, workers);
    Settling.settle(lines, heights, reserve);
    lines.forEach(Network::requireGradient);
    return new Network(heights, lines.stream().map(Line::road).toList());
  }

  private static void requireGradient(Line line) {
    for (int i = 0; i < line.pieces(); i++) {
      if (line.tooSteep(i)) {
        throw new UnfitWorldException(
            String.format(
                Locale.ROOT,
                "The road at %.0f, %.0f in the world cannot be made gentler than %.0f%%. Move the"
                    + " nearest stop to flatter ground, or give the road a point that leads it round.",
                line.x[i],
                line.z[i],
                100 * line.kind.steepest()));
      }
    }
  }

  /** Writes it for the cache. */
  public void write(Packer out) {
    out.putAll(heights.values);
    Roads.write(roads, out);
  }

  /** Reads what {@link #write} wrote. */
  public static Network read(Unpacker in, Grid grid) {
    var heights = new Field(grid, 1);
    in.getAll(heights.values);
    return new Network(heights, Roads.read(in));
  }
}

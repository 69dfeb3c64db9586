package fulmar.assets.roads.internal;

import fulmar.assets.internal.Field;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Unpacker;
import fulmar.assets.internal.Workers;
import fulmar.assets.plots.internal.Pads;
import fulmar.assets.roads.Road;
import java.util.List;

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
    return new Network(heights, List.of());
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

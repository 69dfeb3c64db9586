package fulmar.assets.roads.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One point of a route that is being sought, and through {@code before} the whole way to it.
 *
 * @param y the height of the road
 * @param heading in {@link #HEADINGS} to the circle, from east towards south
 * @param cost of the way to here, in metres of level road
 * @param aloft how many steps in a row have been on a bridge
 * @param joint the node of another road that it lies on, at a route's start or finish
 */
record Step(
    float x,
    float y,
    float z,
    int heading,
    float cost,
    int aloft,
    @Nullable Step before,
    Web.@Nullable Node joint) {
  /** Metres from one step to the next. */
  static final double LENGTH = 20;

  static final int HEADINGS = 32;

  private static final double[] EAST =
      IntStream.range(0, HEADINGS)
          .mapToDouble(i -> StrictMath.cos(Math.TAU * i / HEADINGS))
          .toArray();

  static double east(int heading) {
    return EAST[heading & (HEADINGS - 1)];
  }

  static double south(int heading) {
    return east(heading - HEADINGS / 4);
  }

  /** Returns the heading nearest to a direction. */
  static int heading(double east, double south) {
    return (int) Math.round(StrictMath.atan2(south, east) / Math.TAU * HEADINGS) & (HEADINGS - 1);
  }

  /** Returns the same point, with another cost. */
  Step costing(double other) {
    return new Step(x, y, z, heading, (float) other, aloft, before, joint);
  }

  /** Returns the way to here, from its start. */
  List<Step> way() {
    var way = new ArrayList<Step>();
    for (Step step = this; step != null; step = step.before) {
      way.add(step);
    }
    return way.reversed();
  }
}

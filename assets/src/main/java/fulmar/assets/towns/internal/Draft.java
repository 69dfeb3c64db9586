package fulmar.assets.towns.internal;

import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * A building that is being drawn on its lot. A part is placed by its middle: metres to the right of
 * the lot's middle, and back from its front.
 */
final class Draft {
  // Metres: how far a foundation reaches below the lowest ground, how far a floor may be dug into
  // the slope, and the step up to a door.
  private static final double FOUNDATION = 1;
  private static final double DUG_IN = 0.6;
  private static final double DOORSTEP = 0.15;

  /** The most that the ground may fall under a building: metres, and more for each of its size. */
  private static final double FALL = 3;

  private static final double FALL_PER_METRE = 0.06;

  /** The same, for an outbuilding or a vehicle. */
  private static final double SMALL_FALL = 0.3;

  /** The lowest ground under any wall, in metres above the sea. */
  private static final double TIDELINE = 0.5;

  private final Site site;
  private final Footprint lot;
  private final List<Part> parts = new ArrayList<>();
  private final Block.Finish walls;
  private final Block.Finish roofing;
  private int footing;

  Draft(Site site, Footprint lot, Block.Finish walls, Block.Finish roofing) {
    this.site = site;
    this.lot = lot;
    this.walls = walls;
    this.roofing = roofing;
  }

  /** Adds a part that stands on the ground. */
  Part mass(double across, double back, double width, double depth) {
    return raised(across, back, width, depth, 0);
  }

  /** Adds a part whose floor is some metres above the ground floor. */
  Part raised(double across, double back, double width, double depth, double base) {
    return add(Lots.part(lot, across, back, width, depth), base, footing);
  }

  /** Adds a part that stands on the ground, with a plan of its own. */
  Part mass(Footprint plan) {
    return add(plan, 0, footing);
  }

  /** Adds a part at another's eaves, to the right of its middle and behind it. */
  Part upon(Part below, double across, double behind, double width, double depth) {
    Footprint plan = Lots.part(below.plan, across, below.plan.halfLength() + behind, width, depth);
    return add(plan, below.base + below.height, below.footing);
  }

  /** Gives the parts that follow a floor of their own. They are left out if it is too steep. */
  Draft apart() {
    footing++;
    return this;
  }

  /** Builds it, unless its ground is too steep or wet, or it would stand in an approach. */
  boolean build(Building.Kind kind) {
    var blocks = new ArrayList<Block>();
    for (int each = 0; each <= footing; each++) {
      blocks.addAll(founded(each));
      if (blocks.isEmpty()) {
        return false;
      }
    }
    return site.buildings.add(new Building(kind, blocks));
  }

  private List<Block> founded(int which) {
    List<Part> group = parts.stream().filter(part -> part.footing == which).toList();
    if (group.isEmpty()) {
      return List.of();
    }
    var heights = new DoubleSummaryStatistics();
    group.stream()
        .filter(part -> part.base == 0)
        .forEach(part -> heights.combine(site.ground.under(part.plan)));
    Part main = group.getFirst();
    Footprint plan = main.plan;
    double door =
        site.ground.height(plan.xAt(plan.halfLength(), 0), plan.zAt(plan.halfLength(), 0));
    double floor =
        main.solid
            ? Math.max(door + DOORSTEP, heights.getMax() - Math.min(DUG_IN, main.height / 4))
            : heights.getAverage();
    double fall =
        (main.solid ? FALL : SMALL_FALL) + FALL_PER_METRE * (Lots.width(plan) + Lots.depth(plan));
    if (heights.getMin() < TIDELINE
        || heights.getMax() - heights.getMin() > fall
        || group.stream().anyMatch(part -> !isUnderApproaches(part, floor))) {
      return List.of();
    }
    return group.stream().map(part -> part.block(floor, heights.getMin() - FOUNDATION)).toList();
  }

  private boolean isUnderApproaches(Part part, double floor) {
    // The surfaces are never steeper than 1 in 2 where they are low enough to matter.
    double margin = 1 + (part.plan.halfLength() + part.plan.halfWidth()) / 2;
    return !part.solid
        || floor + part.top() + margin < site.ground.ceiling(part.plan.x(), part.plan.z());
  }

  private Part add(Footprint plan, double base, int carriedBy) {
    parts.add(new Part(plan, base, carriedBy, walls, roofing));
    return parts.getLast();
  }
}

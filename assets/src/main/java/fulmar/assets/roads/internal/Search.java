package fulmar.assets.roads.internal;

import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.roads.Road;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Seeks a route as a driver would steer it, after Dolgov and others' hybrid A*: steps lie anywhere
 * and carry a heading and the road's height, and a grid only says which of them are too alike to
 * keep. So no route is steeper or tighter than its kind allows, and switchbacks arise by
 * themselves. Costs are in metres of level road.
 */
final class Search {
  /** What a metre of bridge costs, beyond the first. */
  static final double BRIDGE = 9;

  /** What a metre at the steepest gradient costs, beyond the first. */
  static final double CLIMB = 0.35;

  /** The share of a kind's gradient that is used here. Smoothing and junctions need the rest. */
  private static final double MARGIN = 0.8;

  private static final int[] TURNS = {0, -1, 1, -2, 2, -4, 4, -6, 6};
  private static final double[] TURN_COSTS = {0, 3, 3, 10, 10, 38, 38, 75, 75};
  private static final double URBAN_TURNS = 7;

  /** The depth of a cutting that doubles a road's cost, and the deepest, in metres. */
  private static final double COSTLY_CUT = 4;

  private static final double DEEPEST_CUT = 26;

  /** Over a drop of more metres than this, a road runs level and does not try to follow. */
  private static final double STRIDE = 14;

  private static final int LONGEST_BRIDGE = (int) (2 * Country.BRIDGE_REACH / Step.LENGTH) + 2;

  /** Two roads need this many metres between their centres, and more for the bank between them. */
  private static final double APART = 24;

  private static final double BANK_RUN = 0.6;
  private static final int REMEMBERED = 50;

  private final Country country;
  private final Web web;
  private final Road.Kind kind;
  private final Terminus goal;
  private final double gradient;
  private final Guide guide;
  private final Web.Foot foot = new Web.Foot();
  private final Frontier frontier = new Frontier();
  private final Finishes finishes;

  /** For each sample, a bit for each of 16 headings at each of 4 depths of earthworks. */
  private final long[] closed;

  private Search(Country country, Web web, Road.Kind kind, Terminus goal) {
    this.country = country;
    this.web = web;
    this.kind = kind;
    this.goal = goal;
    gradient = MARGIN * kind.steepest();
    guide = new Guide(country, web);
    finishes = new Finishes(goal, kind, gradient, country, web, frontier);
    closed = new long[country.toll.length];
  }

  /** Returns the last step of a good route from any of the starts, or null if there is none. */
  static @Nullable Step route(
      List<Step> starts, Terminus goal, Road.Kind kind, Country country, Web web) {
    return new Search(country, web, kind, goal).from(starts);
  }

  private @Nullable Step from(List<Step> starts) {
    var cells = new BitSet();
    starts.forEach(start -> cells.set(guide.cell(start.x(), start.z())));
    guide.aim(goal);
    guide.spread(cells, gradient);
    starts.forEach(start -> frontier.offer(start, guide.estimate(start.x(), start.z())));
    for (Step step = frontier.take(); step != null; step = frontier.take()) {
      if (frontier.finished()) {
        return step;
      }
      int at = country.at(step.x(), step.z());
      long bit = bit(step.heading(), step.y() - country.ground.linear(step.x(), step.z()));
      boolean first = step.before() == null;
      if (first || ((closed[at] & bit) == 0 && !crowdsItself(step))) {
        closed[at] |= first ? 0 : bit;
        if (!first && step.aloft() == 0) {
          finishes.tryFrom(step);
        }
        for (int turn = 0; turn < turnsFrom(step); turn++) {
          advance(
              step,
              step.heading() + TURNS[turn],
              TURN_COSTS[turn] * (country.urban[at] ? URBAN_TURNS : 1));
        }
      }
    }
    return null;
  }

  private int turnsFrom(Step step) {
    if (step.before() == null) {
      return 1;
    }
    return step.aloft() > 0 ? 5 : kind == Road.Kind.HIGHWAY ? 7 : TURNS.length;
  }

  private static long bit(int heading, double above) {
    int depth = above < -10 ? 0 : above < -3.5 ? 1 : above < 5 ? 2 : 3;
    return 1L << (16 * depth + (heading & (Step.HEADINGS - 1)) / 2);
  }

  private static boolean crowdsItself(Step step) {
    Step earlier = step.before();
    for (int back = 1; earlier != null && back < REMEMBERED; back++) {
      double east = earlier.x() - step.x();
      double south = earlier.z() - step.z();
      double room = APART + BANK_RUN * Math.abs(earlier.y() - step.y());
      if (back > 3 && east * east + south * south < room * room) {
        return true;
      }
      earlier = earlier.before();
    }
    return false;
  }

  private void advance(Step from, int heading, double turning) {
    double x = from.x() + Step.LENGTH * Step.east(heading);
    double z = from.z() + Step.LENGTH * Step.south(heading);
    int at = country.at(x, z);
    double ground = country.ground.linear(x, z);
    boolean beside = web.find(x, z, foot);
    double y = height(from.y(), ground, beside);
    double above = y - ground;
    boolean wet = ground < Country.WET;
    int aloft = wet || above > Profile.HIGHEST_BANK ? from.aloft() + 1 : 0;
    if ((closed[at] & bit(heading, above)) != 0
        || above < -DEEPEST_CUT
        || aloft > LONGEST_BRIDGE
        || (wet && y < Profile.LOWEST_DECK)
        || Math.abs(above) > country.give[at] + 1.5
        || y > Math.max(country.ceiling[at], ground + 0.5)
        || !country.hasRoom(x, z, kind)
        || !country.hasRoom((x + from.x()) / 2, (z + from.z()) / 2, kind)) {
      return;
    }
    double effort = (y - from.y()) / (gradient * Step.LENGTH);
    double works = aloft > 0 ? BRIDGE + above / 8 : above * above / (COSTLY_CUT * COSTLY_CUT);
    double toll = country.toll[at] + (beside ? neighbourToll(heading, y, aloft > 0) : 0);
    double cost =
        from.cost() + turning + Step.LENGTH * (1 + toll + works + CLIMB * effort * effort);
    if (cost < Guide.UNKNOWN) {
      var step =
          new Step(
              (float) x,
              (float) y,
              (float) z,
              heading & (Step.HEADINGS - 1),
              (float) cost,
              aloft,
              from,
              null);
      frontier.offer(step, guide.estimate(x, z));
    }
  }

  /** Returns the road's next height: as near to the ground, or to a road ahead, as it can get. */
  private double height(double last, double ground, boolean beside) {
    double wish = ground < Country.WET ? Profile.LOWEST_DECK + 2 : Math.max(ground, Profile.LOWEST);
    if (beside
        && !foot.bridged
        && Math.abs(foot.y - last) < gradient * (foot.distance + 2 * Step.LENGTH)) {
      double leeway = gradient * Math.max(foot.distance - 8, 0);
      wish = Math.clamp(wish, foot.y - leeway, foot.y + leeway);
    } else if (last - wish > STRIDE) {
      wish = last;
    }
    return Math.clamp(wish, last - gradient * Step.LENGTH, last + gradient * Step.LENGTH);
  }

  /** Near another road, a route may only come, go or cross: at a good angle and at its level. */
  private double neighbourToll(int heading, double y, boolean aloft) {
    double square = Math.abs(foot.east * Step.east(heading) + foot.south * Step.south(heading));
    double step = Math.abs(y - foot.y);
    if (foot.distance < APART + BANK_RUN * step) {
      boolean skew = square < 0.6 && foot.distance > 1 && !(foot.beyond && foot.distance > 12);
      if (skew
          || foot.bridged
          || (aloft && foot.distance < 15)
          || step > gradient * foot.distance + 0.3) {
        return Guide.UNKNOWN;
      }
    }
    return foot.beyond ? 0 : 4 * (1 - square * square) * ramp(Web.REACH, APART, foot.distance);
  }
}

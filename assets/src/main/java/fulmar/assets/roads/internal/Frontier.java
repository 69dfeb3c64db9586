package fulmar.assets.roads.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps that a search has yet to go on from, the most promising first. */
final class Frontier {
  /** Trusting the guide a little more than the way so far finds a good route far sooner. */
  private static final double HASTE = 1.35;

  /** In hard country it trusts the guide this much more, each time its steps have doubled. */
  private static final double IMPATIENCE = 1.22;

  private static final int PATIENCE = 60_000;

  /** It gives up after this many, which take about 200 MB. */
  private static final int MOST_STEPS = 3_000_000;

  private final List<Step> steps = new ArrayList<>();
  private final BitSet finishes = new BitSet();
  private Heap open = new Heap();
  private float[] estimates = new float[1024];
  private double haste = HASTE;
  private int patience = PATIENCE;
  private int taken;

  /** Adds a step, unless the estimate of the cost from there to the goal is unknown. */
  void offer(Step step, double estimate) {
    if (estimate < Guide.UNKNOWN) {
      if (steps.size() == estimates.length) {
        estimates = Arrays.copyOf(estimates, 2 * estimates.length);
      }
      estimates[steps.size()] = (float) estimate;
      open.add(step.cost() + haste * estimate, steps.size());
      steps.add(step);
    }
  }

  /** Adds a step with which a route may end, at some further cost. */
  void offerFinish(Step step, double further) {
    finishes.set(steps.size());
    offer(step, further);
  }

  /** Returns the next step, or null when there is no hope left. */
  @Nullable Step take() {
    if (open.isEmpty() || steps.size() >= MOST_STEPS) {
      return null;
    } else if (steps.size() > patience) {
      patience *= 2;
      haste *= IMPATIENCE;
      Heap waiting = open;
      open = new Heap();
      waiting.forEach(index -> open.add(steps.get(index).cost() + haste * estimates[index], index));
    }
    taken = open.take();
    return steps.get(taken);
  }

  /** Returns whether the step last taken ends a route. */
  boolean finished() {
    return finishes.get(taken);
  }
}

package fulmar.assets.world;

import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** How far the loading of a world has come. Any thread may read it. */
public final class Progress {
  /** The steps of loading, in order. One whose result is cached passes at once. */
  public enum Step {
    /** Raising and eroding the islands. */
    TERRAIN(0.42),
    /** Grading runways and laying roads. */
    RUNWAYS(0.14),
    /** Building the towns. */
    BUILDINGS(0.08),
    /** Covering the ground. */
    GROUND(0.12),
    /** Planting the forests. */
    FOREST(0.2),
    /** Modelling landmarks, bridges and airports' buildings. */
    PROPS(0.04);

    /** About how much of a first generation it takes. */
    private final double weight;

    Step(double weight) {
      this.weight = weight;
    }
  }

  private volatile Step step = Step.TERRAIN;
  private volatile boolean finished;
  private final Map<Step, Double> seconds = new ConcurrentSkipListMap<>();

  /** Starts at nothing done. */
  public Progress() {}

  /** Returns the step under way. */
  public Step step() {
    return step;
  }

  /** Returns the share of the work, from 0 to 1, that was done before this step. */
  public double done() {
    Step now = step;
    return finished
        ? 1
        : Stream.of(Step.values())
            .takeWhile(each -> each != now)
            .mapToDouble(each -> each.weight)
            .sum();
  }

  /** Returns the share of the work that will be done after this step. */
  public double doneAfterStep() {
    return Math.min(1, done() + step.weight);
  }

  /** Returns how long each finished step took. */
  public Map<Step, Double> seconds() {
    return Collections.unmodifiableMap(seconds);
  }

  <T> T during(Step next, Supplier<T> work) {
    step = next;
    long began = System.nanoTime();
    T result = work.get();
    seconds.put(next, (System.nanoTime() - began) / 1e9);
    return result;
  }

  void finish() {
    finished = true;
  }
}

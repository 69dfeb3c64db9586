package fulmar.assets.world;

import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;

/** How far the loading of a world has come. Any thread may read it. */
public final class Progress {
  /** The steps of loading, in order. One whose result is cached passes at once. */
  public enum Step {
    /** Reading what is cached. */
    CACHE(1),
    /** Raising and eroding the islands. */
    TERRAIN(7),
    /** Grading runways and laying roads. */
    RUNWAYS(4),
    /** Building the towns. */
    BUILDINGS(3),
    /** Covering the ground. */
    GROUND(4),
    /** Planting the forests. */
    FOREST(3.5),
    /** Modelling landmarks, bridges and airports' buildings. It is never cached. */
    PROPS(0.5);

    private final double usualSeconds;

    Step(double usualSeconds) {
      this.usualSeconds = usualSeconds;
    }

    /** Returns about how long it takes on two cores, for the base game's world. */
    public double usualSeconds() {
      return usualSeconds;
    }
  }

  private final long created = System.nanoTime();
  private final Map<Step, Double> seconds = new ConcurrentSkipListMap<>();
  private volatile Step step = Step.CACHE;
  private volatile boolean finished;

  /** Starts at nothing done. The first step is timed from now. */
  public Progress() {}

  /** Returns the step under way. */
  public Step step() {
    return step;
  }

  /** Returns whether the world is whole. */
  public boolean finished() {
    return finished;
  }

  /** Returns how long each finished step took. */
  public Map<Step, Double> seconds() {
    return Collections.unmodifiableMap(seconds);
  }

  <T> T during(Step next, Supplier<T> work) {
    long began = System.nanoTime();
    seconds.putIfAbsent(Step.CACHE, (began - created) / 1e9);
    step = next;
    T result = work.get();
    seconds.put(next, (System.nanoTime() - began) / 1e9);
    return result;
  }

  void finish() {
    finished = true;
  }
}

package fulmar.ecs;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;

/**
 * A system's options. Systems run in the order of phase, then {@link #before} and {@link #after},
 * then registration; those that do not conflict may run at the same time, to the same result.
 */
public final class SystemSpec {
  final String id;
  final Phase phase;
  final Set<String> before = new LinkedHashSet<>();
  final Set<String> after = new LinkedHashSet<>();
  Function<Access, Body> setUp;
  boolean parallel;
  int interval = 1;
  int turns = 1;

  private final Runnable requireUnstarted;

  SystemSpec(String id, Phase phase, Function<Access, Body> setUp, Runnable requireUnstarted) {
    this.requireUnstarted = requireUnstarted;
    this.id = id;
    this.phase = phase;
    this.setUp = setUp;
  }

  /** Finishes before another system starts. */
  public SystemSpec before(String systemId) {
    requireUnstarted.run();
    before.add(systemId);
    return this;
  }

  /** Starts after another system has finished. */
  public SystemSpec after(String systemId) {
    requireUnstarted.run();
    after.add(systemId);
    return this;
  }

  /**
   * Splits the system's batches across workers. Each worker has its own body, so scratch objects
   * made during set-up are safe, but must carry nothing from one batch to the next.
   */
  public SystemSpec parallel() {
    requireUnstarted.run();
    parallel = true;
    return this;
  }

  /** Runs on every nth tick, or frame in PRESENT, with {@link Rows#dt} that many times as long. */
  public SystemSpec every(int ticks) {
    interval = positive(ticks);
    return this;
  }

  /**
   * Visits about an nth of the entities on each run, so that each has its turn once in n, with
   * {@link Rows#dt} that many times as long.
   */
  public SystemSpec spread(int runs) {
    turns = positive(runs);
    return this;
  }

  static IllegalArgumentException unknown(String id, Collection<String> known) {
    return new IllegalArgumentException(
        "There is no system named '" + id + "'; there are " + String.join(", ", known));
  }

  private int positive(int count) {
    requireUnstarted.run();
    if (count < 1) {
      throw new IllegalArgumentException(
          Owner.systemName(id) + " needs a count of at least 1, not " + count);
    }
    return count;
  }
}

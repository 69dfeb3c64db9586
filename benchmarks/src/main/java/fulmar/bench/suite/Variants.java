package fulmar.bench.suite;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The {@link Variant}s. */
public class Variants extends Suite {
  /** The variant. */
  @Param public Variant variant = Variant.INSERT_SINGLY;

  /** The number of entities. */
  @Param("10000")
  public int entities;

  /** Creates the suite. */
  public Variants() {}

  /** Sets the engine up, and checks its result. */
  @Setup
  public void admit() throws Exception {
    use(
        Referee.admit(
            variant.workload(), entities, () -> variant.trial(entities), Referee.LIMIT_SECONDS));
    System.gc();
  }

  /** Makes an empty world for an insert, outside the time. Every variant's run is long enough. */
  @Setup(Level.Invocation)
  public void empty() {
    if (variant.workload() == Workload.INSERT) {
      use(variant.trial(entities));
    }
  }

  /** One run. */
  @Benchmark
  public void run() {
    runTrial();
  }
}

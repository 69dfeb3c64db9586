package fulmar.bench.suite;

import fulmar.bench.contestant.Dispatcher;
import fulmar.bench.workload.Trial;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One tick of 20 systems, on Fulmar's scheduler and on Dominion's. */
public class Scheduling extends Suite {
  /** The scheduler. */
  @Param public Dispatcher dispatcher = Dispatcher.FULMAR;

  /** The work that the systems share in a tick. */
  @Param({"0", "30"})
  public int workMicroseconds;

  /** Creates the suite. */
  public Scheduling() {}

  /** Sets the scheduler up, and checks that a tick runs every system. */
  @Setup
  public void admit() {
    Trial trial = dispatcher.trial(workMicroseconds);
    use(trial);
    if (trial.runAndDigest() != Dispatcher.SYSTEMS) {
      throw new IllegalStateException("A tick of " + dispatcher + " did not run each system once");
    }
  }

  /** One tick. */
  @Benchmark
  public void run() {
    runTrial();
  }
}

package fulmar.bench.suite;

import fulmar.bench.contestant.Dispatcher;
import fulmar.bench.workload.Trial;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One tick of 20 systems, on Fulmar's scheduler and on Dominion's. */
public abstract class Scheduling extends Suite {
  /** Ticks that follow each other at once, so that workers stay awake. */
  public static class BackToBack extends Scheduling {
    /** Creates the suite. */
    public BackToBack() {}
  }

  /** Ticks with a pause between, in which workers go to sleep. */
  public static class Paced extends Scheduling {
    private static final long PAUSE_NANOS = 2_000_000;

    /** Creates the suite. */
    public Paced() {}

    /** Waits, outside the time. */
    @Setup(Level.Invocation)
    public void pause() {
      LockSupport.parkNanos(PAUSE_NANOS);
    }
  }

  /** The scheduler. */
  @Param public Dispatcher dispatcher = Dispatcher.FULMAR;

  /** The work that the systems share in a tick. */
  @Param({"0", "30"})
  public int workMicroseconds;

  Scheduling() {}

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

package fulmar.bench.suite;

import fulmar.bench.contestant.Engine;
import fulmar.bench.workload.Trial;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A workload on one engine at one size. JMH reports the time of a whole run. */
public abstract class WorkloadSuite extends Suite {
  /** The engine. */
  @Param public Engine engine = Engine.FULMAR;

  final Workload workload;

  WorkloadSuite(Workload workload) {
    this.workload = workload;
  }

  /** Sets the engine up, checks its result, and lets the collector pack its objects. */
  @Setup
  public void admit() throws Exception {
    use(Referee.admit(workload, entities(), this::newTrial, Referee.LIMIT_SECONDS));
    System.gc();
  }

  abstract int entities();

  Trial newTrial() {
    return workload.trial(engine.contestant(), entities());
  }
}

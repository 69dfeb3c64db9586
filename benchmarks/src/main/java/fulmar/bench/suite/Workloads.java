package fulmar.bench.suite;

import fulmar.bench.workload.Contestant;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The comparisons of engines, and Fulmar's variants. Run one with {@code fulmar bench jmh Iterate}.
 */
public final class Workloads {
  private Workloads() {}

  /** A workload at both sizes. */
  public abstract static class Sized extends WorkloadSuite {
    /** The number of entities. */
    @Param({"10000", "1000000"})
    public int entities;

    Sized(Workload workload) {
      super(workload);
    }

    @Override
    int entities() {
      return entities;
    }

    /** One run. */
    @Benchmark
    public void run() {
      runTrial();
    }
  }

  /** See {@link Contestant#insert}. */
  public static class Insert extends Sized {
    /** Creates the suite. */
    public Insert() {
      super(Workload.INSERT);
    }

    /** Makes an empty world, outside the time. A run is long enough for that to be sound. */
    @Setup(Level.Invocation)
    public void empty() {
      use(newTrial());
    }
  }

  /** See {@link Contestant#iterate}. */
  public static class Iterate extends Sized {
    /** Creates the suite. */
    public Iterate() {
      super(Workload.ITERATE);
    }
  }

  /** See {@link Contestant#churned}. */
  public static class Churned extends Sized {
    /** Creates the suite. */
    public Churned() {
      super(Workload.CHURNED);
    }
  }

  /** See {@link Contestant#fragmented}. */
  public static class Fragmented extends Sized {
    /** Creates the suite. */
    public Fragmented() {
      super(Workload.FRAGMENTED);
    }
  }

  /** See {@link Contestant#toggle}. */
  public static class Toggle extends Sized {
    /** Creates the suite. */
    public Toggle() {
      super(Workload.TOGGLE);
    }
  }

  /** See {@link Contestant#recycle}. */
  public static class Recycle extends Sized {
    /** Creates the suite. */
    public Recycle() {
      super(Workload.RECYCLE);
    }
  }

  /** See {@link Contestant#lookup}. */
  public static class Lookup extends Sized {
    /** Creates the suite. */
    public Lookup() {
      super(Workload.LOOKUP);
    }
  }

  /** See {@link Contestant#heavy}. */
  public static class Heavy extends WorkloadSuite {
    /** The number of entities. */
    @Param("10000")
    public int entities;

    /** Creates the suite. */
    public Heavy() {
      super(Workload.HEAVY);
    }

    @Override
    int entities() {
      return entities;
    }

    /** One run. */
    @Benchmark
    public void run() {
      runTrial();
    }
  }
}

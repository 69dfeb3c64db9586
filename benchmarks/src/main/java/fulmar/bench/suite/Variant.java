package fulmar.bench.suite;

import fulmar.bench.contestant.FulmarContestant;
import fulmar.bench.workload.ColumnKernel;
import fulmar.bench.workload.Inversion;
import fulmar.bench.workload.Trial;

/** Other ways in which Fulmar can do a workload, measured to show what the choice costs. */
public enum Variant {
  INSERT_SINGLY(Workload.INSERT),
  TOGGLE_IN_TABLES(Workload.TOGGLE),
  HEAVY_WITHOUT_VECTOR_API(Workload.HEAVY),
  HEAVY_ON_TWO_THREADS(Workload.HEAVY);

  private final Workload workload;

  Variant(Workload workload) {
    this.workload = workload;
  }

  /** The workload, whose result it must give. */
  public Workload workload() {
    return workload;
  }

  /** Sets Fulmar up for it. */
  public Trial trial(int entities) {
    var fulmar = new FulmarContestant();
    return switch (this) {
      case INSERT_SINGLY -> fulmar.insertSingly(entities);
      case TOGGLE_IN_TABLES -> fulmar.toggleInTables(entities);
      case HEAVY_WITHOUT_VECTOR_API -> fulmar.heavy(entities, 1, Inversion::ofColumns);
      case HEAVY_ON_TWO_THREADS -> fulmar.heavy(entities, 2, ColumnKernel.fastest());
    };
  }
}

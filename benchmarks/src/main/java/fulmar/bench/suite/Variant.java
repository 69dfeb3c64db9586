package fulmar.bench.suite;

import fulmar.bench.contestant.ArtemisContestant;
import fulmar.bench.contestant.FulmarContestant;
import fulmar.bench.workload.ColumnKernel;
import fulmar.bench.workload.Inversion;
import fulmar.bench.workload.Trial;

/**
 * Other ways in which Fulmar, or a peer, can do a workload, measured to show what the choice costs.
 */
public enum Variant {
  INSERT_SINGLY(Workload.INSERT),
  ITERATE_BY_SPARSE(Workload.ITERATE),
  TOGGLE_IN_TABLES(Workload.TOGGLE),
  TOGGLE_BY_COMMANDS(Workload.TOGGLE),
  TOGGLE_AN_OBJECT(Workload.TOGGLE),
  ARTEMIS_TOGGLE_POOLED(Workload.TOGGLE),
  ARTEMIS_RECYCLE_POOLED(Workload.RECYCLE),
  LOOKUP_WITHOUT_PREFETCH(Workload.LOOKUP),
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

  /**
   * Whether it is measured at a million entities too. Those that tell nothing new there are not.
   */
  public boolean hasBothSizes() {
    return isPeer() || this == TOGGLE_IN_TABLES || this == LOOKUP_WITHOUT_PREFETCH;
  }

  /** Whether this is a peer's way, which then counts towards the fastest peer. */
  public boolean isPeer() {
    return this == ARTEMIS_TOGGLE_POOLED || this == ARTEMIS_RECYCLE_POOLED;
  }

  /** Sets the engine up for it. */
  public Trial trial(int entities) {
    var fulmar = new FulmarContestant();
    return switch (this) {
      case INSERT_SINGLY -> fulmar.insertSingly(entities);
      case ITERATE_BY_SPARSE -> fulmar.iterateBySparse(entities);
      case TOGGLE_BY_COMMANDS -> fulmar.toggleByCommands(entities);
      case TOGGLE_AN_OBJECT -> fulmar.toggleAnObject(entities);
      case ARTEMIS_TOGGLE_POOLED -> new ArtemisContestant().togglePooled(entities);
      case ARTEMIS_RECYCLE_POOLED -> new ArtemisContestant().recyclePooled(entities);
      case LOOKUP_WITHOUT_PREFETCH -> fulmar.lookup(entities, false);
      case TOGGLE_IN_TABLES -> fulmar.toggleInTables(entities);
      case HEAVY_WITHOUT_VECTOR_API -> fulmar.heavy(entities, 1, Inversion::repeatOnColumns);
      case HEAVY_ON_TWO_THREADS -> fulmar.heavy(entities, 2, ColumnKernel.fastest());
    };
  }
}

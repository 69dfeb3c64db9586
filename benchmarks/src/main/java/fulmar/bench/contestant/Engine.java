package fulmar.bench.contestant;

import fulmar.bench.workload.Contestant;

/** The engines that are compared. */
public enum Engine {
  FULMAR,
  DOMINION,
  ARTEMIS,
  ASHLEY,
  FLAT;

  /** Its workloads. */
  public Contestant contestant() {
    return switch (this) {
      case FULMAR -> new FulmarContestant();
      case DOMINION -> new DominionContestant();
      case ARTEMIS -> new ArtemisContestant();
      case ASHLEY -> new AshleyContestant();
      case FLAT -> new FlatContestant();
    };
  }

  /** Whether it is another Java ECS. */
  public boolean isPeer() {
    return this != FULMAR && this != FLAT;
  }
}

package fulmar.bench.suite;

import fulmar.bench.workload.Contestant;
import fulmar.bench.workload.Trial;
import java.util.List;

/** The workloads that every engine runs. {@link Contestant} defines each. */
public enum Workload {
  INSERT,
  ITERATE,
  CHURNED,
  FRAGMENTED,
  TOGGLE,
  RECYCLE,
  LOOKUP,
  HEAVY;

  /** Sets up an engine for this workload. */
  public Trial trial(Contestant contestant, int entities) {
    return switch (this) {
      case INSERT -> contestant.insert(entities);
      case ITERATE -> contestant.iterate(entities);
      case CHURNED -> contestant.churned(entities);
      case FRAGMENTED -> contestant.fragmented(entities);
      case TOGGLE -> contestant.toggle(entities);
      case RECYCLE -> contestant.recycle(entities);
      case LOOKUP -> contestant.lookup(entities);
      case HEAVY -> contestant.heavy(entities);
    };
  }

  /** The numbers of entities at which it is compared. */
  public List<Integer> sizes() {
    return this == HEAVY ? List.of(10_000) : List.of(10_000, 1_000_000);
  }

  /** How many of so many entities one run works on. */
  public int entitiesPerRun(int entities) {
    return this == RECYCLE ? entities / 2 : entities;
  }
}

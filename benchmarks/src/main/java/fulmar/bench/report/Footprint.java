package fulmar.bench.report;

import fulmar.bench.suite.Variant;
import fulmar.bench.workload.Trial;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;

/** The heap that Fulmar keeps for a world of {@code insert}'s entities, spawned one at a time. */
record Footprint(int entities, long bytes) {
  /** Small worlds are measured many at once, so that the heap's own jitter counts for little. */
  private static final int ENTITIES_AT_ONCE = 1_000_000;

  static Footprint of(int entities) {
    int worlds = Math.max(1, ENTITIES_AT_ONCE / entities);
    Variant.INSERT_SINGLY.trial(entities).close();
    long before = liveBytes();
    List<Trial> kept =
        Stream.generate(() -> Variant.INSERT_SINGLY.trial(entities)).limit(worlds).toList();
    kept.forEach(Trial::run);
    long bytes = (liveBytes() - before) / worlds;
    kept.forEach(Trial::close);
    return new Footprint(entities, bytes);
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}

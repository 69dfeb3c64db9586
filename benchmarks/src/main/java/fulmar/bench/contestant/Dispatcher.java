package fulmar.bench.contestant;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Scheduler;
import fulmar.bench.workload.Trial;
import fulmar.ecs.App;
import fulmar.ecs.Phase;
import fulmar.ecs.World;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The schedulers that are compared, each ticking 20 systems that do not conflict. */
public enum Dispatcher {
  /** Fulmar's, on two threads. */
  FULMAR,
  /** Dominion's, with the systems scheduled one after another. */
  DOMINION_SERIAL,
  /** Dominion's, with the systems scheduled in parallel. */
  DOMINION_PARALLEL;

  /** The number of systems. */
  public static final int SYSTEMS = 20;

  /** Counters lie this many longs apart, so that no two share a cache line. */
  private static final int STRIDE = 16;

  /**
   * A trial that ticks once. The systems share this much work, and the digest counts their runs.
   */
  public Trial trial(int workMicroseconds) {
    long nanosEach = workMicroseconds * 1000L / SYSTEMS;
    long[] runs = new long[(SYSTEMS + 1) * STRIDE];
    Runnable[] systems =
        IntStream.rangeClosed(1, SYSTEMS)
            .<Runnable>mapToObj(
                i ->
                    () -> {
                      runs[i * STRIDE]++;
                      work(nanosEach);
                    })
            .toArray(Runnable[]::new);
    LongSupplier total = () -> LongStream.of(runs).sum();
    if (this == FULMAR) {
      App app = new App().threads(2);
      for (int i = 0; i < SYSTEMS; i++) {
        Runnable system = systems[i];
        app.system("system" + i, Phase.SIMULATE, _ -> _ -> system.run());
      }
      World world = app.start();
      return Trial.of(world::tick, total, world::close);
    }
    Dominion dominion = DominionContestant.create();
    Scheduler scheduler = dominion.createScheduler();
    if (this == DOMINION_PARALLEL) {
      scheduler.parallelSchedule(systems);
    } else {
      Stream.of(systems).forEach(scheduler::schedule);
    }
    return Trial.of(
        scheduler::tick,
        total,
        () -> {
          scheduler.shutDown();
          dominion.close();
        });
  }

  private static void work(long nanos) {
    if (nanos > 0) {
      long end = System.nanoTime() + nanos;
      while (System.nanoTime() < end) {
        // Reading the clock is the work.
      }
    }
  }
}

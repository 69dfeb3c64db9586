package fulmar.bench.suite;

import fulmar.bench.contestant.Engine;
import fulmar.bench.workload.Trial;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Admits a trial to measurement only if it gives the right result, in a bearable time. */
public final class Referee {
  /** For set-up and one run. Engines that finish at all take a few seconds at most. */
  public static final int LIMIT_SECONDS = 12;

  private Referee() {}

  /**
   * Sets up a trial and runs it once.
   *
   * @throws TimeoutException if that takes longer than the limit
   * @throws IllegalStateException if its result is not that of flat arrays
   */
  public static Trial admit(
      Workload workload, int entities, Supplier<Trial> setUp, int limitSeconds)
      throws TimeoutException, InterruptedException, ExecutionException {
    long[] digest = {0};
    var attempt =
        new FutureTask<>(
            () -> {
              Trial trial = setUp.get();
              digest[0] = trial.runAndDigest();
              return trial;
            });
    // No peer heeds an interrupt, so one that overruns is left to end with its fork.
    Thread.ofPlatform().daemon().start(attempt);
    Trial trial = attempt.get(limitSeconds, TimeUnit.SECONDS);
    try (Trial reference = workload.trial(Engine.FLAT.contestant(), entities)) {
      if (reference.runAndDigest() != digest[0]) {
        trial.close();
        throw new IllegalStateException(
            "The result of "
                + workload
                + " on "
                + entities
                + " entities differs from that of flat arrays");
      }
    }
    return trial;
  }
}

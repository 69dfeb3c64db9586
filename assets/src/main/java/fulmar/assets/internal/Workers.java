package fulmar.assets.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one generation. Jobs write only their own row, so order cannot matter. A job may
 * itself run rows, and idle threads then help it.
 */
public final class Workers implements AutoCloseable {
  /** Rows are dealt out in about this many runs for each thread, which evens out their costs. */
  private static final int RUNS_PER_THREAD = 64;

  private final ForkJoinPool pool;

  /** Never runs more than so many threads. */
  public Workers(int threads) {
    pool =
        new ForkJoinPool(
            threads,
            ForkJoinPool.defaultForkJoinWorkerThreadFactory,
            null,
            false,
            threads,
            threads,
            1,
            _ -> true,
            1,
            TimeUnit.MINUTES);
  }

  /** Runs a job for each row from 0 up to {@code count}, and waits for them all. */
  public void rows(int count, IntConsumer job) {
    int run = Math.max(1, count / (RUNS_PER_THREAD * pool.getParallelism()));
    var failures = new Throwable[count];
    pool.invoke(ForkJoinTask.adapt(() -> split(0, count, run, job, failures)));
    // The first row's failure is the one told, whichever thread met one first.
    for (Throwable failure : failures) {
      if (failure instanceof Error error) {
        throw error;
      } else if (failure instanceof RuntimeException exception) {
        throw exception;
      }
    }
  }

  /** Returns the number of threads. */
  public int threads() {
    return pool.getParallelism();
  }

  /** Works out a result for each item, and returns them in the items' order. */
  public <T, R> List<R> map(List<T> items, Function<T, R> job) {
    var results = new ArrayList<@Nullable R>(Collections.nCopies(items.size(), null));
    rows(items.size(), i -> results.set(i, job.apply(items.get(i))));
    return results.stream().map(result -> Objects.requireNonNull(result)).toList();
  }

  private static void split(int from, int to, int run, IntConsumer job, Throwable[] failures) {
    if (to - from > run) {
      int middle = (from + to) >>> 1;
      ForkJoinTask.invokeAll(
          ForkJoinTask.adapt(() -> split(from, middle, run, job, failures)),
          ForkJoinTask.adapt(() -> split(middle, to, run, job, failures)));
      return;
    }
    try {
      for (int row = from; row < to; row++) {
        job.accept(row);
      }
    } catch (RuntimeException | Error e) {
      failures[from] = e;
    }
  }

  @Override
  public void close() {
    pool.close();
  }
}

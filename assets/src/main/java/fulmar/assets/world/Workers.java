package fulmar.assets.world;

import java.util.ArrayList;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** The threads of one generation. Jobs write only their own row, so order cannot matter. */
final class Workers implements AutoCloseable {
  private final int threads;
  private final ExecutorService pool;

  Workers(int threads) {
    this.threads = threads;
    this.pool = Executors.newFixedThreadPool(threads);
  }

  /** Runs a job for each row from 0 up to {@code count}, and waits for them all. */
  void rows(int count, IntConsumer job) {
    var next = new AtomicInteger();
    Runnable drain =
        () -> {
          for (int row = next.getAndIncrement(); row < count; row = next.getAndIncrement()) {
            job.accept(row);
          }
        };
    var running = new ArrayList<CompletableFuture<Void>>();
    for (int i = 0; i < threads; i++) {
      running.add(CompletableFuture.runAsync(drain, pool));
    }
    running.forEach(CompletableFuture::join);
  }

  @Override
  public void close() {
    pool.close();
  }
}

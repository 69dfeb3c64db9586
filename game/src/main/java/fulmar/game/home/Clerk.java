package fulmar.game.home;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A thread that waits for the disk so that no frame has to. It takes its work in order. */
public final class Clerk implements AutoCloseable {
  private final ExecutorService thread;

  /** Names the thread. */
  public Clerk(String name) {
    thread = Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().name(name).factory());
  }

  /** Returns at once. What the work throws goes to the handler of uncaught exceptions. */
  public void hand(Runnable work) {
    thread.execute(work);
  }

  /** Waits until all that was handed over is done. */
  public void await() {
    CompletableFuture.runAsync(() -> {}, thread).join();
  }

  /** Waits likewise, and ends the thread. */
  @Override
  public void close() {
    thread.close();
  }
}

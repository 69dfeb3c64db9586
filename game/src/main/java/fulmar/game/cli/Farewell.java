package fulmar.game.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Turns Ctrl+C, or the system's shutting down, into an orderly end: the process waits a few seconds
 * for this to be closed, and so for whatever is closed before it.
 */
final class Farewell implements AutoCloseable {
  private static final int LONGEST_SECONDS = 5;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook = new Thread(this::await, "farewell");
  private volatile Runnable quit = () -> {};

  /** Says how the game is asked to end, which is done on another thread. */
  void endBy(Runnable request) {
    quit = request;
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private void await() {
    quit.run();
    try {
      var _ = closed.await(LONGEST_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException _) {
      // It is running.
    }
  }
}

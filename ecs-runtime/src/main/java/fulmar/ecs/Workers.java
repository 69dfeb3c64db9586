package fulmar.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Long-lived threads that help the caller through a phase. They start when first needed, spin
 * briefly after each phase in case another follows, then park, so an idle world uses no CPU.
 */
final class Workers implements AutoCloseable {
  private static final int SPINS = 2_000;
  private static final int YIELDS = 200;
  private static final long NAP_NANOS = 20_000;

  /** The gate holds the phase's number, above this flag, above the count of workers inside. */
  private static final long OPEN = 1L << 15;

  private static final long INSIDE = OPEN - 1;
  private static final long NEXT_PHASE = OPEN << 1;

  private final AtomicLong gate = new AtomicLong();
  private final AtomicIntegerArray parked;
  private final List<Thread> helpers = new ArrayList<>();
  private final int threads;
  private @Nullable PhaseRun current;
  private volatile boolean closed;

  Workers(int threads) {
    this.threads = threads;
    this.parked = new AtomicIntegerArray(threads);
  }

  /** Returns when every job has finished. A worker that wakes too late is not waited for. */
  void execute(PhaseRun run) {
    if (helpers.isEmpty()) {
      start();
    }
    current = run;
    gate.addAndGet(NEXT_PHASE + OPEN);
    for (int worker = 1; worker < threads; worker++) {
      if (parked.get(worker) == 1 && parked.compareAndSet(worker, 1, 0)) {
        LockSupport.unpark(helpers.get(worker - 1));
      }
    }
    run.work(0);
    gate.addAndGet(-OPEN);
    for (int spins = 0; (gate.get() & INSIDE) != 0; spins++) {
      pause(spins);
    }
  }

  /** Waits a little for another thread, more politely the longer it has gone on. */
  @SuppressWarnings(
      "ThreadPriorityCheck") // With more threads than cores, the awaited one needs ours.
  static void pause(int spins) {
    if (spins < SPINS) {
      Thread.onSpinWait();
    } else if (spins < SPINS + YIELDS) {
      Thread.yield();
    } else {
      LockSupport.parkNanos(NAP_NANOS);
    }
  }

  @Override
  public void close() {
    closed = true;
    helpers.forEach(LockSupport::unpark);
    try {
      for (Thread helper : helpers) {
        helper.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void start() {
    for (int i = 1; i < threads; i++) {
      int worker = i;
      helpers.add(
          Thread.ofPlatform().daemon().name("ecs-worker-" + worker).start(() -> serve(worker)));
    }
  }

  private void serve(int worker) {
    long served = 0;
    for (int spins = 0; !closed; spins++) {
      long state = gate.get();
      if (offersWork(state, served)) {
        if (gate.compareAndSet(state, state + 1)) {
          served = state / NEXT_PHASE;
          try {
            Objects.requireNonNull(current).work(worker);
          } finally {
            gate.decrementAndGet();
          }
          spins = 0;
        }
      } else if (spins < SPINS + YIELDS) {
        pause(spins);
      } else {
        sleep(worker, served);
        spins = 0;
      }
    }
  }

  private void sleep(int worker, long served) {
    parked.set(worker, 1);
    while (parked.get(worker) == 1 && !closed && !offersWork(gate.get(), served)) {
      // A system may have set the flag, and park would then never wait.
      Thread.interrupted();
      LockSupport.park(this);
    }
    parked.set(worker, 0);
  }

  private static boolean offersWork(long state, long served) {
    return (state & OPEN) != 0 && state / NEXT_PHASE != served;
  }
}

package fulmar.bench.workload;

import java.util.function.LongSupplier;

/** One engine, set up for one workload at one size. */
public interface Trial extends AutoCloseable {
  /** Does the work once. This is what is timed. */
  void run();

  /** Does the work once, and digests what it did. Every engine must give the same number. */
  long runAndDigest();

  @Override
  default void close() {}

  /** A trial of an engine that needs no closing. */
  static Trial of(Runnable work, LongSupplier digest) {
    return of(work, digest, () -> {});
  }

  /** A trial in two halves, of an engine that needs no closing. */
  static Trial of(Runnable first, Runnable second, LongSupplier digest) {
    return of(first, second, digest, () -> {});
  }

  /** A trial that digests its engine's state after the work. */
  static Trial of(Runnable work, LongSupplier digest, Runnable close) {
    return new Trial() {
      @Override
      public void run() {
        work.run();
      }

      @Override
      public long runAndDigest() {
        work.run();
        return digest.getAsLong();
      }

      @Override
      public void close() {
        close.run();
      }
    };
  }

  /** A trial in two halves that undo each other, and so is digested after each. */
  static Trial of(Runnable first, Runnable second, LongSupplier digest, Runnable close) {
    return new Trial() {
      @Override
      public void run() {
        first.run();
        second.run();
      }

      @Override
      public long runAndDigest() {
        first.run();
        long between = digest.getAsLong();
        second.run();
        return between * 31 + digest.getAsLong();
      }

      @Override
      public void close() {
        close.run();
      }
    };
  }
}

package fulmar.render.internal.device;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts the pipelines and textures that are made in play: while a frame is recorded, or on any
 * thread when no scenery, setting or size is being prepared.
 */
public final class Census {
  private final AtomicInteger preparations = new AtomicInteger();
  private final AtomicInteger pipelines = new AtomicInteger();
  private final AtomicInteger textures = new AtomicInteger();
  private volatile @Nullable Thread painter;

  Census() {}

  /** Does work that is expected to make things. */
  public <T> T preparing(Supplier<T> work) {
    preparations.incrementAndGet();
    try {
      return work.get();
    } finally {
      preparations.decrementAndGet();
    }
  }

  /** Says whether this thread is recording a frame. */
  public void painting(boolean painting) {
    painter = painting ? Thread.currentThread() : null;
  }

  /** Returns the pipelines made in play. */
  public int pipelines() {
    return pipelines.get();
  }

  /** Returns the textures made in play. */
  public int textures() {
    return textures.get();
  }

  void madePipeline() {
    count(pipelines);
  }

  void madeTexture() {
    count(textures);
  }

  private void count(AtomicInteger kind) {
    if (preparations.get() == 0 || Thread.currentThread().equals(painter)) {
      kind.incrementAndGet();
    }
  }
}

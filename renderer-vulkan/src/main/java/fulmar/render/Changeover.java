package fulmar.render;

import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.device.Target;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Readies the painter for another quality or sample count while frames go on. Another thread makes
 * it. It is then rehearsed between frames, because only the thread that draws may read them.
 */
final class Changeover implements AutoCloseable {
  /** Rehearsing takes as long as the frame before it did, within these bounds. */
  private static final long SHORTEST_TURN_NANOS = 2_000_000;

  private static final long LONGEST_TURN_NANOS = 250_000_000;

  private final BiFunction<Scenery, RenderOptions, Painter> make;
  private @Nullable CompletableFuture<Painter> making;
  private @Nullable Rehearsal rehearsal;
  private long lastTurn = System.nanoTime();

  Changeover(BiFunction<Scenery, RenderOptions, Painter> make) {
    this.make = make;
  }

  /** Returns whether a painter is being made or rehearsed, wanted or not. */
  boolean busy() {
    return making != null;
  }

  /**
   * Does a frame's share of the work, and returns the painter once it is ready to draw.
   *
   * @param needed false if the one in use will do after all
   */
  @Nullable Painter advance(
      boolean needed, Scenery scenery, RenderOptions options, RenderFrame frame, Target picture) {
    if (making == null) {
      making = needed ? start(scenery, options) : null;
      return null;
    }
    if (!making.isDone()) {
      return null;
    }
    Painter made = join(making);
    try {
      if (!needed || !made.suits(scenery, options)) {
        close();
      } else if (rehearse(made, frame, picture)) {
        making = null;
        rehearsal = null;
        return made;
      }
      return null;
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private CompletableFuture<Painter> start(Scenery scenery, RenderOptions options) {
    return CompletableFuture.supplyAsync(
        () -> make.apply(scenery, options),
        work -> Thread.ofPlatform().daemon().name("settings").start(work));
  }

  private Painter join(CompletableFuture<Painter> done) {
    try {
      return done.join();
    } catch (CompletionException e) {
      making = null;
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private boolean rehearse(Painter made, RenderFrame frame, Target picture) {
    long now = System.nanoTime();
    long since = rehearsal == null ? 0 : now - lastTurn;
    long end = now + Math.clamp(since, SHORTEST_TURN_NANOS, LONGEST_TURN_NANOS);
    Rehearsal pieces = rehearsal != null ? rehearsal : made.rehearsal();
    rehearsal = pieces;
    made.pose(frame, picture.width(), picture.height());
    // The pose has waited for the frame in flight, which is no part of this turn.
    end += System.nanoTime() - now;
    while (!pieces.isOver() && System.nanoTime() < end) {
      pieces.advance();
    }
    lastTurn = System.nanoTime();
    return pieces.isOver();
  }

  /** Waits for what is being made, and throws it away. More can be made afterwards. */
  @Override
  public void close() {
    Painter unwanted = making == null ? null : making.exceptionally(_ -> null).join();
    making = null;
    rehearsal = null;
    if (unwanted != null) {
      unwanted.close();
    }
  }
}

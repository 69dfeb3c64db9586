package fulmar.game.loop;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs a piece of loading on a thread of its own, which does not keep the game from quitting. */
final class Background {
  private Background() {}

  static <T> CompletableFuture<T> start(String name, Supplier<T> work) {
    return CompletableFuture.supplyAsync(
        work, task -> Thread.ofPlatform().daemon().name(name).start(task));
  }
}

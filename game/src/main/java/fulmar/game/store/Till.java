package fulmar.game.store;

import fulmar.game.publisher.Ledger;
import fulmar.game.publisher.Product;
import fulmar.game.publisher.Publisher;
import fulmar.game.publisher.Redemption;
import fulmar.systems.store.Storefront;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Deals with the storefront on another thread, and redeems what it brings on the frame's. */
final class Till {
  /** What the storefront sells in the game, by product. */
  volatile Map<String, String> prices = Map.of();

  /** How the last errand's receipts fared. */
  List<Redemption> results = List.of();

  /** Whether the last errand could not be run. */
  boolean failed;

  private final Publisher publisher;
  private final Storefront storefront;
  private @Nullable CompletableFuture<List<Redemption>> pending;

  Till(Publisher publisher, Storefront storefront) {
    this.publisher = publisher;
    this.storefront = storefront;
  }

  boolean busy() {
    return pending != null;
  }

  /** Asks for the prices. A slow answer keeps nothing else waiting. */
  void browse() {
    var _ = start(storefront::prices).thenAccept(answer -> prices = Map.copyOf(answer));
  }

  /** Asks for every receipt. */
  void restore() {
    send(this::collect);
  }

  void buy(Product product) {
    send(
        () -> {
          storefront.purchase(product.id());
          return collect();
        });
  }

  private List<Redemption> collect() throws IOException {
    return storefront.receipts().stream().map(each -> Redemption.check(each, publisher)).toList();
  }

  private void send(Callable<List<Redemption>> errand) {
    if (!busy()) {
      results = List.of();
      failed = false;
      pending = start(errand);
    }
  }

  private static <T> CompletableFuture<T> start(Callable<T> errand) {
    var answer = new CompletableFuture<T>();
    Thread.ofPlatform().daemon().name("storefront").start(() -> run(errand, answer));
    return answer;
  }

  private static <T> void run(Callable<T> errand, CompletableFuture<T> answer) {
    try {
      answer.complete(errand.call());
    } catch (Exception | LinkageError e) {
      System.getLogger(Till.class.getName()).log(Level.WARNING, "The storefront failed: " + e);
      answer.completeExceptionally(e);
    }
  }

  /** Takes the answer, if it has come, and returns whether that has changed the profile. */
  boolean settle(Ledger ledger) {
    CompletableFuture<List<Redemption>> answer = pending;
    if (answer == null || !answer.isDone()) {
      return false;
    }
    pending = null;
    failed = answer.isCompletedExceptionally();
    if (!failed) {
      results = answer.resultNow().stream().map(each -> each.into(ledger)).toList();
    }
    return results.stream()
        .anyMatch(each -> each.outcome() != null && each.outcome() != Ledger.Outcome.HELD);
  }
}

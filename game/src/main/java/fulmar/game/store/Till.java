package fulmar.game.store;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.io.IOException;
import fulmar.game.publisher.Ledger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import fulmar.game.publisher.Product;
import fulmar.game.publisher.Publisher;
import fulmar.game.publisher.Redemption;
import fulmar.systems.store.Storefront;
import java.lang.System.Logger.Level;

/** Deals with the storefront on another thread, and redeems what it brings on the frame's. */
final class Till {
  private record Answer(Map<String, String> prices, List<Redemption> checked) {}

  /** What the storefront sells in the game, by product. */
  Map<String, String> prices = Map.of();

  /** How the last errand's receipts fared. */
  List<Redemption> results = List.of();

  /** Whether the last errand could not be run. */
  boolean failed;

  private final Publisher publisher;
  private final Storefront storefront;
  private @Nullable CompletableFuture<Answer> pending;

  Till(Publisher publisher, Storefront storefront) {
    this.publisher = publisher;
    this.storefront = storefront;
  }

  boolean busy() {
    return pending != null;
  }

  /** Asks for the prices alone. */
  void browse() {
    send(() -> new Answer(storefront.prices(), List.of()));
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

  private Answer collect() throws IOException {
    return new Answer(
        storefront.prices(),
        storefront.receipts().stream().map(each -> Redemption.check(each, publisher)).toList());
  }

  private void send(Callable<Answer> errand) {
    if (busy()) {
      return;
    }
    var answer = new CompletableFuture<Answer>();
    pending = answer;
    results = List.of();
    failed = false;
    Thread.ofPlatform().daemon().name("storefront").start(() -> run(errand, answer));
  }

  private static void run(Callable<Answer> errand, CompletableFuture<Answer> answer) {
    try {
      answer.complete(errand.call());
    } catch (Exception | LinkageError e) {
      System.getLogger(Till.class.getName()).log(Level.WARNING, "The storefront failed: " + e);
      answer.completeExceptionally(e);
    }
  }

  /** Takes the answer, if it has come, and returns whether that has changed the profile. */
  boolean settle(Ledger ledger) {
    CompletableFuture<Answer> answer = pending;
    if (answer == null || !answer.isDone()) {
      return false;
    }
    pending = null;
    failed = answer.isCompletedExceptionally();
    if (!failed) {
      prices = answer.resultNow().prices();
      results = answer.resultNow().checked().stream().map(each -> each.into(ledger)).toList();
    }
    return results.stream()
        .anyMatch(each -> each.outcome() != null && each.outcome() != Ledger.Outcome.HELD);
  }
}

package fulmar.game.publisher;

import fulmar.systems.store.Storefront;
import org.jspecify.annotations.Nullable;

/**
 * A delivered receipt on its way to a profile. It has a receipt, a refusal, or both.
 *
 * @param outcome null unless it has been redeemed
 */
public record Redemption(
    String name,
    @Nullable Receipt receipt,
    Ledger.@Nullable Outcome outcome,
    @Nullable Refusal refusal) {

  /** Checks a delivery's signature, which takes a millisecond or two and needs no profile. */
  public static Redemption check(Storefront.Delivery delivery, Publisher publisher) {
    try {
      return new Redemption(
          delivery.name(), Receipt.check(delivery.receipt(), publisher), null, null);
    } catch (RefusedException e) {
      return new Redemption(delivery.name(), null, null, e.refusal());
    }
  }

  /** Redeems it, if it is genuine, and returns how that went. */
  public Redemption into(Ledger ledger) {
    try {
      return receipt == null ? this : new Redemption(name, receipt, ledger.redeem(receipt), null);
    } catch (RefusedException e) {
      return new Redemption(name, receipt, null, e.refusal());
    }
  }
}

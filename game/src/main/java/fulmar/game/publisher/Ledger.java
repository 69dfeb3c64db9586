package fulmar.game.publisher;

import fulmar.assets.content.Id;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.SavedState;

/** What receipts have granted to a profile. */
public final class Ledger {
  /** What redeeming a genuine receipt has done. */
  public enum Outcome {
    /** It was new to the profile, which now has all that it grants. */
    GRANTED,
    /** It had paid already, and the aircraft or the freedom from adverts have been put back. */
    RESTORED,
    /** It had paid already, and nothing was missing. */
    HELD
  }

  private static final String NO_ADVERTS = "no-adverts";

  private final Profile profile;
  private final SavedState saved;

  /** The ledger of whichever career a profile holds. */
  public Ledger(Profile profile) {
    this.profile = profile;
    saved = profile.state(Id.base("store"));
  }

  /** Grants all that a receipt is for, or nothing. Its coins are paid only the first time. */
  public Outcome redeem(Receipt receipt) throws RefusedException {
    Product product = receipt.product();
    if (!profile.hasCollected(receipt.id()) && product.coins() > Profile.MOST - profile.coins()) {
      throw new RefusedException(Refusal.PURSE_FULL);
    }
    boolean missing = product.lasts() && !owns(product);
    boolean first = profile.collect(receipt.id(), product.coins(), 0);
    product.aircraft().forEach(type -> profile.buy(type, 0, 0));
    if (product.removesAdverts()) {
      saved.set(NO_ADVERTS, true);
    }
    return first ? Outcome.GRANTED : missing ? Outcome.RESTORED : Outcome.HELD;
  }

  /** Whether the profile has all that lasts of a product, however it came by it. */
  public boolean owns(Product product) {
    for (int i = 0; i < product.aircraft().size(); i++) {
      if (!profile.owns(product.aircraft().get(i))) {
        return false;
      }
    }
    return product.lasts() && (!product.removesAdverts() || !showsAdverts());
  }

  /** Whether the profile has yet to be rid of adverts. */
  public boolean showsAdverts() {
    return !saved.flag(NO_ADVERTS, false);
  }
}

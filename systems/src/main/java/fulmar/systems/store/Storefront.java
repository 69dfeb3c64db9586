package fulmar.systems.store;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * A shop, which takes the money and hands over signed receipts. The game trusts the signatures, and
 * not the shop. It finds an implementation with {@link java.util.ServiceLoader}, and without one
 * reads receipts from a folder. No method is called on the frame's thread, so each may wait, and
 * {@link #prices} may run beside another.
 */
public interface Storefront {
  /**
   * A receipt as a shop holds it, which the game has yet to check.
   *
   * @param name what to call it if it is refused, such as its file's name
   */
  record Delivery(String name, String receipt) {}

  /** Returns every receipt that the player has been given, new or old. */
  List<Delivery> receipts() throws IOException;

  /** Returns the price of each product that can be bought in the game, as it is shown, by id. */
  default Map<String, String> prices() throws IOException {
    return Map.of();
  }

  /**
   * Takes the player through buying a product that has a price, and returns when that is over. If
   * it was paid for, its receipt is then among the {@link #receipts}.
   */
  default void purchase(String product) throws IOException {
    throw new IOException("This shop sells nothing from within the game.");
  }
}

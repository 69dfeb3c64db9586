package fulmar.game.publisher;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.content.UnknownIdException;
import java.util.ArrayList;
import java.util.List;

/** What one receipt grants. */
public record Product(
    String id, Words name, Words about, int coins, List<Id> aircraft, boolean removesAdverts) {

  static Product read(String id, Table table, Content content) {
    int coins = table.integer("coins", 0);
    if (coins < 0) {
      throw table.problem("coins", "give 0 or more");
    }
    List<Id> aircraft = new ArrayList<>();
    for (String type : table.has("aircraft") ? table.texts("aircraft") : List.<String>of()) {
      try {
        aircraft.add(content.aircraft().resolve(type));
      } catch (UnknownIdException e) {
        throw table.problem("aircraft", String.valueOf(e.getMessage()));
      }
    }
    var product =
        new Product(
            id,
            Words.read(table, "name", 32, content),
            Words.read(table, "about", 160, content),
            coins,
            List.copyOf(aircraft),
            table.flag("no_adverts", false));
    if (coins == 0 && !product.lasts()) {
      throw table.problem(
          "name", "this product grants nothing: give coins, aircraft or no_adverts");
    }
    return product;
  }

  /** Whether any of it is kept for good, as coins are not. */
  public boolean lasts() {
    return removesAdverts || !aircraft.isEmpty();
  }
}

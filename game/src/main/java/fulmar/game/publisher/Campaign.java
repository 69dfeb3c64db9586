package fulmar.game.publisher;

import fulmar.assets.Content;
import fulmar.assets.content.Dimension;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.content.UnknownIdException;
import fulmar.assets.mission.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A publisher's adverts, where they stand, and what watching one pays. */
public record Campaign(List<Advert> adverts, List<Billboard> billboards, Optional<Terms> spot) {
  private static final String FILE = "adverts.toml";
  private static final int MOST_SPOTS = 100;
  private static final double LONGEST_PERIOD = 1000 * 3600;

  /**
   * A hoarding, which faces its place's heading.
   *
   * @param advert an index into the adverts
   * @param width in metres
   */
  public record Billboard(int advert, Place place, double width) {}

  /**
   * The terms of the spot that a player may choose to watch. Its cap is in seconds of flying.
   *
   * @param seconds how long it lasts
   * @param most how many are paid in any {@code period}
   * @param gap from one to the next
   */
  public record Terms(int coins, double seconds, int most, double period, double gap) {}

  static Optional<Campaign> find(Path folder, Content content) {
    Path file = folder.resolve(FILE);
    return Files.exists(file)
        ? Optional.of(Table.read(file, table -> read(table, folder, content)))
        : Optional.empty();
  }

  private static Campaign read(Table file, Path folder, Content content) {
    Table all = file.tableOrEmpty("advert");
    List<String> ids = all.keys();
    if (ids.isEmpty()) {
      throw file.problem("advert", "a campaign needs an [advert.NAME] table");
    }
    return new Campaign(
        ids.stream().map(id -> Advert.read(id, all.table(id), folder, content)).toList(),
        file.tables("billboard").stream().map(table -> billboard(table, ids, content)).toList(),
        file.has("spot") ? Optional.of(terms(file.table("spot"))) : Optional.empty());
  }

  private static Billboard billboard(Table table, List<String> adverts, Content content) {
    String id = table.text("advert");
    if (!adverts.contains(id)) {
      var unknown = new UnknownIdException("advert", id, adverts);
      throw table.problem("advert", String.valueOf(unknown.getMessage()));
    }
    return new Billboard(
        adverts.indexOf(id),
        Place.read(table.table("at"), content.world(), Id.BASE_MOD),
        table.quantity("width", Dimension.LENGTH, 4, 80, 24));
  }

  private static Terms terms(Table table) {
    int coins = table.integer("coins");
    int most = table.integer("most");
    if (coins < 1) {
      throw table.problem("coins", "give 1 or more");
    }
    if (most < 1 || most > MOST_SPOTS) {
      throw table.problem("most", "give from 1 to " + MOST_SPOTS);
    }
    return new Terms(
        coins,
        table.quantity("length", Dimension.TIME, 1, 120, 15),
        most,
        table.quantity("per", Dimension.TIME, 60, LONGEST_PERIOD),
        table.quantity("gap", Dimension.TIME, 0, LONGEST_PERIOD, 0));
  }
}

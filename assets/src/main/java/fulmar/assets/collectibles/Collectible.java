package fulmar.assets.collectibles;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentFile;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Place;
import fulmar.assets.world.WorldRecipe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A golden feather.
 *
 * @param id what a profile keeps once it is found: {@code MOD:feather-FILE-NAME}
 * @param island the island that it is counted with
 * @param by how it must be reached
 * @param coins what it pays
 */
public record Collectible(Id id, Id island, Way by, Place at, int coins) {
  /** How a feather must be reached. */
  public enum Way {
    /** In any way. It hangs at its place. */
    AIR(20),
    /** Afloat or swimming. */
    WATER(30),
    /** On foot. */
    FOOT(40);

    private final int usualCoins;

    Way(int usualCoins) {
      this.usualCoins = usualCoins;
    }
  }

  /** Reads every mod's {@code collectibles} folder. */
  public static Catalog<Collectible> load(Mods mods, WorldRecipe world) {
    Set<Id> taken = new HashSet<>();
    List<Id> names = mods.files("islands").stream().map(ContentFile::id).distinct().toList();
    Catalog<Id> islands = Catalog.of("island", names, id -> id);
    Catalog<List<Collectible>> files =
        Catalog.load(
            mods,
            "collectibles",
            "file",
            (id, file) ->
                read(id, file, file.reference("island", islands, id.mod()), world, taken));
    return Catalog.of(
        "collectible", files.values().stream().flatMap(List::stream).toList(), Collectible::id);
  }

  private static List<Collectible> read(
      Id name, Table file, Id island, WorldRecipe world, Set<Id> taken) {
    List<Collectible> read = new ArrayList<>();
    for (Table table : file.tables("feather")) {
      Id id = id(name, table);
      if (!taken.add(id)) {
        throw table.problem("name", "another feather has this name: choose a new one");
      }
      Way by = table.choice("by", Way.class);
      Place at = Place.read(table.table("at"), world, name.mod());
      if (by == Way.AIR && at.offset().up() == 0) {
        throw table.problem("at", "a feather in the air needs a height, above or altitude");
      }
      int coins = table.integer("coins", by.usualCoins);
      if (coins < 0) {
        throw table.problem("coins", "give 0 or more");
      }
      read.add(new Collectible(id, island, by, at, coins));
    }
    return read;
  }

  private static Id id(Id file, Table table) {
    String name = table.text("name").strip().toLowerCase(Locale.ROOT);
    if (!name.matches("[a-z0-9_-]*[a-z0-9]")) {
      throw table.problem("name", "use letters, digits and hyphens, like \"under-the-arch\"");
    }
    return new Id(file.mod(), "feather-" + file.name() + "-" + name);
  }
}

package fulmar.assets.cover.internal;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Mods;
import fulmar.assets.land.internal.IslandRecipe;
import java.util.ArrayList;
import java.util.List;

/** The rules for the ground's layers. Its {@code toString} goes into the cache's key. */
public final class CoverRecipe {
  private final List<GroundRules> rules;

  private CoverRecipe(List<GroundRules> rules) {
    this.rules = List.copyOf(rules);
  }

  /** Starts from each island's biome, and applies every mod's files in load order. */
  public static CoverRecipe load(Mods mods, Catalog<IslandRecipe> islands) {
    var rules = new ArrayList<GroundRules>();
    islands.values().forEach(island -> rules.add(GroundRules.of(island.biome())));
    Catalog.load(
        mods,
        "ground",
        "ground",
        (id, file) -> {
          int at = islands.indexOf(file.reference("island", islands, id.mod()));
          rules.set(at, GroundFile.read(file, islands.get(at), rules.get(at)));
          return id;
        });
    return new CoverRecipe(rules);
  }

  /** Returns the rules of each island, in the order of the land's. */
  List<GroundRules> rules() {
    return rules;
  }

  @Override
  public String toString() {
    return rules.toString();
  }
}

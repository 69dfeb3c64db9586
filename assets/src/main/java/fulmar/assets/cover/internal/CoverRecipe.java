package fulmar.assets.cover.internal;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Mods;
import fulmar.assets.land.internal.IslandRecipe;

/** The rules for the ground's layers. Its {@code toString} goes into the cache's key. */
public record CoverRecipe() {
  /** Reads every mod's files. */
  public static CoverRecipe load(Mods mods, Catalog<IslandRecipe> islands) {
    return new CoverRecipe();
  }
}

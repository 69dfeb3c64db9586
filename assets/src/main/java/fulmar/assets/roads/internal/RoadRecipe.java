package fulmar.assets.roads.internal;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Mods;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.plots.internal.Stop;
import java.util.List;

/** What the files under {@code roads/} hold. Its {@code toString} goes into the cache's key. */
public record RoadRecipe() {
  /** Reads every mod's files. */
  public static RoadRecipe load(Mods mods, Catalog<IslandRecipe> islands, List<Stop> stops) {
    return new RoadRecipe();
  }
}

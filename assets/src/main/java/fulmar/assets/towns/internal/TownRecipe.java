package fulmar.assets.towns.internal;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Mods;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.towns.Town;
import java.util.List;

/** What the files under {@code towns/} hold. Its {@code toString} goes into the cache's key. */
public record TownRecipe(List<TownPlan> plans) {
  /** Returns the towns. */
  public List<Town> towns() {
    return plans.stream().map(TownPlan::town).toList();
  }

  /** Reads every mod's files. */
  public static TownRecipe load(Mods mods, Catalog<IslandRecipe> islands) {
    return new TownRecipe(
        Catalog.load(mods, "towns", "town", (id, file) -> TownFile.read(id, file, islands))
            .values());
  }

  /** Returns what the towns ask of the land before any road is laid. */
  public Claims claims() {
    List<Footprint> reserved = plans.stream().flatMap(plan -> plan.reserved().stream()).toList();
    return new Claims(reserved, reserved, List.of(), plans.stream().map(TownPlan::stop).toList());
  }
}

package fulmar.assets.towns.internal;

import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.internal.Polyline;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.towns.Town;
import java.util.List;

/** What the files under {@code towns/} hold. Its {@code toString} goes into the cache's key. */
public record TownRecipe(List<Town> towns) {
  /** Reads every mod's files. */
  public static TownRecipe load(Mods mods, Catalog<IslandRecipe> islands) {
    return new TownRecipe(
        Catalog.load(mods, "towns", "town", (id, file) -> town(id, file, islands)).values());
  }

  /** Returns what the towns ask of the land before any road is laid. */
  public Claims claims() {
    return new Claims(
        List.of(),
        List.of(),
        List.of(),
        towns.stream()
            .map(t -> new Stop(Stop.Kind.TOWN, t.id(), t.island(), t.x(), t.z(), t.radius()))
            .toList());
  }

  private static Town town(Id id, Table file, Catalog<IslandRecipe> islands) {
    IslandRecipe island = islands.get(file.reference("island", islands, id.mod()));
    Polyline.Point at = island.place(file, "at");
    double radius = file.quantity("radius", LENGTH, 50, 3000);
    return new Town(id, file.choice("kind", Town.Kind.class), island.id(), at.x(), at.z(), radius);
  }
}

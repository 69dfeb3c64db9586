package fulmar.assets.landmarks.internal;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.landmarks.Landmark;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import java.util.LinkedHashMap;
import java.util.List;

/** Every mod's landmarks. */
public final class Sights {
  private final List<Site> sites;
  private final Catalog<Landmark> landmarks;

  private Sights(List<Site> sites) {
    this.sites = sites;
    var byId = new LinkedHashMap<Id, Landmark>();
    for (Site site : sites) {
      double x = (site.x() + site.toX()) / 2;
      byId.put(site.id(), new Landmark(site.id(), site.island(), x, (site.z() + site.toZ()) / 2));
    }
    landmarks = Catalog.of("landmark", byId);
  }

  /** Reads the files under {@code landmarks/}. */
  public static Sights load(Mods mods, Catalog<IslandRecipe> islands) {
    return new Sights(
        Catalog.load(mods, "landmarks", "landmark", (id, file) -> SiteFile.read(id, file, islands))
            .values());
  }

  /** Returns the landmarks. */
  public Catalog<Landmark> landmarks() {
    return landmarks;
  }

  /** Returns what they ask of the land. */
  public Claims claims() {
    return sites.stream()
        .map(Layouts::claims)
        .reduce(new Claims(List.of(), List.of(), List.of(), List.of()), Claims::and);
  }

  /** Builds them, on the finished ground. */
  public List<Prop> props(Terrain terrain, Workers workers) {
    return List.of();
  }
}

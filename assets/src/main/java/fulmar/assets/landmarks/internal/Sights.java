package fulmar.assets.landmarks.internal;

import fulmar.assets.content.Catalog;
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
  private final Catalog<Landmark> landmarks = Catalog.of("landmark", new LinkedHashMap<>());

  private Sights() {}

  /** Reads the files under {@code landmarks/}. */
  public static Sights load(Mods mods, Catalog<IslandRecipe> islands) {
    return new Sights();
  }

  /** Returns the landmarks. */
  public Catalog<Landmark> landmarks() {
    return landmarks;
  }

  /** Returns what they ask of the land. */
  public Claims claims() {
    return new Claims(List.of(), List.of(), List.of(), List.of());
  }

  /** Builds them, on the finished ground. */
  public List<Prop> props(Terrain terrain, Workers workers) {
    return List.of();
  }
}

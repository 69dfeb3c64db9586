package fulmar.assets.world;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.mesh.Model;
import fulmar.assets.plants.Forest;
import fulmar.assets.world.Generator.Harvest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;

/** Everything in the world that stays where it is. It never changes, and any thread may read it. */
public record Landscape(
    Terrain terrain,
    Waves waves,
    Forest forest,
    Catalog<Airport> airports,
    Catalog<Viewpoint> views,
    List<Prop> props) {

  /** Copies the props. */
  public Landscape {
    props = List.copyOf(props);
  }

  /**
   * Reads a recipe's world from the cache, or generates it and stores it there. A damaged, stale or
   * unwritable cache only costs time.
   *
   * @param threads how many threads may generate; the result is the same for any number
   */
  public static Landscape load(WorldRecipe recipe, Path cacheFolder, int threads) {
    return assemble(recipe, new LandscapeCache(recipe, cacheFolder).readOrGenerate(threads));
  }

  /** Generates a recipe's world without touching the disk. */
  public static Landscape generate(WorldRecipe recipe, int threads) {
    return assemble(recipe, Generator.generate(recipe, threads));
  }

  /** Returns bare ground in a calm sea, with the airports' pavements laid on it as it is. */
  public static Landscape of(Terrain terrain, Airport... airports) {
    var byId = new LinkedHashMap<Id, Airport>();
    var pavements = new ArrayList<>(terrain.pavements());
    for (Airport airport : airports) {
      byId.put(airport.id(), airport);
      pavements.addAll(airport.pavements());
    }
    return new Landscape(
        terrain.paved(pavements),
        Waves.calm(),
        Forest.empty(),
        Catalog.of("airport", byId),
        Catalog.of("view", new LinkedHashMap<>()),
        List.of());
  }

  /** Returns this landscape with other trees. */
  public Landscape withForest(Forest trees) {
    return new Landscape(terrain, waves, trees, airports, views, props);
  }

  private static Landscape assemble(WorldRecipe recipe, Harvest harvest) {
    WorldRecipe.Setting setting = recipe.setting();
    var terrain =
        new Terrain(
            setting.grid(),
            harvest.heights(),
            harvest.layers(),
            Terrain.SEA_FLOOR,
            recipe.pavements());
    var waves =
        new Waves(setting.seed(), setting.windFrom(), setting.swellLength(), setting.swellHeight());
    var models = new EnumMap<Structure, Model>(Structure.class);
    var props = new ArrayList<Prop>();
    for (Site site : recipe.sites()) {
      Model model = models.computeIfAbsent(site.structure(), Structure::model);
      double ground = terrain.height(site.x(), site.z());
      props.add(new Prop(model, site.x(), ground, site.z(), site.heading()));
    }
    return new Landscape(
        terrain, waves, harvest.forest(), recipe.airports(), recipe.views(), props);
  }
}

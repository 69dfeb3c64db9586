package fulmar.assets.world;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.content.Catalog;
import fulmar.assets.cover.internal.Cover;
import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.land.internal.Land;
import fulmar.assets.plants.Species;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.roads.internal.Bridges;
import fulmar.assets.roads.internal.Network;
import fulmar.assets.roads.internal.Survey;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Island;
import fulmar.assets.terrain.Layer;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.internal.Harbours;
import fulmar.assets.towns.internal.Settlement;
import fulmar.assets.woods.internal.Woods;
import fulmar.assets.world.Bundle.Format;
import fulmar.assets.world.Progress.Step;
import java.util.EnumMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a recipe into a world, stage by stage. The result never depends on the threads. */
final class Generator {
  private final WorldRecipe recipe;
  private final Workers workers;
  private final Bundle<Land> land;
  private final Bundle<List<Island>> islands;
  private final Bundle<Network> network;
  private final Bundle<Settlement> settlement;
  private final Bundle<Cover> cover;
  private final Bundle<Woods> woods;
  private final Claims claims;
  private final Earthworks earthworks;

  Generator(WorldRecipe recipe, CacheKey keys, @Nullable BundleCache cache, Workers workers) {
    this.recipe = recipe;
    this.workers = workers;
    claims = recipe.claims();
    earthworks = new Earthworks(recipe.airports().values());
    long seed = recipe.setting().seed();
    Grid grid = recipe.setting().grid();
    double windFrom = recipe.setting().windFrom();
    List<IslandRecipe> outlines = recipe.islands();
    List<Species> species = recipe.species();
    land =
        new Bundle<>(
            "land",
            keys.next(Land.class, seed, grid, outlines),
            new Format<>(Land::write, in -> Land.read(in, grid, outlines)),
            cache,
            () -> Land.raise(outlines, grid, seed, workers));
    network =
        new Bundle<>(
            "roads",
            keys.next(Network.class, recipe.airports().values(), claims, recipe.roads()),
            new Format<>(Network::write, in -> Network.read(in, grid)),
            cache,
            () -> Network.build(recipe.roads(), survey(), workers));
    settlement =
        new Bundle<>(
            "towns",
            keys.next(Settlement.class, recipe.townPlans()),
            new Format<>(Settlement::write, in -> Settlement.read(in, grid)),
            cache,
            () -> Settlement.build(recipe.townPlans(), survey(), network.get(), workers));
    islands =
        new Bundle<>(
            "islands",
            keys.next(Census.class),
            new Format<>(Census::write, in -> Census.read(in, outlines)),
            cache,
            () -> Census.take(land.get(), settlement.get().heights()));
    cover =
        new Bundle<>(
            "ground",
            keys.next(Cover.class, recipe.cover(), windFrom),
            new Format<>(Cover::write, in -> Cover.read(in, grid)),
            cache,
            () -> Cover.paint(recipe.cover(), survey(), settlement.get(), windFrom, workers));
    woods =
        new Bundle<>(
            "forest",
            keys.next(Woods.class, species),
            new Format<>(Woods::write, in -> Woods.read(in, grid, species)),
            cache,
            () -> Woods.plant(species, survey(), settlement.get(), cover.get(), workers));
  }

  static Landscape run(
      WorldRecipe recipe, @Nullable BundleCache cache, int threads, Progress progress) {
    try (var workers = new Workers(threads)) {
      return new Generator(recipe, new CacheKey(), cache, workers).run(progress);
    }
  }

  /** The bare land and the bare roads are needed only to make one of the other bundles. */
  private Landscape run(Progress progress) {
    List<Bundle<?>> needed = List.of(cover, settlement, woods, islands);
    boolean cached = !workers.map(needed, Bundle::fetch).contains(false);
    if (!cached) {
      progress.during(Step.TERRAIN, land);
    }
    if (!settlement.fetch()) {
      progress.during(Step.RUNWAYS, network);
    }
    Settlement built = progress.during(Step.BUILDINGS, settlement);
    var layers = new EnumMap<>(progress.during(Step.GROUND, cover).layers());
    layers.put(Layer.CANOPY, progress.during(Step.FOREST, woods).canopy());
    var terrain = new Terrain(built.heights(), layers, recipe.airfields().pavements());
    List<Prop> props = progress.during(Step.PROPS, () -> props(terrain, built));
    List<Yard> yards = Stream.concat(built.yards().stream(), claims.yards().stream()).toList();
    var places =
        new Landscape.Places(
            Catalog.of("island", islands.get(), Island::id),
            recipe.airports(),
            recipe.bridges(),
            recipe.towns(),
            recipe.landmarks(),
            recipe.canyons(),
            recipe.views());
    progress.finish();
    return new Landscape(
        terrain,
        recipe.waves(),
        woods.get().forest(),
        places,
        new Landscape.Works(
            built.roads(), yards, built.buildings(), props, recipe.airfields().ships(terrain)));
  }

  private Survey survey() {
    return new Survey(recipe.setting().seed(), land.get(), earthworks, claims);
  }

  private List<Prop> props(Terrain terrain, Settlement built) {
    List<Supplier<List<Prop>>> makers =
        List.of(
            () -> recipe.airfields().props(terrain, workers),
            () -> recipe.sights().props(terrain, earthworks, workers),
            () -> Bridges.props(built.roads(), terrain, workers),
            () -> Harbours.props(built.fixtures()));
    return workers.map(makers, Supplier::get).stream().flatMap(List::stream).toList();
  }
}

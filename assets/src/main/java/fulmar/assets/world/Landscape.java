package fulmar.assets.world;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Ship;
import fulmar.assets.content.Catalog;
import fulmar.assets.landmarks.Landmark;
import fulmar.assets.plants.Forest;
import fulmar.assets.roads.Bridge;
import fulmar.assets.roads.Road;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Canyon;
import fulmar.assets.terrain.Island;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.UnfitWorldException;
import fulmar.assets.terrain.Waves;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Town;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Everything in the world that stays where it is. It never changes, and any thread may read it. */
public final class Landscape {
  /** The places that files name. */
  record Places(
      Catalog<Island> islands,
      Catalog<Airport> airports,
      Catalog<Bridge> bridges,
      Catalog<Town> towns,
      Catalog<Landmark> landmarks,
      Catalog<Canyon> canyons,
      Catalog<Viewpoint> views) {}

  /** What people have made. */
  record Works(
      List<Road> roads,
      List<Yard> yards,
      List<Building> buildings,
      List<Prop> props,
      List<Ship> ships) {}

  private final Terrain terrain;
  private final Waves waves;
  private final Forest forest;
  private final Places places;
  private final Works works;

  Landscape(Terrain terrain, Waves waves, Forest forest, Places places, Works works) {
    this.terrain = terrain;
    this.waves = waves;
    this.forest = forest;
    this.places = places;
    this.works = works;
  }

  /**
   * Reads a recipe's world from the cache, or generates it and stores it there. A damaged, stale or
   * unwritable cache only costs time.
   *
   * @param threads how many threads may work; the result is the same for any number
   * @throws UnfitWorldException if the recipe makes no sound world with its seed
   */
  public static Landscape load(WorldRecipe recipe, Path cacheFolder, int threads) {
    return load(recipe, cacheFolder, threads, new Progress());
  }

  /** Loads a world, and keeps {@code progress} up to date for another thread to show. */
  public static Landscape load(
      WorldRecipe recipe, Path cacheFolder, int threads, Progress progress) {
    return Generator.run(recipe, new BundleCache(cacheFolder), threads, progress);
  }

  /** Generates a recipe's world without touching the disk. */
  public static Landscape generate(WorldRecipe recipe, int threads) {
    return Generator.run(recipe, null, threads, new Progress());
  }

  /** Returns bare ground in a calm sea, with the airports' pavements laid on it as it is. */
  public static Landscape of(Terrain terrain, Airport... airports) {
    var pavements = new ArrayList<>(terrain.pavements());
    Stream.of(airports).forEach(airport -> pavements.addAll(airport.pavements()));
    return new Landscape(
        terrain.paved(pavements),
        Waves.calm(),
        Forest.empty(),
        new Places(
            Catalog.of("island", List.of(), Island::id),
            Catalog.of("airport", List.of(airports), Airport::id),
            Catalog.of("bridge", List.of(), Bridge::id),
            Catalog.of("town", List.of(), Town::id),
            Catalog.of("landmark", List.of(), Landmark::id),
            Catalog.of("canyon", List.of(), Canyon::id),
            Catalog.of("view", List.of(), Viewpoint::id)),
        new Works(List.of(), List.of(), List.of(), List.of(), List.of()));
  }

  /** Returns the ground and the sea bed. */
  public Terrain terrain() {
    return terrain;
  }

  /** Returns the sea's surface. */
  public Waves waves() {
    return waves;
  }

  /** Returns the trees, bushes and rocks. */
  public Forest forest() {
    return forest;
  }

  /** Returns the islands. */
  public Catalog<Island> islands() {
    return places.islands;
  }

  /** Returns the airports, docks and carriers. */
  public Catalog<Airport> airports() {
    return places.airports;
  }

  /** Returns the bridges that have names. */
  public Catalog<Bridge> bridges() {
    return places.bridges;
  }

  /** Returns the towns. */
  public Catalog<Town> towns() {
    return places.towns;
  }

  /** Returns the landmarks. */
  public Catalog<Landmark> landmarks() {
    return places.landmarks;
  }

  /** Returns the canyons. */
  public Catalog<Canyon> canyons() {
    return places.canyons;
  }

  /** Returns the named cameras. */
  public Catalog<Viewpoint> views() {
    return places.views;
  }

  /** Returns the roads and the streets. */
  public List<Road> roads() {
    return works.roads;
  }

  /** Returns the made ground. Where two overlap, the later lies on top. */
  public List<Yard> yards() {
    return works.yards;
  }

  /** Returns the buildings of towns and roadsides. */
  public List<Building> buildings() {
    return works.buildings;
  }

  /** Returns what has a model of its own: landmarks, bridges and the airports' buildings. */
  public List<Prop> props() {
    return works.props;
  }

  /**
   * Returns the carriers, which are charted where they start. Their models are not among the props.
   */
  public List<Ship> ships() {
    return works.ships;
  }

  /** Returns a digest of all that is generated, which is the same on any number of threads. */
  public String hash() {
    return Fingerprint.of(this);
  }

  /** Returns this landscape with other trees. */
  public Landscape withForest(Forest trees) {
    return new Landscape(terrain, waves, trees, places, works);
  }

  /** Returns this landscape with another sea. */
  public Landscape withWaves(Waves sea) {
    return new Landscape(terrain, sea, forest, places, works);
  }

  /** Returns this landscape with other roads and yards. The ground is not graded for them. */
  public Landscape withRoads(List<Road> roads, List<Yard> yards) {
    return with(
        new Works(
            List.copyOf(roads), List.copyOf(yards), works.buildings, works.props, works.ships));
  }

  /** Returns this landscape with other buildings. */
  public Landscape withBuildings(List<Building> buildings) {
    return with(
        new Works(works.roads, works.yards, List.copyOf(buildings), works.props, works.ships));
  }

  /** Returns this landscape with other props. */
  public Landscape withProps(List<Prop> props) {
    return with(
        new Works(works.roads, works.yards, works.buildings, List.copyOf(props), works.ships));
  }

  private Landscape with(Works other) {
    return new Landscape(terrain, waves, forest, places, other);
  }
}

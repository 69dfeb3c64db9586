package fulmar.assets.world;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.internal.Airfields;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.content.internal.Values;
import fulmar.assets.cover.internal.CoverRecipe;
import fulmar.assets.internal.Grid;
import fulmar.assets.land.internal.IslandFile;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.landmarks.Landmark;
import fulmar.assets.landmarks.internal.Sights;
import fulmar.assets.plants.Species;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.roads.Bridge;
import fulmar.assets.roads.internal.RoadRecipe;
import fulmar.assets.terrain.Canyon;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Waves;
import fulmar.assets.towns.Town;
import fulmar.assets.towns.internal.TownRecipe;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;

/** The files from which a {@link Landscape} is made, read and checked. It generates nothing. */
public final class WorldRecipe {
  private static final String FILE = "world.toml";
  private static final double LARGEST_GRID = 32_768;

  /** What {@code world.toml} holds. */
  record Setting(long seed, Grid grid, double windFrom, double swellLength, double swellHeight) {}

  private final Setting setting;
  private final List<IslandRecipe> islands;
  private final List<Species> species;
  private final Airfields airfields;
  private final Sights sights;
  private final TownRecipe towns;
  private final Claims claims;
  private final RoadRecipe roads;
  private final CoverRecipe cover;
  private final Catalog<Viewpoint> views;

  private WorldRecipe(Mods mods, List<Species> species) {
    this.species = List.copyOf(species);
    setting = Table.read(worldFile(mods), WorldRecipe::setting);
    Catalog<IslandRecipe> land = IslandFile.load(mods, setting.grid());
    islands = land.values();
    airfields = Airfields.load(mods, land);
    sights = Sights.load(mods, land);
    towns = TownRecipe.load(mods, land);
    claims = airfields.claims().and(sights.claims()).and(towns.claims());
    roads = RoadRecipe.load(mods, land, claims.stops());
    cover = CoverRecipe.load(mods, land);
    views = Catalog.load(mods, "views", "view", WorldRecipe::view);
  }

  private WorldRecipe(WorldRecipe other, Setting setting) {
    this.setting = setting;
    islands = other.islands;
    species = other.species;
    airfields = other.airfields;
    sights = other.sights;
    towns = other.towns;
    claims = other.claims;
    roads = other.roads;
    cover = other.cover;
    views = other.views;
  }

  /**
   * Reads the last mod's {@code world.toml}, and every mod's islands, places, roads and views.
   *
   * @param species the plants that may grow
   * @throws ContentException with the file and line of each mistake
   */
  public static WorldRecipe load(Mods mods, List<Species> species) {
    return new WorldRecipe(mods, species);
  }

  /** Returns the airports. */
  public Catalog<Airport> airports() {
    return airfields.airports();
  }

  /** Returns the bridges that road files name. Of two with one name, the first has it. */
  public Catalog<Bridge> bridges() {
    var named = new LinkedHashMap<Id, Bridge>();
    for (RoadRecipe.Plan plan : roads.plans()) {
      for (RoadRecipe.Span span : plan.bridges()) {
        var id = new Id(plan.island().mod(), span.name());
        named.putIfAbsent(id, new Bridge(id, span.x(), span.z(), span.heading()));
      }
    }
    return Catalog.of("bridge", named);
  }

  /** Returns the towns. */
  public Catalog<Town> towns() {
    return Catalog.of("town", towns.towns(), Town::id);
  }

  /** Returns the landmarks. */
  public Catalog<Landmark> landmarks() {
    return sights.landmarks();
  }

  /** Returns the canyons. */
  public Catalog<Canyon> canyons() {
    return Catalog.of(
        "canyon", islands.stream().flatMap(it -> it.canyons().stream()).toList(), Canyon::id);
  }

  /** Returns the seed, which chooses all detail. */
  public long seed() {
    return setting.seed;
  }

  /** Returns the same layout with other detail. */
  public WorldRecipe withSeed(long seed) {
    return new WorldRecipe(
        this,
        new Setting(
            seed, setting.grid, setting.windFrom, setting.swellLength, setting.swellHeight));
  }

  /** Returns the named cameras. */
  public Catalog<Viewpoint> views() {
    return views;
  }

  Setting setting() {
    return setting;
  }

  List<IslandRecipe> islands() {
    return islands;
  }

  List<Species> species() {
    return species;
  }

  Airfields airfields() {
    return airfields;
  }

  Sights sights() {
    return sights;
  }

  TownRecipe townPlans() {
    return towns;
  }

  RoadRecipe roads() {
    return roads;
  }

  CoverRecipe cover() {
    return cover;
  }

  Claims claims() {
    return claims;
  }

  Waves waves() {
    return new Waves(setting.seed, setting.windFrom, setting.swellLength, setting.swellHeight);
  }

  private static Path worldFile(Mods mods) {
    return mods.all().reversed().stream()
        .flatMap(mod -> mod.find(FILE).stream())
        .findFirst()
        .orElseThrow(() -> new ContentException(FILE, 0, "no mod has it: load the base game too"));
  }

  private static Setting setting(Table file) {
    Table grid = file.table("grid");
    double[] corner = grid.numbers("north_west", 2);
    double size = grid.quantity("size", LENGTH, 256, LARGEST_GRID);
    if (corner[0] % Terrain.CELL != 0 || corner[1] % Terrain.CELL != 0) {
      throw grid.problem("north_west", "use multiples of 8, the metres in a cell");
    }
    Table sea = file.table("sea");
    return new Setting(
        file.integer("seed"),
        new Grid(corner[0], corner[1], (int) Math.ceil(size / Terrain.CELL)),
        sea.quantity("wind_from", ANGLE, 0, Math.TAU),
        sea.quantity("wave_length", LENGTH, 10, 300),
        sea.quantity("wave_height", LENGTH, 0, 5));
  }

  private static Viewpoint view(Id id, Table file) {
    double[] at = Values.metres(file, "position", 3);
    double heading = file.quantity("heading", ANGLE, 0, Math.TAU);
    double pitch = file.quantity("pitch", ANGLE, -Math.PI / 2, Math.PI / 2);
    try {
      int seconds =
          LocalTime.parse(
                  file.text("time").strip(), DateTimeFormatter.ofPattern("H:mm", Locale.ROOT))
              .toSecondOfDay();
      return new Viewpoint(id, at[0], at[1], at[2], heading, pitch, seconds);
    } catch (DateTimeParseException _) {
      throw file.problem("time", "write it as HH:MM, like \"09:30\"");
    }
  }
}

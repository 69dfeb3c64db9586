package fulmar.assets.world;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.plants.Species;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** The files from which a {@link Landscape} is made, read and checked. It generates nothing. */
public final class WorldRecipe {
  private static final String FILE = "world.toml";
  private static final double LARGEST_GRID = 32_768;

  /** What {@code world.toml} holds. */
  record Setting(long seed, Grid grid, double windFrom, double swellLength, double swellHeight) {}

  private final Setting setting;
  private final List<Island> islands;
  private final List<Species> species;
  private final List<Site> sites = new ArrayList<>();
  private final Catalog<Airport> airports;
  private final Catalog<Viewpoint> views;

  private WorldRecipe(Mods mods, List<Species> species) {
    this.species = List.copyOf(species);
    setting = Table.read(worldFile(mods), WorldRecipe::setting);
    Grid grid = setting.grid();
    Catalog<Island> land =
        Catalog.load(mods, "islands", "island", (id, file) -> IslandFile.read(id, file, grid));
    islands = land.values();
    islands.forEach(island -> sites.addAll(island.landmarks()));
    Catalog<AirportFile> files =
        Catalog.load(mods, "airports", "airport", (id, file) -> AirportFile.read(id, file, land));
    var byId = new LinkedHashMap<Id, Airport>();
    for (AirportFile file : files.values()) {
      byId.put(file.airport().id(), file.airport());
      sites.addAll(file.buildings());
    }
    airports = Catalog.of("airport", byId);
    views = Catalog.load(mods, "views", "view", WorldRecipe::view);
  }

  /**
   * Reads the last mod's {@code world.toml}, and every mod's islands, airports and views.
   *
   * @param species the plants that may grow
   * @throws ContentException with the file and line of each mistake
   */
  public static WorldRecipe load(Mods mods, List<Species> species) {
    return new WorldRecipe(mods, species);
  }

  /** Returns the airports. */
  public Catalog<Airport> airports() {
    return airports;
  }

  /** Returns the named cameras. */
  public Catalog<Viewpoint> views() {
    return views;
  }

  Setting setting() {
    return setting;
  }

  List<Island> islands() {
    return islands;
  }

  List<Species> species() {
    return species;
  }

  List<Site> sites() {
    return sites;
  }

  List<Pavement> pavements() {
    return airports.values().stream().flatMap(airport -> airport.pavements().stream()).toList();
  }

  /** Spells out every figure that generation reads. All of them are records, with no arrays. */
  String fingerprint() {
    return List.of(setting, islands, airports.values(), sites, species).toString();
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
    double[] at = file.numbers("position", 3);
    double heading = file.quantity("heading", ANGLE, 0, Math.TAU);
    double pitch = file.quantity("pitch", ANGLE, -Math.PI / 2, Math.PI / 2);
    try {
      int seconds = LocalTime.parse(file.text("time")).toSecondOfDay();
      return new Viewpoint(id, at[0], at[1], at[2], heading, pitch, seconds);
    } catch (DateTimeParseException _) {
      throw file.problem("time", "write it as HH:MM, like \"09:30\"");
    }
  }
}

package fulmar.assets.airports.internal;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Course;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Ship;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Mods;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.mesh.Model;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.UnfitWorldException;
import fulmar.assets.terrain.Yard;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Every mod's airports, with all that their files place. */
public final class Airfields {
  // Metres that are kept clear beside each kind of paving, and past a runway's end.
  private static final double RUNWAY_VERGE = 70;
  private static final double STRIP_VERGE = 16;
  private static final double APRON_VERGE = 6;
  private static final double END_SAFETY = 180;

  private static final double LONGEST_STRIP = 800;

  private final List<AirportFile> files;
  private final Catalog<Airport> airports;

  private Airfields(List<AirportFile> files) {
    this.files = files;
    airports =
        Catalog.of("airport", files.stream().map(AirportFile::airport).toList(), Airport::id);
  }

  /** Reads the files under {@code airports/}. */
  public static Airfields load(Mods mods, Catalog<IslandRecipe> islands) {
    return new Airfields(
        Catalog.load(mods, "airports", "airport", (id, file) -> AirportFile.read(id, file, islands))
            .values());
  }

  /** Returns the airports. */
  public Catalog<Airport> airports() {
    return airports;
  }

  /** Returns all that is paved. */
  public List<Pavement> pavements() {
    return airports.values().stream().flatMap(airport -> airport.pavements().stream()).toList();
  }

  /** Returns what they ask of the land, beside the {@link Earthworks}. */
  public Claims claims() {
    var taken = new ArrayList<Footprint>();
    var pads = new ArrayList<Footprint>();
    var yards = new ArrayList<Yard>();
    for (AirportFile file : files) {
      Airport airport = file.airport();
      airport.runways().forEach(runway -> taken.addAll(strip(runway)));
      for (Pavement pavement : airport.taxiways()) {
        double verge = pavement.use() == Pavement.Use.TAXIWAY ? pavement.width() : APRON_VERGE;
        taken.add(Footprint.of(pavement).grown(verge + pavement.bulge()));
      }
      file.buildings().forEach(site -> taken.add(site.footprint().grown(2)));
      yards.addAll(airport.yards());
      if (airport.kind() == Airport.Kind.DOCK) {
        airport.yards().forEach(yard -> pads.add(Footprint.of(yard)));
      }
    }
    return new Claims(taken, pads, yards, files.stream().flatMap(f -> f.gate().stream()).toList());
  }

  /** Returns the ground that is kept clear around a runway, and under its approach lights. */
  private static List<Footprint> strip(Runway runway) {
    Footprint paved = Footprint.of(runway.pavement());
    if (runway.length() < LONGEST_STRIP || runway.surface() == Surface.WATER) {
      return List.of(paved.grown(STRIP_VERGE));
    }
    double length = runway.length() + 2 * END_SAFETY;
    return List.of(
        paved.grown(RUNWAY_VERGE),
        Footprint.of(paved.x(), paved.z(), runway.heading(), length, 2 * runway.width()));
  }

  /** Builds what stands on them, on the finished ground. */
  public List<Prop> props(Terrain terrain, Workers workers) {
    Model aerial = Towers.aerial();
    List<AirportFile> ashore = files.stream().filter(file -> !isShip(file)).toList();
    return workers.map(ashore, file -> new Architect(file, terrain, aerial).props()).stream()
        .flatMap(List::stream)
        .toList();
  }

  /**
   * Builds the carriers.
   *
   * @throws UnfitWorldException if a course leads through the shallows
   */
  public List<Ship> ships(Terrain terrain) {
    var ships = new ArrayList<Ship>();
    for (AirportFile file : files.stream().filter(Airfields::isShip).toList()) {
      file.course().ifPresent(course -> requireSeaRoom(course, terrain));
      List<Prop> props = new Architect(file, terrain, Towers.aerial()).props();
      ships.add(new Ship(file.airport(), file.course(), props, FlightDeck.WIRES));
    }
    return ships;
  }

  private static boolean isShip(AirportFile file) {
    return file.airport().kind() == Airport.Kind.CARRIER;
  }

  private static void requireSeaRoom(Course course, Terrain terrain) {
    double speed = course.route().speed();
    for (double along = 0; along < course.route().length(); along += Terrain.CELL) {
      double x = course.x(along / speed);
      double z = course.z(along / speed);
      if (terrain.height(x, z) > -Earthworks.SHIP_DEPTH) {
        throw new UnfitWorldException(
            String.format(
                Locale.ROOT,
                "The carrier %s runs aground at %.0f, %.0f. Move its course out to deep water.",
                course.route().id(),
                x - course.originX(),
                z - course.originZ()));
      }
    }
  }
}

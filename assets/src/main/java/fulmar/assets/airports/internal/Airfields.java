package fulmar.assets.airports.internal;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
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
import fulmar.assets.terrain.Yard;
import java.util.ArrayList;
import java.util.List;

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
    return workers.map(files, file -> new Architect(file, terrain, aerial).props()).stream()
        .flatMap(List::stream)
        .toList();
  }
}

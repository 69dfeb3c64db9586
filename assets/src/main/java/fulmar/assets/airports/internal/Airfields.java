package fulmar.assets.airports.internal;

import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.internal.Workers;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.mesh.Model;
import fulmar.assets.plots.internal.Claims;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Terrain;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;

/** Every mod's airports, with all that their files place. */
public final class Airfields {
  private final List<AirportFile> files;
  private final Catalog<Airport> airports;

  private Airfields(List<AirportFile> files) {
    this.files = files;
    var byId = new LinkedHashMap<Id, Airport>();
    files.forEach(file -> byId.put(file.airport().id(), file.airport()));
    airports = Catalog.of("airport", byId);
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
    pavements().forEach(pavement -> taken.add(Footprint.of(pavement).grown(20)));
    for (AirportFile file : files) {
      for (Site site : file.buildings()) {
        double side = 2 * site.structure().yard;
        taken.add(Footprint.of(site.x(), site.z(), site.heading(), side, side));
      }
    }
    return new Claims(taken, List.of(), List.of(), files.stream().map(AirportFile::gate).toList());
  }

  /** Builds what stands on them, on the finished ground. */
  public List<Prop> props(Terrain terrain, Workers workers) {
    var models = new EnumMap<Structure, Model>(Structure.class);
    var props = new ArrayList<Prop>();
    for (AirportFile file : files) {
      for (Site site : file.buildings()) {
        Model model = models.computeIfAbsent(site.structure(), Structure::model);
        double ground = terrain.height(site.x(), site.z());
        props.add(new Prop(model, site.x(), ground, site.z(), site.heading()));
      }
    }
    return props;
  }
}

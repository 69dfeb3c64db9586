package fulmar.assets.night;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Ship;
import fulmar.assets.lamps.Luminaire;
import fulmar.assets.mesh.Model;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Every fixed light of a landscape, and the posts that carry them. It follows from the landscape
 * alone, and is the same every time.
 */
public final class Illumination {
  private final List<Luminaire> lamps;
  private final List<LampPost> posts;

  private Illumination(List<Luminaire> lamps, List<LampPost> posts) {
    this.lamps = List.copyOf(lamps);
    this.posts = List.copyOf(posts);
  }

  /** Places a landscape's lights. For the base game this takes a fraction of a second. */
  public static Illumination of(Landscape landscape) {
    var bounds = new IdentityHashMap<Model, Bounds>();
    List<Structure> structures =
        landscape.props().stream()
            .map(prop -> new Structure(prop, bounds.computeIfAbsent(prop.model(), Bounds::of)))
            .toList();
    var erector = new Erector(landscape, structures);
    var districts = new Districts(landscape);
    new StreetLamps(districts, erector).line(landscape.roads());
    new YardLamps(districts, erector, structures).light(landscape.yards());

    var lamps = new ArrayList<>(erector.lamps());
    for (Airport airport : landscape.airports().values()) {
      if (airport.kind() != Airport.Kind.CARRIER) {
        lamps.addAll(AirfieldLamps.of(airport, landscape.terrain()));
      }
    }
    lamps.addAll(StructureLamps.of(landscape, structures));
    return new Illumination(lamps, erector.posts());
  }

  /** Returns a carrier's lamps, which sail with it, where the landscape charts them. */
  public static List<Luminaire> aboard(Ship ship, Terrain terrain) {
    var lamps = new ArrayList<>(AirfieldLamps.of(ship.airport(), terrain));
    lamps.addAll(ShipLamps.of(ship));
    return List.copyOf(lamps);
  }

  /** Returns the lamps, in the world's axes. */
  public List<Luminaire> lamps() {
    return lamps;
  }

  /** Returns the posts of streets and yards. Other lamps are carried by props and buildings. */
  public List<LampPost> posts() {
    return posts;
  }
}

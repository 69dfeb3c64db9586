package fulmar.assets.traffic;

import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.content.UnknownIdException;
import fulmar.assets.terrain.Surface;
import java.util.ArrayList;
import java.util.List;

/**
 * The aircraft that are based at an airport: a file under {@code traffic/}.
 *
 * @param parked the types that stand there for good
 */
public record Roster(Id airport, List<Id> parked, List<Service> services) {
  /**
   * An aircraft that goes round some airports for ever.
   *
   * @param stops in order, from its base
   */
  public record Service(Id aircraft, List<Id> stops) {
    /** Copies the list. */
    public Service {
      stops = List.copyOf(stops);
    }
  }

  /** Copies the lists. */
  public Roster {
    parked = List.copyOf(parked);
    services = List.copyOf(services);
  }

  /** Reads every mod's {@code traffic/} folder, or throws {@link ContentException}. */
  public static Catalog<Roster> load(Mods mods, Catalog<?> aircraft, Catalog<Airport> airports) {
    return Catalog.load(
        mods, "traffic", "roster", (id, file) -> read(id.mod(), file, aircraft, airports));
  }

  static Roster read(String mod, Table file, Catalog<?> aircraft, Catalog<Airport> airports) {
    Id base = file.reference("airport", airports, mod);
    List<Service> services = new ArrayList<>();
    for (Table table : file.tables("service")) {
      List<Id> stops = new ArrayList<>(List.of(base));
      stops.addAll(references(table, "to", airports, mod));
      for (Id stop : stops) {
        Surface surface = airports.get(stop).runways().getFirst().surface();
        if (surface == Surface.DECK || !(surface.sealed() || surface == Surface.WATER)) {
          throw table.problem(
              "to", stop + " has no way to taxi to a stand: choose a sealed field or a dock");
        }
      }
      services.add(new Service(table.reference("aircraft", aircraft, mod), stops));
    }
    List<Id> parked = file.has("parked") ? references(file, "parked", aircraft, mod) : List.of();
    return new Roster(base, parked, services);
  }

  private static List<Id> references(Table table, String key, Catalog<?> catalog, String mod) {
    try {
      return table.texts(key).stream().map(typed -> catalog.resolve(typed, mod)).toList();
    } catch (UnknownIdException e) {
      throw table.problem(key, String.valueOf(e.getMessage()));
    }
  }
}

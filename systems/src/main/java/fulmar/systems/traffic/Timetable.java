package fulmar.systems.traffic;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.traffic.Roster;
import fulmar.assets.world.Landscape;
import fulmar.systems.autopilot.Airways;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.weather.Weather;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The resource that fits the content's rosters to a landscape. It has no state. */
final class Timetable {
  private final Catalog<Airport> airports;
  private final Catalog<AircraftSpec> types;
  private final List<Kind> kinds;
  private final List<Field> fields;
  private final List<Service> services;

  Timetable(Content content, Landscape landscape, FlightModels models, SolidGrid solids) {
    airports = landscape.airports();
    types = content.aircraft();
    kinds =
        IntStream.range(0, types.size())
            .mapToObj(i -> new Kind(types.ids().get(i), models.get(i)))
            .toList();
    fields =
        IntStream.range(0, airports.size())
            .mapToObj(i -> new Field(i, airports.get(i), new Fairway(solids)))
            .toList();
    services =
        content.rosters().values().stream()
            .flatMap(roster -> roster.services().stream())
            .map(this::fit)
            .filter(service -> !service.stops().isEmpty() && !service.kind().model().glider())
            .toList();
  }

  private Service fit(Roster.Service service) {
    Kind kind = kind(service.aircraft());
    return new Service(
        kind,
        service.stops().stream()
            .flatMap(id -> field(id).stream())
            .filter(field -> field.takesAnywhere(kind))
            .toList());
  }

  List<Service> services() {
    return services;
  }

  Kind kind(Id type) {
    return kinds.get(types.indexOf(type));
  }

  Kind kind(int type) {
    return kinds.get(type);
  }

  Optional<Field> field(Id airport) {
    return airports.find(airport).map(_ -> fields.get(airports.indexOf(airport)));
  }

  Field field(int index) {
    return fields.get(index);
  }

  /** Returns the take-offs that would start a service's flight from one stop to the next. */
  List<Airways.Run> runs(Service service, int stop, Wind wind, Weather weather) {
    return Airways.runs(
        service.kind().model(),
        wind,
        weather,
        airports,
        service.stop(stop).airport,
        service.stop(stop + 1).airport);
  }
}

package fulmar.systems.autopilot;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.weather.Element;
import fulmar.assets.world.Landscape;
import fulmar.ecs.World;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Skyline;
import fulmar.systems.weather.Weather;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2d;

/** Decides, before an aircraft is spawned, whether the autopilot would make a flight with it. */
final class Dispatch {
  private final FlightModel model;
  private final Wind wind;
  private final Floors floors;
  private final Survey survey;
  private final Briefing briefing;

  /** All that it looks at but the weather. */
  record Papers(
      Content content,
      FlightModels models,
      Floors floors,
      Skyline skyline,
      Landscape landscape,
      Airports airports) {
    Papers(World world) {
      this(
          world.resource(Content.class),
          world.resource(FlightModels.class),
          world.resource(Floors.class),
          world.resource(Skyline.class),
          world.resource(Landscape.class),
          world.resource(Airports.class));
    }
  }

  Dispatch(World world, Id type) {
    this(
        new Papers(world),
        type,
        world.resource(Wind.class),
        world.resource(Weather.class).get(Element.GUSTS));
  }

  Dispatch(Papers papers, Id type, Wind wind, double gusts) {
    this.wind = wind;
    model = papers.models.get(papers.content.aircraft().indexOf(type));
    floors = papers.floors;
    survey = new Survey(papers.skyline);
    briefing =
        new Briefing(
            model,
            Performance.of(model),
            wind.velocity(),
            gusts,
            papers.landscape,
            papers.airports,
            survey);
  }

  /**
   * Plans a circuit and throws it away. The first plan loads the planner's code, which takes the
   * time of several frames, and that is better spent while the game is loading.
   */
  static void rehearse(World world) {
    Catalog<Airport> airports = world.resource(Landscape.class).airports();
    for (Id type : world.resource(Content.class).aircraft().ids()) {
      var dispatch = new Dispatch(world, type);
      List<Id> fields =
          dispatch.briefing.suitability.nearestFirst(world.resource(Airports.class), 0, 0);
      if (!fields.isEmpty()) {
        Airport field = airports.get(fields.getFirst());
        Runway main = field.runways().getFirst();
        var here = new Waypoint(main.x(), main.elevation(), main.z(), main.heading());
        var _ = dispatch.briefing.departure(here, false);
        var _ = dispatch.objection(field, field);
        return;
      }
    }
  }

  Optional<String> objection(Airport from, Airport to) {
    Optional<String> unsuitable = Start.objection(from, model.spec());
    if (unsuitable.isPresent()) {
      return unsuitable;
    }
    Start start = Start.at(from, model.spec(), wind);
    Suitability suitability = briefing.suitability;
    if (model.glider()) {
      double ground = Math.max(0, floors.height(start.x(), Double.POSITIVE_INFINITY, start.z()));
      var offTow = new Waypoint(start.x(), ground + Fleet.TOW_HEIGHT, start.z(), start.heading());
      return suitability
          .againstLanding(to)
          .or(() -> againstRoute(offTow, Departure.NONE, from, to));
    }
    Departure departure = departure(from, start);
    var here = new Waypoint(start.x(), 0, start.z(), start.heading());
    return suitability
        .againstTakeOff(from, departure.strip())
        .or(() -> suitability.againstLanding(to))
        .or(() -> againstRoute(here, departure, from, to));
  }

  private Departure departure(Airport from, Start start) {
    Strip strip =
        briefing
            .suitability
            .takeOffEnds(from)
            .min(
                Comparator.comparingDouble(
                    end ->
                        Vector2d.distance(
                            end.runway().x(), end.runway().z(), start.x(), start.z())))
            .orElseThrow();
    return new Departure(
        strip, strip.runway().along(start.x(), start.z()), briefing.suitability.run(strip), false);
  }

  Optional<Itinerary> itinerary(Airport from, Airport to) {
    Suitability suitability = briefing.suitability;
    if (model.glider()
        || suitability.forTakeOff(from).isEmpty()
        || suitability.forLanding(to).isEmpty()) {
      return Optional.empty();
    }
    Start start = Start.at(from, model.spec(), wind);
    Departure departure = departure(from, start);
    if (suitability.faultInTakeOff(departure.strip()) != Suitability.Fault.NONE) {
      return Optional.empty();
    }
    var here = new Waypoint(start.x(), 0, start.z(), start.heading());
    Request request = briefing.request(here, departure, List.of(), to, 0, false);
    return search(request).map(route -> Itinerary.of(route, request));
  }

  private Optional<Route> search(Request request) {
    var planner = new Planner(survey);
    planner.begin();
    planner.search(request, Integer.MAX_VALUE);
    return planner.route(request);
  }

  /** Plans a flight from the start of the runway that faces the wind best. */
  Optional<Route> route(Airport from, Airport to) {
    Suitability suitability = briefing.suitability;
    Optional<Strip> strip =
        suitability.forTakeOff(from).stream()
            .min(Comparator.comparingDouble(end -> end.tailwind(wind.velocity())));
    if (strip.isEmpty() || suitability.forLanding(to).isEmpty()) {
      return Optional.empty();
    }
    Runway runway = strip.get().runway();
    var departure = new Departure(strip.get(), 0, suitability.run(strip.get()), false);
    var here = new Waypoint(runway.x(), runway.elevation(), runway.z(), runway.heading());
    return search(Airways.handy(briefing.request(here, departure, List.of(), to, 0, false), to));
  }

  private Optional<String> againstRoute(
      Waypoint here, Departure departure, Airport from, Airport to) {
    if (search(briefing.request(here, departure, List.of(), to, 0, false)).isPresent()) {
      return Optional.empty();
    }
    String name = model.spec().name();
    return Optional.of(
        model.glider()
            ? "The %s has no engine, and no route from a tow to %s m over %s lets it glide to %s. Choose a nearer or lower field."
                .formatted(name, Math.round(Fleet.TOW_HEIGHT), from.id(), to.id())
            : "The autopilot finds no route from %s to %s on which the %s clears the terrain. Choose an aircraft that climbs or turns better."
                .formatted(from.id(), to.id(), name));
  }
}

package fulmar.systems.autopilot;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.internal.FlightModel;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/** Which runways the autopilot will use with one aircraft in a wind, and why not the others. */
final class Suitability {
  /** A wing may be this many times as wide as the runway. */
  private static final double OVERHANG = 1.08;

  /** Metres: the widest that runways are built, which takes any aircraft. */
  private static final double WIDEST = 60;

  // The strongest winds, as shares of the approach speed.
  private static final double MOST_CROSSWIND = 0.55;
  private static final double MOST_TAILDRAGGER_CROSSWIND = 0.45;
  private static final double MOST_WIND = 0.7;

  /** Metres a second: more makes rotors on a mountain whose strip allows no going around. */
  private static final double MOST_MOUNTAIN_WIND = 12.5;

  private static final double KNOT = 1852.0 / 3600;

  private final FlightModel model;
  private final Performance performance;
  private final Vector3dc wind;
  private final double gusts;
  private final Catalog<Airport> airports;
  private final Approaches approaches;

  /** Whether it is aloft and has to land somewhere, whatever the wind. */
  private final boolean committed;

  Suitability(
      FlightModel model,
      Performance performance,
      Vector3dc wind,
      double gusts,
      Catalog<Airport> airports,
      boolean committed) {
    this.committed = committed;
    this.model = model;
    this.performance = performance;
    this.wind = wind;
    this.gusts = gusts;
    this.airports = airports;
    approaches = new Approaches(model, performance, wind);
  }

  /** Returns the runway ends on which it can land. */
  List<Strip> forLanding(Airport airport) {
    if (againstKind(airport).isPresent()) {
      return List.of();
    }
    return landingEnds(airport).filter(end -> faultInLanding(airport, end) == Fault.NONE).toList();
  }

  /** Returns the airports at which it can land, in the order of their distance from a place. */
  List<Id> nearestFirst(Airports now, double x, double z) {
    return airports.values().stream()
        .filter(airport -> !forLanding(airport).isEmpty())
        .map(Airport::id)
        .sorted(Comparator.comparingDouble(id -> distance(now.runways(id).getFirst(), x, z)))
        .toList();
  }

  private static double distance(Runway runway, double x, double z) {
    return Vector2d.length(runway.along(x, z) - runway.length() / 2, runway.across(x, z));
  }

  Optional<String> againstLanding(Airport airport) {
    if (!forLanding(airport).isEmpty()) {
      return Optional.empty();
    }
    Strip best =
        landingEnds(airport)
            .max(Comparator.comparingDouble(end -> end.runway().length() - end.tailwind(wind)))
            .orElseThrow();
    return againstKind(airport)
        .or(
            () ->
                Optional.of(
                    explain(
                        faultInLanding(airport, best),
                        airport,
                        best,
                        approaches.distance(best),
                        "land")));
  }

  /** Looks at the runway on which {@link Start#at} has lined an aircraft up. */
  Optional<String> againstTakeOff(Airport airport, Strip strip) {
    Fault fault = faultInTakeOff(strip);
    return againstKind(airport)
        .or(
            () ->
                fault == Fault.NONE
                    ? Optional.empty()
                    : Optional.of(explain(fault, airport, strip, run(strip), "take off")));
  }

  /** Returns the runway ends, or the catapults, from which it can take off. */
  List<Strip> forTakeOff(Airport airport) {
    if (againstKind(airport).isPresent()) {
      return List.of();
    }
    return takeOffEnds(airport).filter(end -> faultInTakeOff(end) == Fault.NONE).toList();
  }

  /** Returns all those from which anything could. */
  Stream<Strip> takeOffEnds(Airport airport) {
    if (airport.kind() == Airport.Kind.CARRIER) {
      return airport.catapults().stream().map(catapult -> strip(airport, catapult));
    }
    return ends(airport).filter(end -> end.runway().way().takesOff());
  }

  /** Returns the metres that a take-off takes. */
  double run(Strip strip) {
    return strip.isDeck()
        ? strip.runway().length()
        : FieldLengths.takeOffRun(model, performance, strip.runway(), strip.tailwind(wind));
  }

  enum Fault {
    NONE,
    SHORT,
    SOFT,
    NARROW,
    WINDY
  }

  private Fault faultInLanding(Airport airport, Strip end) {
    return fault(end, airport.kind() == Airport.Kind.CARRIER ? 0 : approaches.distance(end));
  }

  Fault faultInTakeOff(Strip end) {
    return fault(end, run(end));
  }

  private Fault fault(Strip end, double needed) {
    Runway runway = end.runway();
    if (!committed && (wind.length() > mostWind(end) || end.crosswind(wind) > mostCrosswind(end))) {
      return Fault.WINDY;
    }
    if (needed > runway.length()) {
      return Fault.SHORT;
    }
    if (end.isDeck() || end.isWater()) {
      return Fault.NONE;
    }
    if (model.spec().engines().kind() == AircraftSpec.EngineKind.JET
        && !runway.surface().sealed()) {
      return Fault.SOFT;
    }
    return runway.width() < width(performance.span()) ? Fault.NARROW : Fault.NONE;
  }

  private double mostWind(Strip end) {
    double most = MOST_WIND * performance.approach();
    boolean altiport = end.runway().way() != Runway.Way.BOTH && end.runway().gradient() != 0;
    return altiport ? Math.min(most, MOST_MOUNTAIN_WIND - gusts / 2) : most;
  }

  private double mostCrosswind(Strip end) {
    double most =
        FieldLengths.isTaildragger(model) && !end.isWater()
            ? MOST_TAILDRAGGER_CROSSWIND * performance.approach() - gusts / 2
            : MOST_CROSSWIND * performance.approach();
    return Math.min(mostWind(end), most);
  }

  /** Returns the narrowest runway for a span. */
  static double width(double span) {
    return Math.min(WIDEST, span / OVERHANG);
  }

  private Optional<String> againstKind(Airport airport) {
    Optional<String> gear = Start.objection(airport, model.spec());
    if (gear.isEmpty()
        && airport.kind() == Airport.Kind.CARRIER
        && model.airframe().hook().isEmpty()) {
      return Optional.of(
          "%s is a ship, and the %s has no hook for its catapults and wires. Choose a field on land."
              .formatted(airport.id(), model.spec().name()));
    }
    return gear;
  }

  private Stream<Strip> landingEnds(Airport airport) {
    return airport.kind() == Airport.Kind.CARRIER
        ? Stream.of(strip(airport, airport.runways().getLast()))
        : ends(airport).filter(end -> end.runway().way().lands());
  }

  private Stream<Strip> ends(Airport airport) {
    return airport.runways().stream()
        .flatMap(runway -> Stream.of(runway, runway.reciprocal()))
        .map(runway -> strip(airport, runway));
  }

  private Strip strip(Airport airport, Runway runway) {
    return Strip.of(airports.indexOf(airport.id()), runway);
  }

  private String explain(Fault fault, Airport airport, Strip end, double needed, String verb) {
    Runway runway = end.runway();
    String name = model.spec().name();
    String reason =
        switch (fault) {
          case SHORT, NONE -> tooShort(end, needed, verb);
          case SOFT ->
              "its runway is %s, and a jet needs a sealed one."
                  .formatted(runway.surface().name().toLowerCase(Locale.ROOT));
          case NARROW ->
              "its runway is %s m wide, and a span of %s m needs %s m. Choose a larger airport."
                  .formatted(
                      Math.round(runway.width()),
                      Math.round(performance.span()),
                      Math.round(Math.ceil(width(performance.span()))));
          case WINDY ->
              "the wind is %s kt, with %s kt across the runway, and the limits are %s and %s kt."
                  .formatted(
                      Math.round(wind.length() / KNOT),
                      Math.round(end.crosswind(wind) / KNOT),
                      (int) (mostWind(end) / KNOT),
                      (int) (mostCrosswind(end) / KNOT));
        };
    return "The " + name + " cannot " + verb + " at " + airport.id() + ": " + reason;
  }

  private String tooShort(Strip end, double needed, String verb) {
    if (Double.isInfinite(needed)) {
      return "it would never reach flying speed there.";
    }
    long tailwind = Math.round(end.tailwind(wind) / KNOT);
    return "the runway is too short. It has %s m, and it takes about %s m to %s%s."
        .formatted(
            Math.round(end.runway().length()),
            10 * Math.round(Math.ceil(needed / 10)),
            verb,
            tailwind > 0 ? " with " + tailwind + " kt of tailwind" : "");
  }
}

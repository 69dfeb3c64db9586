package fulmar.systems.autopilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.internal.FlightModel;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Which runways the autopilot will use with a type of aircraft, and why not the others. */
final class Suitability {
  private Suitability() {}

  /** Returns the runway ends on which it can land. */
  static List<Runway> forLanding(FlightModel model, Airport airport) {
    return ends(airport)
        .filter(_ -> Start.objection(airport, model.spec()).isEmpty())
        .filter(end -> end.way().lands())
        .filter(end -> Performance.landingDistance(model, end) <= end.length())
        .toList();
  }

  static Optional<String> againstLanding(FlightModel model, Airport airport) {
    Optional<String> unfit = Start.objection(airport, model.spec());
    if (unfit.isPresent() || !forLanding(model, airport).isEmpty()) {
      return unfit;
    }
    return ends(airport)
        .filter(end -> end.way().lands())
        .max(Comparator.comparingDouble(Runway::length))
        .map(end -> tooShort(model, airport, end, Performance.landingDistance(model, end), "land"));
  }

  /** Looks at the runway on which {@link Start#at} lines an aircraft up. */
  static Optional<String> againstTakeOff(FlightModel model, Airport airport) {
    Runway main = airport.runways().getFirst();
    Runway end = main.way().takesOff() ? main : main.reciprocal();
    double needed = Performance.takeOffDistance(model, end);
    Optional<String> unfit = Start.objection(airport, model.spec());
    if (unfit.isPresent() || needed <= end.length()) {
      return unfit;
    }
    return Optional.of(tooShort(model, airport, end, needed, "take off"));
  }

  /** Returns both ends of every runway. */
  static Stream<Runway> ends(Airport airport) {
    return airport.runways().stream().flatMap(runway -> Stream.of(runway, runway.reciprocal()));
  }

  private static String tooShort(
      FlightModel model, Airport airport, Runway end, double needed, String verb) {
    return String.format(
        Locale.ROOT,
        "The autopilot needs about %.0f m to %s the %s at %s, which has %.0f m. Choose a longer runway.",
        10 * Math.ceil(needed / 10),
        verb,
        model.spec().name(),
        airport.id(),
        end.length());
  }
}

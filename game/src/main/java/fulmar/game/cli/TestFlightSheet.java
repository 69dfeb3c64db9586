package fulmar.game.cli;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.chart.GraphSheet;
import fulmar.assets.chart.GraphSheet.Curve;
import fulmar.assets.chart.GraphSheet.Figure;
import fulmar.assets.chart.GraphSheet.Graph;
import fulmar.systems.trials.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Lays a test flight's results out as a page. */
final class TestFlightSheet {
  private static final double KNOT = 1852 / 3600.0;
  private static final double FOOT = 0.3048;
  private static final double DEGREES = 180 / Math.PI;
  private static final String AIRSPEED = "True airspeed, m/s";

  private TestFlightSheet() {}

  static GraphSheet of(TestFlight flight) {
    return new GraphSheet(flight.spec().name(), subtitle(flight), figures(flight), graphs(flight));
  }

  private static String subtitle(TestFlight flight) {
    AircraftSpec spec = flight.spec();
    AircraftSpec.Engines engines = spec.engines();
    String each =
        engines.kind().hasPropeller()
            ? text("%,.0f kW", engines.power() / 1000)
            : text("%,.1f kN", engines.thrust() / 1000);
    String kind = engines.kind().name().toLowerCase(Locale.ROOT);
    return String.join(
        "  ·  ",
        text("%,.0f kg", spec.mass()),
        text("%.1f m span", spec.span()),
        text("%.1f m² wing", spec.wingArea()),
        flight.powered() ? engines.count() + " × " + each + " " + kind : "no engine",
        "flown with no assists, in still air");
  }

  private static List<Figure> figures(TestFlight flight) {
    List<Figure> figures = new ArrayList<>();
    figures.add(speed("Stall", flight.stall().value(), ""));
    figures.add(speed("Stall with flaps", flight.flapStall().value(), ""));
    String high = text(" at %,.0f ft", flight.spec().cruiseAltitude() / FOOT);
    flight.cruise().ifPresent(cruise -> figures.add(speed("Cruise", cruise.value(), high)));
    flight
        .climb()
        .map(Reading::value)
        .map(up -> new Figure("Climb", text("%.1f m/s", up), text("%,.0f ft/min", 60 * up / FOOT)))
        .ifPresent(figures::add);
    flight.takeOff().ifPresent(roll -> figures.add(distance("Take-off roll", roll.value())));
    flight.landing().ifPresent(roll -> figures.add(distance("Landing roll", roll.value())));
    Reading glide = flight.glide();
    figures.add(
        new Figure(
            "Glide ratio", text("%.1f", glide.value()), text("at %.0f kt", glide.at().x() / KNOT)));
    return figures;
  }

  private static Figure speed(String name, double speed, String where) {
    return new Figure(name, text("%.1f m/s", speed), text("%.0f kt", speed / KNOT) + where);
  }

  private static Figure distance(String name, double metres) {
    return new Figure(name, text("%,.0f m", metres), text("%,.0f ft", metres / FOOT));
  }

  private static List<Graph> graphs(TestFlight flight) {
    List<Graph> graphs = new ArrayList<>();
    graphs.add(
        new Graph(
            "Lift through the stall",
            "Angle of attack, degrees",
            "Lift coefficient",
            List.of(lift("Clean", flight.stall()), lift("Flaps", flight.flapStall()))));
    flight.climb().map(TestFlightSheet::climb).ifPresent(graphs::add);
    flight.cruise().map(TestFlightSheet::cruise).ifPresent(graphs::add);
    graphs.add(polar(flight.glide()));
    List<Curve> runs = new ArrayList<>();
    flight.takeOff().ifPresent(run -> runs.add(run("Take-off", "Lifts off, %,.0f m", run)));
    flight.landing().ifPresent(run -> runs.add(run("Landing", "Stops, %,.0f m", run)));
    if (!runs.isEmpty()) {
      String title = runs.size() > 1 ? "Take-off and landing" : runs.getFirst().name() + " run";
      graphs.add(new Graph(title, "Distance, m", "Speed, m/s", runs));
    }
    String rate = text("%.0f°/s", DEGREES * flight.roll().value());
    graphs.add(
        new Graph(
            "Full aileron, at twice the stall speed",
            "Time, s",
            "Rate of roll, degrees a second",
            List.of(curve("", flight.roll(), rate, p -> new Vector2d(p.x(), DEGREES * p.y())))));
    return graphs;
  }

  private static Curve lift(String name, Reading stall) {
    String peak = text("%.2f", stall.at().y());
    return curve(name, stall, peak, p -> new Vector2d(DEGREES * p.x(), p.y()));
  }

  private static Graph climb(Reading climb) {
    String best = text("%.1f m/s", climb.value()) + text(" at %.0f m/s", climb.at().x());
    return new Graph(
        "Climb at full power", AIRSPEED, "Rate of climb, m/s", List.of(curve("", climb, best)));
  }

  private static Graph cruise(Reading cruise) {
    Curve curve = curve("", cruise, text("%.1f m/s", cruise.value()));
    return new Graph("Level at cruise power", AIRSPEED, "Acceleration, m/s²", List.of(curve));
  }

  private static Graph polar(Reading glide) {
    String best = text("%.1f to 1", glide.value());
    Curve sink = curve("", glide, best, p -> new Vector2d(p.x(), -p.x() / p.y()));
    return new Graph("Glide polar", AIRSPEED, "Vertical speed, m/s", List.of(sink));
  }

  private static Curve run(String name, String remark, Reading run) {
    return curve(name, run, text(remark, run.value()));
  }

  private static Curve curve(String name, Reading reading, String remark) {
    return curve(name, reading, remark, p -> new Vector2d(p.x(), p.y()));
  }

  private static Curve curve(
      String name, Reading reading, String remark, Function<Reading.Point, Vector2dc> shown) {
    List<Vector2dc> points = reading.trace().stream().map(shown).toList();
    return new Curve(name, points, shown.apply(reading.at()), remark);
  }

  private static String text(String format, double value) {
    return String.format(Locale.ROOT, format, value);
  }
}

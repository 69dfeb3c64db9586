package fulmar.systems.autopilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Ship;
import fulmar.assets.terrain.Surface;
import fulmar.assets.world.Landscape;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.internal.AirProbe;
import fulmar.systems.flight.internal.FlightModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/** Gathers what is known before a flight of one aircraft into a {@link Request}. */
final class Briefing {
  /** Metres above the ground at which the wind of a flight is taken. */
  private static final double WIND_HEIGHT = 300;

  /** Metres above the higher end of a flight for which its turns are sized. */
  private static final double TURNING_HEIGHT = 300;

  /** Seconds that a flight is first guessed to take, beside the straight way. */
  private static final double OVERHEAD_SECONDS = 100;

  /** Metres: the width of the lane that a seaplane finds itself on open water. */
  private static final double OPEN_LANE = 80;

  /** The multiple of its run for which that lane must be clear. */
  private static final double OPEN_MARGIN = 2;

  private static final int OPEN_BEARINGS = 12;

  /** For a flight that has not begun. */
  final Suitability suitability;

  private final FlightModel model;
  private final Performance performance;
  private final Vector3dc wind;
  private final double gusts;
  private final Landscape landscape;
  private final Airports airports;
  private final Survey survey;

  Briefing(
      FlightModel model,
      Performance performance,
      Vector3dc wind,
      double gusts,
      Landscape landscape,
      Airports airports,
      Survey survey) {
    this.model = model;
    this.performance = performance;
    this.wind = wind;
    this.gusts = gusts;
    this.landscape = landscape;
    this.airports = airports;
    this.survey = survey;
    suitability = new Suitability(model, performance, wind, gusts, landscape.airports(), false);
  }

  /** Returns how an aircraft on the ground or the water takes off, if it can. */
  Optional<Departure> departure(Waypoint here, boolean afloat) {
    for (int i = 0; i < landscape.airports().values().size(); i++) {
      Airport airport = landscape.airports().values().get(i);
      Placement placement = airports.placement(i);
      var charted =
          new Waypoint(
              placement.chartX(here.x(), here.z()),
              here.y(),
              placement.chartZ(here.x(), here.z()),
              here.heading() - placement.turn());
      Runway main = airport.runways().getFirst();
      boolean near =
          Vector2d.distance(main.x(), main.z(), charted.x(), charted.z())
              < 2 * main.length() + 1000;
      if (near && afloat == (main.surface() == Surface.WATER)) {
        Optional<Departure> found =
            Departure.choose(suitability, airport, charted, performance.span(), wind);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return afloat && !model.airframe().floats().isEmpty() ? openWater(here) : Optional.empty();
  }

  /** Tries straight ahead first, and then further and further round to either side. */
  private Optional<Departure> openWater(Waypoint here) {
    for (int i = 0; i < OPEN_BEARINGS; i++) {
      double heading =
          here.heading() + Track.side(i, 0) * Math.ceilDiv(i, 2) * Math.TAU / OPEN_BEARINGS;
      Strip lane =
          Strip.of(
              Strip.NOWHERE,
              new Runway(here.x(), here.z(), heading, Leg.FAR, OPEN_LANE, 0, Surface.WATER));
      double run = suitability.run(lane);
      if (Double.isFinite(run)
          && survey.isOpenWater(here.x(), here.z(), lane.east(), lane.south(), OPEN_MARGIN * run)) {
        return Optional.of(new Departure(lane, 0, run, false));
      }
    }
    return Optional.empty();
  }

  /**
   * Returns the request for a flight.
   *
   * @param seconds how long the flight takes, or 0 if that is not known yet
   */
  Request request(
      Waypoint here,
      Departure departure,
      List<Waypoint> via,
      Airport to,
      double seconds,
      boolean lenient) {
    Waypoint from = departure.isAloft() ? here : start(departure);
    Runway main = to.runways().getFirst();
    double aloft = AirProbe.gradient(WIND_HEIGHT);
    double radius =
        performance.turnRadius(
            Math.max(from.y(), main.elevation()) + TURNING_HEIGHT, aloft * wind.length());
    List<Leg> before = through(from, !departure.isAloft(), via, radius);
    Waypoint start = via.isEmpty() ? from : via.getLast();

    int index = landscape.airports().indexOf(to.id());
    Runway now = airports.placement(index).move(main);
    double taking =
        seconds > 0
            ? seconds
            : OVERHEAD_SECONDS
                + Vector2d.distance(start.x(), start.z(), now.x(), now.z()) / performance.cruise();
    List<Double> wires =
        landscape.ships().stream()
            .filter(ship -> ship.airport().id().equals(to.id()))
            .findAny()
            .map(Ship::wires)
            .orElse(List.of());
    var landing =
        new Suitability(
            model, performance, wind, gusts, landscape.airports(), lenient && departure.isAloft());
    List<Approach> approaches =
        new Approaches(model, performance, wind)
            .to(
                landing.forLanding(to),
                airports.predict(index, taking, new Placement()),
                wires,
                survey,
                lenient);
    List<Integer> sides =
        approaches.stream()
            .map(
                approach ->
                    to.circuit().sign()
                        * (to.runways().contains(approach.strip().runway()) ? 1 : -1))
            .toList();
    return new Request(
        performance,
        departure,
        before,
        start,
        aloft * wind.x(),
        aloft * wind.z(),
        radius,
        approaches,
        sides,
        taking,
        lenient);
  }

  private Waypoint start(Departure departure) {
    Strip strip = departure.strip();
    Runway now =
        strip.airport() == Strip.NOWHERE
            ? strip.runway()
            : airports.placement(strip.airport()).move(strip.runway());
    // A run down a hill leaves the ground lower than it starts.
    double lowest =
        Math.min(
            now.elevationAt(departure.from()), now.elevationAt(departure.from() + departure.run()));
    return new Waypoint(
        now.xAt(departure.from(), 0), lowest, now.zAt(departure.from(), 0), now.heading());
  }

  private List<Leg> through(Waypoint start, boolean onGround, List<Waypoint> via, double radius) {
    var legs = new ArrayList<Leg>();
    var track = new Track();
    Waypoint from = start;
    for (Waypoint to : via) {
      track.shortest(from, to, radius);
      // From a runway, climb at once: the line to the first waypoint starts under the wheels.
      boolean climbing = onGround && legs.isEmpty();
      track.rewind();
      while (track.next()) {
        double share = climbing ? 1 : track.walked / track.length;
        legs.add(
            track.leg().flown(from.y() + share * (to.y() - from.y()), performance.manoeuvre()));
      }
      from = to;
    }
    return legs;
  }
}

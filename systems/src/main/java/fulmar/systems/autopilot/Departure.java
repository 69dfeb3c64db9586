package fulmar.systems.autopilot;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.systems.flight.internal.Trig;
import java.util.Optional;
import org.joml.Vector3dc;

/**
 * The start of a flight.
 *
 * @param from metres past the threshold at which the run begins
 * @param run metres from there to leaving the ground
 * @param backtrack whether it must first taxi back to there, and turn round
 */
record Departure(Strip strip, double from, double run, boolean backtrack) {
  /** Stands in where a route starts aloft. */
  static final Departure NONE = new Departure(Strip.NONE, 0, 0, false);

  /** Metres from a runway within which an aircraft taxis to it. */
  private static final double TAXI_RANGE = 400;

  /** Metres past the threshold at which a backtrack ends, beside the room to turn. */
  private static final double TURNING_POINT = 8;

  /**
   * Metres of taxiing that facing the wrong way, and each metre a second of tailwind, are worth.
   */
  private static final double TURNING_ROUND = 150;

  private static final double PER_TAILWIND = 100;

  /** Metres past a catapult's start from which it is no longer taken. */
  private static final double PAST_CATAPULT = 10;

  /** A run has a margin in it, and so may start with this share of it left. */
  private static final double ENOUGH = 0.88;

  /**
   * Chooses the handiest of an airport's runways that suit.
   *
   * @param here where the aircraft is, as the airport is charted
   */
  static Optional<Departure> choose(
      Suitability suitability, Airport airport, Waypoint here, double span, Vector3dc wind) {
    Departure best = null;
    double least = Double.POSITIVE_INFINITY;
    for (Strip strip : suitability.forTakeOff(airport)) {
      Runway runway = strip.runway();
      double along = runway.along(here.x(), here.z());
      double away = Math.abs(runway.across(here.x(), here.z()));
      double beyond = Math.abs(along - Math.clamp(along, 0, runway.length()));
      // Lining up from the side uses up some of the runway.
      double joined = strip.isDeck() ? along : Math.max(0, along + 1.5 * away);
      double run = suitability.run(strip);
      boolean back =
          strip.isDeck() ? along > PAST_CATAPULT : joined + ENOUGH * run > runway.length();
      double from = strip.isDeck() ? 0 : back ? TURNING_POINT + span / 2 : joined;
      double facing = Trig.cos(here.heading() - runway.heading());
      double cost =
          away
              + beyond
              + (back ? along : 0)
              + TURNING_ROUND * (1 - facing) / 2
              // One that is lined up already stays so.
              + (away < runway.width() / 2 && facing > 0 && !back
                  ? 0
                  : PER_TAILWIND * Math.max(0, strip.tailwind(wind)));
      if (away + beyond < TAXI_RANGE && cost < least) {
        least = cost;
        best = new Departure(strip, from, run, back);
      }
    }
    return Optional.ofNullable(best);
  }

  boolean isAloft() {
    return run == 0;
  }
}

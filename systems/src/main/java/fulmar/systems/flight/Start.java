package fulmar.systems.flight;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.terrain.Surface;
import java.util.Optional;

/**
 * Where an aircraft begins: at rest on the ground, or in level flight.
 *
 * @param y the height above the sea when aloft; otherwise the ground or a deck decides
 * @param heading radians clockwise from north
 */
public record Start(double x, double y, double z, double heading, boolean aloft) {
  /** Metres past the threshold, and the most of a short runway that they may take. */
  private static final double LINE_UP = 40;

  private static final double LINE_UP_SHARE = 0.035;

  /** Metres a second of tailwind that are not worth changing ends for. */
  private static final double SLIGHT_WIND = 1;

  /** At rest on the ground. */
  public static Start parked(double x, double z, double heading) {
    return new Start(x, 0, z, heading, false);
  }

  /** Lined up at a runway's threshold, or at its other end if take-offs start only from there. */
  public static Start onRunway(Runway runway) {
    Runway end = runway.way().takesOff() ? runway : runway.reciprocal();
    double along = Math.min(LINE_UP, LINE_UP_SHARE * end.length());
    return parked(end.xAt(along, 0), end.zAt(along, 0), end.heading());
  }

  /**
   * Lined up on an airport's main runway, at the end that faces the wind if there is a choice.
   *
   * @throws IllegalArgumentException with the {@link #objection}, if there is one
   */
  public static Start at(Airport airport, Wind wind) {
    objection(airport)
        .ifPresent(
            reason -> {
              throw new IllegalArgumentException(reason);
            });
    Runway main = airport.runways().getFirst();
    double tailwind = wind.velocity().dot(main.directionX(), 0, main.directionZ());
    return onRunway(tailwind > SLIGHT_WIND ? main.reciprocal() : main);
  }

  /** Says why no aircraft can start at an airport, if that is so. */
  public static Optional<String> objection(Airport airport) {
    if (airport.runways().getFirst().surface() != Surface.WATER) {
      return Optional.empty();
    }
    return Optional.of(
        airport.id()
            + " has only a water lane, and no aircraft floats in this version. Choose a field on land.");
  }

  /** In level flight at twice the stall speed, with the throttle set to hold it. */
  public static Start aloft(double x, double y, double z, double heading) {
    return new Start(x, y, z, heading, true);
  }
}

package fulmar.systems.flight;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;

/**
 * Where an aircraft begins: at rest on the ground, or in level flight.
 *
 * @param y the height above the sea when aloft; on the ground, the terrain decides
 * @param heading radians clockwise from north
 */
public record Start(double x, double y, double z, double heading, boolean aloft) {
  /** Metres past the threshold. */
  private static final double LINE_UP = 40;

  /** Metres a second of tailwind that are not worth changing ends for. */
  private static final double SLIGHT_WIND = 1;

  /** At rest on the ground. */
  public static Start parked(double x, double z, double heading) {
    return new Start(x, 0, z, heading, false);
  }

  /** Lined up at a runway's threshold. */
  public static Start onRunway(Runway runway) {
    return parked(runway.xAt(LINE_UP, 0), runway.zAt(LINE_UP, 0), runway.heading());
  }

  /** Lined up on an airport's main runway, at the end that faces the wind. */
  public static Start at(Airport airport, Wind wind) {
    Runway main = airport.runways().getFirst();
    double tailwind = wind.velocity().dot(main.directionX(), 0, main.directionZ());
    return onRunway(tailwind > SLIGHT_WIND ? main.reciprocal() : main);
  }

  /** In level flight at twice the stall speed, with the throttle set to hold it. */
  public static Start aloft(double x, double y, double z, double heading) {
    return new Start(x, y, z, heading, true);
  }
}

package fulmar.systems.flight;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Airframe;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Stand;
import fulmar.assets.terrain.Surface;
import java.util.Optional;

/**
 * Where an aircraft begins: at rest on the ground or the water, or in level flight. A place on a
 * carrier is given as the landscape charts it, and the aircraft is put where that place now is.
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

  /** Parked at a stand, or moored at a dock's. */
  public static Start atStand(Stand stand) {
    return parked(stand.x(), stand.z(), stand.heading());
  }

  /**
   * Where a type takes off from at an airport: on a catapult if it can use one, and otherwise on
   * the main runway or lane.
   *
   * @throws IllegalArgumentException with the {@link #objection}, if there is one
   */
  public static Start at(Airport airport, AircraftSpec type, Wind wind) {
    objection(airport, type)
        .ifPresent(
            reason -> {
              throw new IllegalArgumentException(reason);
            });
    if (airport.catapults().isEmpty() || Airframe.of(type).hook().isEmpty()) {
      return at(airport, wind);
    }
    Runway catapult = airport.catapults().getFirst();
    return parked(catapult.x(), catapult.z(), catapult.heading());
  }

  /** Lined up on an airport's main runway, at the end that faces the wind if there is a choice. */
  public static Start at(Airport airport, Wind wind) {
    Runway main = airport.runways().getFirst();
    double tailwind = wind.velocity().dot(main.directionX(), 0, main.directionZ());
    return onRunway(tailwind > SLIGHT_WIND ? main.reciprocal() : main);
  }

  /** Says why a type cannot stand at an airport, if that is so: it lacks floats, or wheels. */
  public static Optional<String> objection(Airport airport, AircraftSpec type) {
    boolean lane = airport.runways().getFirst().surface() == Surface.WATER;
    boolean floats =
        type.gear() == AircraftSpec.Gear.FLOATS || type.gear() == AircraftSpec.Gear.HULL;
    if (lane && !floats) {
      return Optional.of(
          "%s has only a water lane, and the %s has no floats. Choose a field on land."
              .formatted(airport.id(), type.name()));
    }
    if (!lane && floats && !type.retractable()) {
      return Optional.of(
          "%s has no water lane, and the %s has no wheels. Choose a seaplane dock."
              .formatted(airport.id(), type.name()));
    }
    return Optional.empty();
  }

  /** In steady flight at up to twice the stall speed, trimmed, and with the gear up. */
  public static Start aloft(double x, double y, double z, double heading) {
    return new Start(x, y, z, heading, true);
  }
}

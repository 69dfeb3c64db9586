package fulmar.systems.airdrop.internal;

import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Ramp;

/**
 * How the air holds back a falling thing, as the speeds at which it would come to fall.
 *
 * @param bare metres a second, as it leaves the aircraft
 * @param open metres a second, once its parachute has filled or it has broken into drops
 * @param opensAt the seconds after which that begins
 * @param openBy the seconds by which it is over
 */
public record Drag(double bare, double open, double opensAt, double openBy) {
  /** Returns how far it has opened, from 0 to 1. */
  public double opened(double age) {
    return Ramp.between(age, opensAt, openBy);
  }

  /** Returns its deceleration over the square of its airspeed. A canopy's area sets that. */
  double factor(double age) {
    double area = opened(age) * opened(age);
    return Atmosphere.GRAVITY * ((1 - area) / (bare * bare) + area / (open * open));
  }
}

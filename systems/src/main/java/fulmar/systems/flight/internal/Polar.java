package fulmar.systems.flight.internal;

/**
 * An airframe's drag coefficients.
 *
 * @param parasite with no lift, and everything stowed
 * @param induced per squared lift coefficient
 * @param flaps what full flaps add
 * @param gear what retractable gear adds when it is down
 * @param spoilers what they add when fully out
 * @param criticalMach where shock waves begin
 * @param wave the most that they add
 */
public record Polar(
    double parasite,
    double induced,
    double flaps,
    double gear,
    double spoilers,
    double criticalMach,
    double wave) {
  /** Lock's law: wave drag is this times the fourth power of the excess Mach number. */
  private static final double DRAG_RISE = 20;

  /** Returns the coefficient of the clean airframe. */
  public double clean(double lift, double mach) {
    return parasite + induced * lift * lift + waveDrag(mach);
  }

  double waveDrag(double mach) {
    double excess = mach - criticalMach;
    return excess > 0 ? Math.min(wave, DRAG_RISE * excess * excess * excess * excess) : 0;
  }

  /** Returns this with the drag that is not due to lift multiplied. */
  Polar scaled(double factor) {
    return new Polar(
        factor * parasite,
        induced,
        flaps,
        gear,
        spoilers,
        criticalMach,
        Math.min(1, factor) * wave);
  }
}

package fulmar.systems.flight.internal;

/**
 * A wing's lift curve: a straight line, a rounded peak, then a fall to the lift of a flat plate.
 * Flaps raise the whole curve and leave the angle of the stall where it is.
 *
 * @param slope lift coefficient per radian
 * @param zeroLift the coefficient with the fuselage in line with the air and the flaps up
 * @param maxLift the peak with the flaps up
 * @param flapLift what full flaps add
 */
public record Wing(double slope, double zeroLift, double maxLift, double flapLift) {
  /** The share of the peak over which the line rounds off. */
  private static final double ROUNDING = 0.12;

  /** The share of the peak that the wing gives upside down. */
  private static final double INVERTED = 0.7;

  /** Radians past the peak at which the flow has wholly separated. */
  private static final double SEPARATION_ANGLE = 0.16;

  /** The normal force of a separated wing, per unit sine of its angle of attack. */
  static final double PLATE = 2.0;

  /** Returns the angle of attack of the peak. */
  public double stallAngle() {
    return ((1 + ROUNDING) * maxLift - zeroLift) / slope;
  }

  /** Returns the angle of attack of the peak upside down, which is negative. */
  public double invertedStallAngle() {
    return (-(ROUNDING + INVERTED) * maxLift - zeroLift) / slope;
  }

  /** Returns the angle of attack for a coefficient, as if the line went on for ever. */
  public double angleFor(double lift, double flaps) {
    return (lift - zeroLift - flaps * flapLift) / slope;
  }

  /** Returns the lift coefficient of attached flow, which holds at the peak beyond it. */
  double attachedLift(double angleOfAttack, double flaps) {
    double line = zeroLift + slope * angleOfAttack;
    double peak = line < 0 ? INVERTED * maxLift : maxLift;
    double round = ROUNDING * maxLift;
    double size = Ramp.clamp(Math.abs(line), 0, peak + round);
    double into = Ramp.clamp(size - peak + round, 0, 2 * round);
    return Math.copySign(size - into * into / (4 * round), line) + flaps * flapLift;
  }

  /** Returns how much of the flow has separated, from 0 to 1. */
  double separation(double angleOfAttack) {
    double past =
        angleOfAttack > 0 ? angleOfAttack - stallAngle() : invertedStallAngle() - angleOfAttack;
    double t = Ramp.clamp(past * (1 / SEPARATION_ANGLE), 0, 1);
    return t * t * (3 - 2 * t);
  }
}

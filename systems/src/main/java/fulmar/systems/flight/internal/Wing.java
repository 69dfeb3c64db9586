package fulmar.systems.flight.internal;

/**
 * A wing's lift curve: a straight line, a rounded peak, then a fall to the lift of a flat plate.
 * Flaps raise the whole curve, slats lengthen the line, and ice shortens it.
 *
 * @param slope lift coefficient per radian
 * @param zeroLift the coefficient with the fuselage in line with the air and the flaps up
 * @param maxLift the peak with the flaps up
 * @param invertedLift the size of the peak upside down
 * @param flapLift what full flaps add at any angle
 * @param slatLift what the slats, which move with the flaps, add to the peak
 */
public record Wing(
    double slope,
    double zeroLift,
    double maxLift,
    double invertedLift,
    double flapLift,
    double slatLift) {
  /** The share of the peak over which the line rounds off. */
  private static final double ROUNDING = 0.12;

  /** Returns the angle of attack of the clean wing's peak. */
  public double stallAngle() {
    return (maxLift + rounding() - zeroLift) / slope;
  }

  /** Returns the angle of attack of the peak upside down, which is negative. */
  public double invertedStallAngle() {
    return (-invertedLift - rounding() - zeroLift) / slope;
  }

  /** Returns the angle of attack for a coefficient, as if the line went on for ever. */
  public double angleFor(double lift, double flaps) {
    return (lift - zeroLift - flaps * flapLift) / slope;
  }

  /** Returns how far below a peak the curve leaves the line, and how far above it the line is. */
  double rounding() {
    return ROUNDING * maxLift;
  }

  /** Returns the curve's height where the line has a height; beyond a peak it holds. */
  double rounded(double line, double peak) {
    double round = rounding();
    double size = Ramp.clamp(Math.abs(line), 0, peak + round);
    double into = size - peak + round;
    return Math.copySign(into > 0 ? size - into * into / (4 * round) : size, line);
  }

  /** Undoes {@link #rounded}. */
  double straightened(double curve, double peak) {
    double round = rounding();
    double size = Math.min(Math.abs(curve), peak);
    double line = size < peak - round ? size : peak + round - 2 * Math.sqrt(round * (peak - size));
    return Math.copySign(line, curve);
  }
}

package fulmar.systems.autopilot;

import fulmar.systems.flight.internal.Ramp;

/**
 * The end of a flight: a straight slope, then a parabola that meets the runway gently at a chosen
 * point. Distances are metres before that point, unless said otherwise.
 *
 * @param touch metres from the threshold to where the wheels should touch
 * @param latest metres from the threshold after which a touch leaves too little room to stop
 * @param slope the metres lost in each metre, before the flare
 * @param touchSlope the same at the touch, against the runway's own slope
 * @param flare where the round-out begins
 * @param length where it is in line with the runway
 * @param stable where it should have its approach speed
 * @param configure where it starts to slow to that, with flaps and gear
 * @param gate the start of the final, where it will be by then if the runway is a ship's
 * @param gliding whether it was designed for an aircraft with no engine running
 * @param cost what its drawbacks are worth, in metres of detour
 */
record Approach(
    Strip strip,
    double touch,
    double latest,
    double slope,
    double touchSlope,
    double flare,
    double length,
    double stable,
    double configure,
    Waypoint gate,
    boolean gliding,
    double cost) {

  /** Stands in where a route has no landing. */
  static final Approach NONE =
      new Approach(Strip.NONE, 0, 0, 0, 0, 1, 0, 0, 0, new Waypoint(0, 0, 0, 0), false, 0);

  /** Returns the height of the point of touching above the sea. */
  double elevation() {
    return strip.runway().elevation() + strip.runway().gradient() * touch;
  }

  /** Returns the height of the wheels above the sea. */
  double heightAt(double toGo) {
    double rounded = Ramp.clamp(toGo, 0, flare);
    return elevation()
        + lastSlope() * toGo
        + bend() * (rounded * rounded / 2 + flare * Math.max(0, toGo - flare));
  }

  /** Returns the metres lost in each metre. */
  double slopeAt(double toGo) {
    return lastSlope() + bend() * Ramp.clamp(toGo, 0, flare);
  }

  /** Returns by how much the slope lessens in each metre of the flare. */
  double bend() {
    return (slope - lastSlope()) / flare;
  }

  /** Returns the greatest height from which it can be joined, by descending no more steeply. */
  double ceilingAt(double toGo, double descent) {
    double gentle = Math.max(length, configure);
    return toGo < gentle ? heightAt(toGo) : heightAt(gentle) + descent * (toGo - gentle);
  }

  /** Whether the way ahead is clear for giving it up at the last moment. */
  boolean allowsGoingAround() {
    return strip.runway().way().takesOff();
  }

  private double lastSlope() {
    return touchSlope - strip.runway().gradient();
  }

  Approach withCost(double metres) {
    return new Approach(
        strip,
        touch,
        latest,
        slope,
        touchSlope,
        flare,
        length,
        stable,
        configure,
        gate,
        gliding,
        metres);
  }
}

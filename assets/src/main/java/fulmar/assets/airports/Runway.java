package fulmar.assets.airports;

import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;

/**
 * A straight, level runway, seen from one of its two thresholds.
 *
 * @param x east position of the threshold's middle
 * @param z south position of the threshold's middle
 * @param heading radians clockwise from north, from this threshold to the other
 * @param length metres between the thresholds
 * @param width metres
 * @param elevation metres above the sea
 * @param surface what it is made of
 */
public record Runway(
    double x,
    double z,
    double heading,
    double length,
    double width,
    double elevation,
    Surface surface) {

  /** Returns the east part of the unit vector along the runway. */
  public double directionX() {
    return StrictMath.sin(heading);
  }

  /** Returns the south part of the unit vector along the runway. */
  public double directionZ() {
    return -StrictMath.cos(heading);
  }

  /** Returns how far past the threshold a point lies; negative on the approach. */
  public double along(double pointX, double pointZ) {
    return (pointX - x) * directionX() + (pointZ - z) * directionZ();
  }

  /** Returns how far to the right of the centreline a point lies. */
  public double across(double pointX, double pointZ) {
    return (pointZ - z) * directionX() - (pointX - x) * directionZ();
  }

  /** Returns the east position of a point given from the threshold, ahead and to the right. */
  public double xAt(double along, double across) {
    return x + along * directionX() - across * directionZ();
  }

  /** Returns the south position of a point given from the threshold, ahead and to the right. */
  public double zAt(double along, double across) {
    return z + along * directionZ() + across * directionX();
  }

  /** Returns whether a point is on the runway. */
  public boolean contains(double pointX, double pointZ) {
    double along = along(pointX, pointZ);
    return along >= 0 && along <= length && Math.abs(across(pointX, pointZ)) <= width / 2;
  }

  /** Returns the same runway, seen from its other threshold. */
  public Runway reciprocal() {
    double back = (heading + Math.PI) % Math.TAU;
    return new Runway(xAt(length, 0), zAt(length, 0), back, length, width, elevation, surface);
  }

  /** Returns the number painted at this threshold: the heading in tens of degrees, 1 to 36. */
  public int number() {
    return Math.floorMod(Math.round(Math.toDegrees(heading) / 10) - 1, 36) + 1;
  }

  /** Returns the rectangle that the runway paves. */
  public Pavement pavement() {
    return new Pavement(Pavement.Use.RUNWAY, x, z, heading, length, width, surface);
  }
}

package fulmar.assets.mission;

/**
 * A place in the world, with a direction. One on a carrier is where the landscape charts it.
 *
 * @param heading radians clockwise from north
 */
public record Spot(double x, double y, double z, double heading) {
  /**
   * Returns the east part of the unit vector along its heading. It allocates, as {@link #south}
   * does, so a step keeps both from when it is read.
   */
  public double east() {
    return StrictMath.sin(heading);
  }

  /** Returns the south part of the unit vector along its heading. */
  public double south() {
    return -StrictMath.cos(heading);
  }

  /** Returns the metres over the ground to a point. */
  public double distance(double toX, double toZ) {
    return Math.sqrt((toX - x) * (toX - x) + (toZ - z) * (toZ - z));
  }

  /** Returns the heading from here to another. */
  public double bearing(Spot to) {
    return StrictMath.atan2(to.x - x, z - to.z);
  }

  /** Returns the spot so many metres ahead, to the right and above. */
  public Spot moved(double ahead, double right, double up) {
    return new Spot(
        x + ahead * east() - right * south(),
        y + up,
        z + ahead * south() + right * east(),
        heading);
  }

  /** Returns the same place with another heading. */
  public Spot facing(double radians) {
    return new Spot(x, y, z, radians);
  }
}

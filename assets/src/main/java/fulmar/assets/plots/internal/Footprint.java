package fulmar.assets.plots.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Yard;

/**
 * A rectangle on the ground.
 *
 * @param x east position of its middle
 * @param z south position of its middle
 * @param east the east part of the unit vector along its length
 * @param south the south part of that vector
 */
public record Footprint(
    double x, double z, double east, double south, double halfLength, double halfWidth) {
  /** Returns one whose length runs along a heading, in radians clockwise from north. */
  public static Footprint of(double x, double z, double heading, double length, double width) {
    double east = StrictMath.sin(heading);
    return new Footprint(x, z, east, -StrictMath.cos(heading), length / 2, width / 2);
  }

  /** Returns the one that runs between two different points. */
  public static Footprint between(
      double fromX, double fromZ, double toX, double toZ, double width) {
    double length = Curves.length(toX - fromX, toZ - fromZ);
    return new Footprint(
        (fromX + toX) / 2,
        (fromZ + toZ) / 2,
        (toX - fromX) / length,
        (toZ - fromZ) / length,
        length / 2,
        width / 2);
  }

  /** Returns the one that a yard covers. */
  public static Footprint of(Yard yard) {
    return of(yard.x(), yard.z(), yard.heading(), yard.length(), yard.width());
  }

  /** Returns the one that a pavement covers. */
  public static Footprint of(Pavement pavement) {
    Footprint at =
        of(pavement.x(), pavement.z(), pavement.heading(), pavement.length(), pavement.width());
    return new Footprint(
        at.xAt(at.halfLength, 0),
        at.zAt(at.halfLength, 0),
        at.east,
        at.south,
        at.halfLength,
        at.halfWidth);
  }

  /** Returns the east position of a point given from the middle, ahead and to the right. */
  public double xAt(double along, double across) {
    return x + along * east - across * south;
  }

  /** Returns the south position of a point given from the middle, ahead and to the right. */
  public double zAt(double along, double across) {
    return z + along * south + across * east;
  }

  /** Returns the metres from a point: zero inside. */
  public double distance(double pointX, double pointZ) {
    double along = Math.abs((pointX - x) * east + (pointZ - z) * south);
    double across = Math.abs((pointZ - z) * east - (pointX - x) * south);
    return Curves.length(Math.max(along - halfLength, 0), Math.max(across - halfWidth, 0));
  }

  /** Returns this one with a margin on every side. */
  public Footprint grown(double margin) {
    return new Footprint(x, z, east, south, halfLength + margin, halfWidth + margin);
  }

  /** Returns how far it reaches from its middle along a unit vector. */
  public double reach(double towardsEast, double towardsSouth) {
    return halfLength * Math.abs(east * towardsEast + south * towardsSouth)
        + halfWidth * Math.abs(east * towardsSouth - south * towardsEast);
  }

  /** Returns whether the two share any ground. */
  public boolean overlaps(Footprint other) {
    return !(parted(other, east, south)
        || parted(other, -south, east)
        || parted(other, other.east, other.south)
        || parted(other, -other.south, other.east));
  }

  private boolean parted(Footprint other, double axisEast, double axisSouth) {
    double apart = Math.abs((other.x - x) * axisEast + (other.z - z) * axisSouth);
    return apart >= reach(axisEast, axisSouth) + other.reach(axisEast, axisSouth);
  }
}

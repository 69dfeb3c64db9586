package fulmar.assets.airports;

import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;

/**
 * A straight runway or water lane, seen from one of its two thresholds.
 *
 * @param x east position of the threshold's middle
 * @param z south position of the threshold's middle
 * @param heading radians clockwise from north, from this threshold to the other
 * @param length metres between the thresholds
 * @param width metres
 * @param elevation metres above the sea, at this threshold
 * @param surface what it is made of
 * @param gradient the metres that it rises in each metre from this threshold
 * @param way what may be done along its heading
 */
public record Runway(
    double x,
    double z,
    double heading,
    double length,
    double width,
    double elevation,
    Surface surface,
    double gradient,
    Way way) {

  /** Metres past each end for which a slope goes on: more than a terrain cell's diagonal. */
  private static final double RUN_OUT = 12;

  /** Metres beyond that in which it levels off. */
  private static final double ROUND_OFF = 40;

  /** What may be done in each direction. */
  public enum Way {
    /** Land and take off, in either direction. */
    BOTH,
    /** Land along the heading, and take off against it. */
    IN,
    /** Take off along the heading, and land against it. */
    OUT,
    /** Land and take off along the heading only, as on a carrier. */
    AHEAD,
    /** Land and take off against the heading only. */
    ASTERN;

    /** Returns whether an aircraft may land along the heading. */
    public boolean lands() {
      return this != OUT && this != ASTERN;
    }

    /** Returns whether an aircraft may take off along the heading. */
    public boolean takesOff() {
      return this != IN && this != ASTERN;
    }

    private Way reversed() {
      return switch (this) {
        case BOTH -> BOTH;
        case IN -> OUT;
        case OUT -> IN;
        case AHEAD -> ASTERN;
        case ASTERN -> AHEAD;
      };
    }
  }

  /** A level runway that is used both ways. */
  public Runway(
      double x,
      double z,
      double heading,
      double length,
      double width,
      double elevation,
      Surface surface) {
    this(x, z, heading, length, width, elevation, surface, 0, Way.BOTH);
  }

  /** Returns the ground's height at a distance past the threshold. It levels off past each end. */
  public double elevationAt(double along) {
    double sloping = Math.clamp(along, -RUN_OUT, length + RUN_OUT);
    double beyond = Math.clamp(along - sloping, -ROUND_OFF, ROUND_OFF);
    return elevation + gradient * (sloping + beyond * (1 - Math.abs(beyond) / (2 * ROUND_OFF)));
  }

  /**
   * Returns the metres from the threshold to where the glide path meets the ground. On a sealed
   * runway the aiming point's marks begin there, and the PAPI stands beside it (ICAO Annex 14).
   */
  public double aimingPoint() {
    if (length < 800) {
      return length / 5;
    }
    return length < 1200 ? 250 : length < 2400 ? 300 : 400;
  }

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
    return new Runway(
        xAt(length, 0),
        zAt(length, 0),
        back,
        length,
        width,
        elevationAt(length),
        surface,
        0 - gradient,
        way.reversed());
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

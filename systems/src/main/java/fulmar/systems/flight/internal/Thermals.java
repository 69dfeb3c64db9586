package fulmar.systems.flight.internal;

import fulmar.assets.terrain.Terrain;
import org.joml.Vector3dc;

/**
 * Columns of rising air, each in a ring of sink: one to a cell of a grid that drifts with the wind.
 * They live over land, reach the clouds, and wax and wane. A work area.
 */
public final class Thermals {
  // Metres. A ring of sink ends at twice the radius, and stays within its cell.
  private static final double CELL = 1300;
  private static final double LEAST_RADIUS = 170;
  private static final double MOST_RADIUS = 240;
  private static final double WANDER = CELL - 4 * MOST_RADIUS;

  /** The share of the clouds' drift that the air beneath them has. */
  private static final double DRIFT_SHARE = 0.8;

  // Metres above the ground between which a thermal gathers, and the least that it reaches.
  private static final double FOOT = 30;
  private static final double GATHERED = 180;
  private static final double LEAST_DEPTH = 600;

  /** Metres above the clouds' base in which it dies. */
  private static final double CROWN = 200;

  /** Metres of land above the sea from which it is as strong as it gets. */
  private static final double DRY_LAND = 6;

  private static final double LIFE_SECONDS = 900;

  private final Terrain terrain;
  private final AirMass air;
  private double centreX;
  private double centreZ;
  private double perRadius;
  private double phase;
  private double strength;

  /** Looks at a mass of air over a terrain. */
  public Thermals(Terrain terrain, AirMass air) {
    this.terrain = terrain;
    this.air = air;
  }

  /** Returns the column of the cell at an east position. */
  public int column(double x) {
    return (int) Math.floor((x - DRIFT_SHARE * air.driftX) / CELL);
  }

  /** Returns the row of the cell at a south position. */
  public int row(double z) {
    return (int) Math.floor((z - DRIFT_SHARE * air.driftZ) / CELL);
  }

  /** Turns to a cell's thermal. */
  public void select(int column, int row) {
    long bits = (column * 73_856_093L + row * 19_349_663L + 1) * 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 29)) * 0xBF58476D1CE4E5B9L;
    centreX = DRIFT_SHARE * air.driftX + (column + 0.5) * CELL + WANDER * (share(bits, 0) - 0.5);
    centreZ = DRIFT_SHARE * air.driftZ + (row + 0.5) * CELL + WANDER * (share(bits, 1) - 0.5);
    perRadius = 1 / (LEAST_RADIUS + (MOST_RADIUS - LEAST_RADIUS) * share(bits, 2));
    phase = share(bits, 3);
  }

  /** Returns the east position of its core. */
  public double x() {
    return centreX;
  }

  /** Returns the south position of its core. */
  public double z() {
    return centreZ;
  }

  /** Returns the metres from its core within which the air rises. */
  public double radius() {
    return 1 / perRadius;
  }

  /** Returns the share of the day's best that it has at a time, over land. */
  public double vigour(double seconds) {
    return 0.75 + 0.25 * Trig.sin(Math.TAU * (seconds / LIFE_SECONDS + phase));
  }

  /** Returns the metres a second of lift in its core, well above the ground. */
  public double core(double seconds) {
    return air.thermals
        * vigour(seconds)
        * Ramp.between(terrain.height(centreX, centreZ), 0, DRY_LAND);
  }

  /** Returns the metres that the clouds drift while a thermal drifts so many. */
  public static double cloudDrift(double metres) {
    return metres / DRIFT_SHARE;
  }

  /** Finds the thermal of a place's cell, and says whether it is felt there. */
  boolean find(Vector3dc at, double height, double seconds) {
    select(column(at.x()), row(at.z()));
    if (radiiSquared(at.x(), at.z()) >= 4) {
      return false;
    }
    double top = Math.max(air.cloudBase, terrain.height(centreX, centreZ) + LEAST_DEPTH);
    strength =
        core(seconds)
            * Ramp.between(height, FOOT, GATHERED)
            * Ramp.between(at.y(), top + CROWN, top);
    return strength > 0;
  }

  /** Returns the metres a second of lift that the thermal last found gives at a point. */
  double lift(double x, double z) {
    double out = radiiSquared(x, z);
    double fade = Math.max(0, 1 - out / 4);
    return strength * (1 - out) * fade * fade;
  }

  private double radiiSquared(double x, double z) {
    double east = (x - centreX) * perRadius;
    double south = (z - centreZ) * perRadius;
    return east * east + south * south;
  }

  /** Returns one of four numbers from 0 to 1 that the high bits of a hash hold. */
  private static double share(long bits, int which) {
    return (bits >>> (24 + 10 * which) & 1023) / 1024.0;
  }
}

package fulmar.assets.airports;

import org.joml.Vector3d;

/**
 * Where an airport is at one moment, as a shift and a turn from where the landscape charts it, and
 * how it moves. A new one is that of an airport that stands still. Nothing here allocates.
 */
public final class Placement {
  /** Seconds to each side over which a ship's motion is measured. */
  private static final double SMOOTHING = 0.25;

  /**
   * Half a tick. A body's velocity is that of the step just taken, and a deck's must match it, or
   * what stands there creeps in every turn.
   */
  private static final double LAG = 1 / 240.0;

  private double chartX;
  private double chartZ;
  private double x;
  private double z;
  private double cos = 1;
  private double sin;
  private double turn;
  private double velocityX;
  private double velocityZ;
  private double turnRate;

  /** Starts as charted, and at rest. */
  public Placement() {}

  /** Returns to being as charted and at rest. */
  public void reset() {
    x = chartX;
    z = chartZ;
    cos = 1;
    sin = 0;
    turn = 0;
    velocityX = 0;
    velocityZ = 0;
    turnRate = 0;
  }

  void follow(Course course, double seconds) {
    chartX = course.x(0);
    chartZ = course.z(0);
    x = course.x(seconds);
    z = course.z(seconds);
    turn = wrap(course.heading(seconds) - course.heading(0));
    sin = sine(turn);
    cos = 1 - 2 * sine(turn / 2) * sine(turn / 2);
    double before = seconds - LAG - SMOOTHING;
    double after = seconds - LAG + SMOOTHING;
    velocityX = (course.x(after) - course.x(before)) / (2 * SMOOTHING);
    velocityZ = (course.z(after) - course.z(before)) / (2 * SMOOTHING);
    turnRate = wrap(course.heading(after) - course.heading(before)) / (2 * SMOOTHING);
  }

  /** Taylor's series, good to 1e-12 within half a turn. {@code StrictMath.sin} allocates. */
  private static double sine(double angle) {
    double sum = 1;
    for (int n = 25; n > 1; n -= 2) {
      sum = 1 - sum * angle * angle / (n * (n - 1));
    }
    return angle * sum;
  }

  private static double wrap(double angle) {
    return angle - Math.TAU * Math.rint(angle / Math.TAU);
  }

  /** Returns a charted runway where it is now. Unlike the rest, this allocates. */
  public Runway move(Runway runway) {
    return new Runway(
        worldX(runway.x(), runway.z()),
        worldZ(runway.x(), runway.z()),
        turned(runway.heading()),
        runway.length(),
        runway.width(),
        runway.elevation(),
        runway.surface(),
        runway.gradient(),
        runway.way());
  }

  /** Returns a charted stand where it is now. It allocates too. */
  public Stand move(Stand stand) {
    return new Stand(
        worldX(stand.x(), stand.z()),
        worldZ(stand.x(), stand.z()),
        turned(stand.heading()),
        stand.span());
  }

  private double turned(double heading) {
    return turn == 0 ? heading : (heading + turn + 2 * Math.TAU) % Math.TAU;
  }

  /** Returns the radians, from -π to π, to add to a charted heading. */
  public double turn() {
    return turn;
  }

  /** Returns the radians a second at which it turns to the right. */
  public double turnRate() {
    return turnRate;
  }

  /** Returns the east position now of a charted point. */
  public double worldX(double pointX, double pointZ) {
    return x + (pointX - chartX) * cos - (pointZ - chartZ) * sin;
  }

  /** Returns the south position now of a charted point. */
  public double worldZ(double pointX, double pointZ) {
    return z + (pointX - chartX) * sin + (pointZ - chartZ) * cos;
  }

  /** Returns the charted east position of what is now at a point. */
  public double chartX(double pointX, double pointZ) {
    return chartX + (pointX - x) * cos + (pointZ - z) * sin;
  }

  /** Returns the charted south position of what is now at a point. */
  public double chartZ(double pointX, double pointZ) {
    return chartZ - (pointX - x) * sin + (pointZ - z) * cos;
  }

  /** Moves a charted point to where it is now, and returns it. */
  public Vector3d toWorld(Vector3d point) {
    return point.set(worldX(point.x, point.z), point.y, worldZ(point.x, point.z));
  }

  /** Moves a point of the world to where it is charted, and returns it. */
  public Vector3d toChart(Vector3d point) {
    return point.set(chartX(point.x, point.z), point.y, chartZ(point.x, point.z));
  }

  /** Turns a charted direction into the world's, and returns it. */
  public Vector3d turnToWorld(Vector3d way) {
    return way.set(way.x * cos - way.z * sin, way.y, way.x * sin + way.z * cos);
  }

  /** Turns a direction of the world into the chart's, and returns it. */
  public Vector3d turnToChart(Vector3d way) {
    return way.set(way.x * cos + way.z * sin, way.y, way.z * cos - way.x * sin);
  }

  /** Stores the velocity of what is now at a point of the world in {@code dest}, and returns it. */
  public Vector3d velocityAt(double pointX, double pointZ, Vector3d dest) {
    return dest.set(velocityX - turnRate * (pointZ - z), 0, velocityZ + turnRate * (pointX - x));
  }
}

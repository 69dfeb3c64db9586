package fulmar.systems.sea.internal;

import org.joml.Vector2d;
import org.joml.Vector2f;

/** One wake, as the places that its hull has passed, newest first; or one splash. */
public final class Trail {
  /** A power of two. */
  private static final int POINTS = 32;

  /** Two points are spare: the one that moves with the hull, and one that has just faded. */
  private static final int STRETCHES = POINTS - 2;

  /** A wake lasts this many seconds for each root metre of its hull: 30 s for 9 m. */
  private static final double LASTING = 10;

  /** A hull that seems faster than this, in metres a second, has been put somewhere else. */
  private static final double FASTEST = 400;

  /** Nor is any hull this much faster, in metres a second, than it was a moment ago. */
  private static final double MOST_SPURT = 60;

  private final double[] x = new double[POINTS];
  private final double[] z = new double[POINTS];
  private final double[] laid = new double[POINTS];
  private final double[] travelled = new double[POINTS];
  private final float[] velocityX = new float[POINTS];
  private final float[] velocityZ = new float[POINTS];
  private final float[] strength = new float[POINTS];
  private int head;
  private int count;
  private float length;
  private float beam;
  private double life = 1;
  private double touched;
  private boolean splash;

  /** Creates an empty one. */
  public Trail() {}

  /** Returns the seconds for which the wake of a hull of this length shows. */
  public static double lasting(float length) {
    return LASTING * Math.sqrt(length);
  }

  /** Starts a wake afresh. It fades in from here. */
  public void start(double seconds, double atX, double atZ, float hullLength, float hullBeam) {
    count = 1;
    splash = false;
    length = hullLength;
    beam = hullBeam;
    life = lasting(length);
    touched = seconds;
    x[head] = atX;
    z[head] = atZ;
    laid[head] = seconds;
    travelled[head] = 0;
    velocityX[head] = 0;
    velocityZ[head] = 0;
    strength[head] = 0;
  }

  /** Starts a splash, which lasts as the wake of a hull as long as it is wide. */
  public void startSplash(double seconds, double atX, double atZ, float radius) {
    start(seconds, atX, atZ, 2 * radius, radius);
    splash = true;
  }

  /** Tells whether a hull could have gone on from the last point to this one. */
  public boolean leadsTo(double seconds, double atX, double atZ) {
    double since = seconds - laid[head];
    double before = Vector2f.length(velocityX[head], velocityZ[head]);
    double fastest = count == 1 ? FASTEST : before + MOST_SPURT;
    return !splash
        && since >= 0
        && since <= Math.max(2 * life / STRETCHES, 1)
        && Vector2d.distance(atX, atZ, x[head], z[head]) <= fastest * since + 1;
  }

  /** Moves the newest point on, and leaves one behind at even times. */
  public void extend(double seconds, double atX, double atZ, float newStrength) {
    int last = head;
    double since = seconds - laid[last];
    if (since <= 0) {
      return;
    }
    double interval = life / STRETCHES;
    if (count == 1 || Math.floor(seconds / interval) > Math.floor(laid[last] / interval)) {
      head = (head + 1) % POINTS;
      count = Math.min(count + 1, POINTS);
    }
    double east = atX - x[last];
    double south = atZ - z[last];
    velocityX[head] = (float) (east / since);
    velocityZ[head] = (float) (south / since);
    if (travelled[last] == 0) {
      velocityX[last] = velocityX[head];
      velocityZ[last] = velocityZ[head];
    }
    travelled[head] = travelled[last] + Vector2d.length(east, south);
    x[head] = atX;
    z[head] = atZ;
    laid[head] = seconds;
    strength[head] = newStrength;
    touched = seconds;
  }

  /** Keeps it from being taken for another, even after it has faded. */
  public void touch(double seconds) {
    touched = seconds;
  }

  /** Empties it if it has faded, or if time has gone back to before it. */
  public void expire(double seconds) {
    if (seconds < touched || seconds > touched + life) {
      count = 0;
    }
  }

  /** Returns the number of points, which is 0 if it is not in use. */
  public int count() {
    return count;
  }

  /** Tells whether it is a splash, whose radius is {@link #beam}. */
  public boolean isSplash() {
    return splash;
  }

  /** Returns the hull's length in metres. */
  public float length() {
    return length;
  }

  /** Returns the hull's width in metres. */
  public float beam() {
    return beam;
  }

  /** Returns a point's east position. */
  public double x(int point) {
    return x[slot(point)];
  }

  /** Returns a point's south position. */
  public double z(int point) {
    return z[slot(point)];
  }

  /** Returns the hull's metres a second east, at a point. */
  public float velocityX(int point) {
    return velocityX[slot(point)];
  }

  /** Returns the hull's metres a second south, at a point. */
  public float velocityZ(int point) {
    return velocityZ[slot(point)];
  }

  /** Returns how hard the hull pressed on the water at a point. */
  public float strength(int point) {
    return strength[slot(point)];
  }

  /** Returns the metres along the wake from its newest point. */
  public float behind(int point) {
    return (float) (travelled[head] - travelled[slot(point)]);
  }

  /** Returns the share of its life that a point has had. */
  public float age(int point, double seconds) {
    return (float) ((seconds - laid[slot(point)]) / life);
  }

  private int slot(int point) {
    return (head - point) & (POINTS - 1);
  }
}

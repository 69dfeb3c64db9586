package fulmar.render.frame;

import java.nio.ByteBuffer;

/**
 * The wakes and splashes of one frame. A wake is {@link #begin}, then its points from the hull's
 * middle back to the oldest. Places are metres east and south of the camera.
 */
public final class WakeList {
  /** The most points in a frame. Any more are left out. */
  public static final int CAPACITY = 2048;

  /** The size of a point as {@link #write} puts it. */
  public static final int POINT_BYTES = 12 * Float.BYTES;

  /** Marks a point that ends its wake. */
  public static final float LAST = 0;

  /** Marks a point from which the wake runs on to the next. */
  public static final float JOINED = 1;

  /** Marks a splash. */
  public static final float SPLASH = 2;

  private static final int FLOATS = POINT_BYTES / Float.BYTES;
  private static final int MARK = 10;

  /** The wake starts this share of the hull's length ahead of its middle, just clear of the bow. */
  private static final float LEAD = 0.56f;

  private final float[] points = new float[CAPACITY * FLOATS];
  private int count;
  private int first;
  private float length;
  private float beam;

  WakeList() {}

  /** Starts the wake of a hull of this size, in metres. */
  public void begin(float hullLength, float hullBeam) {
    first = count;
    length = hullLength;
    beam = hullBeam;
  }

  /**
   * Adds a place that the hull's middle has passed.
   *
   * @param east with {@code south}, its velocity there in metres a second
   * @param behind the metres that it has travelled since
   * @param age from 0, just now, to 1, when nothing is left
   * @param strength 1 for a hull that floats
   */
  public void add(
      float x, float z, float east, float south, float behind, float age, float strength) {
    float speed = (float) Math.sqrt(east * east + south * south);
    float aheadX = speed > 0 ? east / speed : 0;
    float aheadZ = speed > 0 ? south / speed : -1;
    float astern = behind + length / 2;
    if (count == first) {
      float lead = LEAD * length;
      put(
          x + lead * aheadX,
          z + lead * aheadZ,
          aheadX,
          aheadZ,
          age,
          speed,
          astern - lead,
          strength);
    }
    if (count < CAPACITY) {
      points[(count - 1) * FLOATS + MARK] = JOINED;
      put(x, z, aheadX, aheadZ, age, speed, astern, strength);
    }
  }

  /** Adds white water of some radius, and the rings that spread from it as it ages from 0 to 1. */
  public void splash(float x, float z, float radius, float age) {
    if (count < CAPACITY) {
      begin(radius, radius);
      put(x, z, 0, -1, age, 0, 0, 1);
      points[first * FLOATS + MARK] = SPLASH;
      first = count;
    }
  }

  /** Returns the number of points. */
  public int count() {
    return count;
  }

  /** Puts the points as {@code wake.vert.glsl} reads them. */
  public void write(ByteBuffer out) {
    for (int i = 0; i < count * FLOATS; i++) {
      out.putFloat(i * Float.BYTES, points[i]);
    }
  }

  /** Removes them all. */
  public void clear() {
    count = 0;
    first = 0;
  }

  private void put(
      float x,
      float z,
      float aheadX,
      float aheadZ,
      float age,
      float speed,
      float astern,
      float strength) {
    if (count == CAPACITY) {
      return;
    }
    int at = FLOATS * count++;
    points[at] = x;
    points[at + 1] = z;
    points[at + 2] = aheadX;
    points[at + 3] = aheadZ;
    points[at + 4] = age;
    points[at + 5] = speed;
    points[at + 6] = astern;
    points[at + 7] = strength;
    points[at + 8] = length;
    points[at + 9] = beam;
    points[at + MARK] = LAST;
  }
}

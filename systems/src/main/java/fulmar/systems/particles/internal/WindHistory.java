package fulmar.systems.particles.internal;

import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3dc;

/**
 * The resource that remembers how far the air has moved, so that a particle of any age can be
 * placed. Before the first frame, the wind is taken to have been as it is then.
 */
public final class WindHistory {
  /** The number of samples, which reach back further than any particle lives. */
  public static final int SAMPLES = 256;

  /** The seconds from one sample to the next. */
  public static final double INTERVAL = 0.5;

  private final double[] east = new double[SAMPLES];
  private final double[] south = new double[SAMPLES];
  private final Vector2d travel = new Vector2d();
  private double seconds = Double.POSITIVE_INFINITY;
  private long latest;

  /** The metres that the air has moved east and south in all, gusts included. */
  public Vector2dc travel() {
    return travel;
  }

  /** The seconds since sample 0. */
  public double latestAge() {
    return seconds - latest * INTERVAL;
  }

  /** The metres that the air has moved east since a sample; 0 is the latest. */
  public double eastSince(int sample) {
    return travel.x - east[slot(latest - sample)];
  }

  /** The metres that the air has moved south since a sample. */
  public double southSince(int sample) {
    return travel.y - south[slot(latest - sample)];
  }

  /** Moves on to a simulated time, with the wind since the last. */
  public void advance(double now, Vector3dc wind) {
    long due = (long) Math.floor(now / INTERVAL);
    long first = due - SAMPLES + 1;
    if (now >= seconds) {
      travel.add(wind.x() * (now - seconds), wind.z() * (now - seconds));
      first = Math.max(first, latest + 1);
    }
    for (long sample = first; sample <= due; sample++) {
      double age = now - sample * INTERVAL;
      east[slot(sample)] = travel.x - wind.x() * age;
      south[slot(sample)] = travel.y - wind.z() * age;
    }
    latest = due;
    seconds = now;
  }

  private static int slot(long sample) {
    return (int) (sample & (SAMPLES - 1));
  }
}

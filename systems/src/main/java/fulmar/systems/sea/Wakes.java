package fulmar.systems.sea;

import fulmar.ecs.App;
import fulmar.ecs.Entity;
import fulmar.systems.sea.internal.Trail;
import java.util.Arrays;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * The resource that holds the marks on the sea. PRESENT systems write it. For an entity that is
 * shown, {@link Wake#HULL} is the short way. Nothing here allocates.
 */
public final class Wakes {
  /** The most wakes and splashes at once. While there are so many, no more begin. */
  public static final int CAPACITY = 64;

  /** A splash from the same source within this many radii of its last is the same splash. */
  private static final double SAME_SPLASH = 2;

  private final Trail[] trails = new Trail[CAPACITY];
  private final long[] sources = new long[CAPACITY];

  private Wakes() {
    Arrays.setAll(trails, _ -> new Trail());
    Arrays.fill(sources, Entity.NONE);
  }

  /** The application's wakes. */
  public static Wakes of(App app) {
    return app.resource(Wakes.class, Wakes::new);
  }

  /** Returns the seconds for which the wake of a hull of some length in metres shows. */
  public static double lasting(float length) {
    return Trail.lasting(length);
  }

  /**
   * Says where a hull's middle is. Call it in each frame; to have a wake at once, first call it for
   * thirty earlier times, over as long as the wake is {@link #lasting}. A jump in place or time
   * starts a new wake, and leaves the old one to fade.
   *
   * @param source the entity that makes it
   * @param length of the hull at the waterline, in metres
   * @param beam its width there
   * @param strength 1 for a hull that floats, and less for one that only brushes the water
   */
  public void lay(
      long source, double seconds, double x, double z, float length, float beam, float strength) {
    if (source == Entity.NONE) {
      throw new IllegalArgumentException("A wake needs an entity, to tell it from the others.");
    }
    requireSize(length, "length");
    requireSize(beam, "beam");
    Trail trail = find(source);
    if (trail != null && trail.leadsTo(seconds, x, z)) {
      trail.extend(seconds, x, z, strength);
      return;
    }
    trail = claim(source);
    if (trail != null) {
      trail.start(seconds, x, z, length, beam);
    }
  }

  /**
   * Makes white water and spreading rings. Calling it again for the same source and place does
   * nothing, so it can be called in every frame in which something lies there.
   */
  public void splash(long source, double seconds, double x, double z, float radius) {
    requireSize(radius, "radius");
    Trail trail = find(source);
    if (trail != null
        && trail.isSplash()
        && Vector2d.distance(x, z, trail.x(0), trail.z(0)) < SAME_SPLASH * radius) {
      trail.touch(seconds);
      return;
    }
    trail = claim(source);
    if (trail != null) {
      trail.startSplash(seconds, x, z, radius);
    }
  }

  /** Returns one of {@link #CAPACITY} trails, to be drawn. Like its type, no part of the API. */
  public Trail trail(int index) {
    return trails[index];
  }

  void expire(double seconds) {
    for (Trail trail : trails) {
      trail.expire(seconds);
    }
  }

  private @Nullable Trail find(long source) {
    for (int i = 0; i < CAPACITY; i++) {
      if (sources[i] == source && trails[i].count() > 0) {
        return trails[i];
      }
    }
    return null;
  }

  private @Nullable Trail claim(long source) {
    int free = -1;
    for (int i = CAPACITY - 1; i >= 0; i--) {
      if (sources[i] == source) {
        sources[i] = Entity.NONE;
      }
      free = trails[i].count() == 0 ? i : free;
    }
    if (free < 0) {
      return null;
    }
    sources[free] = source;
    return trails[free];
  }

  private static void requireSize(float metres, String what) {
    if (!(metres > 0) || Float.isInfinite(metres)) {
      throw new IllegalArgumentException(
          "A mark on the sea needs a " + what + " of more than 0 m, not " + metres + ".");
    }
  }
}

package fulmar.render.internal.pass.mesh;

import java.util.ArrayList;
import java.util.List;
import org.joml.Intersectionf;
import org.joml.Vector3f;

/** The triangles around one point of a surface, and how far they stray if that point is moved. */
final class Fan {
  /** Faces whose normals have a smaller cosine than this fold back, and so make an outline. */
  private static final float FOLD_COSINE = -0.1f;

  /** A wire shows though it is thinner than a pixel, so a long triangle's area counts this much. */
  private static final float AREA_WEIGHT = 0.25f;

  /** With less than this share of its area, a triangle no longer shows which way it faces. */
  private static final float CRUSHED = 0.01f;

  /** A triangle from the hub to one point and then to another. Its span is twice its area. */
  static final class Blade {
    /** Where the hub's vertex is among the indices. */
    int corner;

    int from;
    int to;
    private final Vector3f normal = new Vector3f();
    private float span;
    private boolean fromIsRim;
    private boolean toIsRim;
  }

  private final Vector3f[] points;
  private final List<Blade> blades = new ArrayList<>();
  private final Vector3f hub = new Vector3f();
  private final Vector3f first = new Vector3f();
  private final Vector3f second = new Vector3f();
  private int size;
  private float longest;

  Fan(Vector3f[] points) {
    this.points = points;
  }

  void start(int point) {
    hub.set(points[point]);
    size = 0;
    longest = 0;
  }

  void add(int corner, int from, int to) {
    if (size == blades.size()) {
      blades.add(new Blade());
    }
    Blade blade = blades.get(size);
    blade.corner = corner;
    blade.from = from;
    blade.to = to;
    blade.fromIsRim = true;
    blade.toIsRim = true;
    points[from].sub(hub, first).cross(points[to].sub(hub, second), blade.normal);
    blade.span = blade.normal.length();
    blade.normal.div(Math.max(blade.span, Float.MIN_NORMAL));
    longest = Math.max(longest, Math.max(first.length(), second.length()));
    for (int i = 0; i < size; i++) {
      join(blade, blades.get(i));
      join(blades.get(i), blade);
    }
    size++;
  }

  private static void join(Blade before, Blade after) {
    if (before.to == after.from && before.normal.dot(after.normal) > FOLD_COSINE) {
      before.toIsRim = false;
      after.fromIsRim = false;
    }
  }

  int size() {
    return size;
  }

  Blade blade(int index) {
    return blades.get(index);
  }

  /**
   * Returns the metres by which the surface or its outline strays if the hub goes to a neighbour.
   * Past a limit, it may stop counting.
   */
  float stray(int target, float limit) {
    points[target].sub(hub, first);
    float stray = 0;
    for (int i = 0; i < size && stray <= limit; i++) {
      Blade blade = blades.get(i);
      stray = Math.max(stray, Math.abs(blade.normal.dot(first)));
      if (blade.fromIsRim && blade.from != target) {
        stray = Math.max(stray, shortcut(points[blade.from], points[target]));
      }
      if (blade.toIsRim && blade.to != target) {
        stray = Math.max(stray, shortcut(points[blade.to], points[target]));
      }
    }
    return Math.max(stray, AREA_WEIGHT * (float) Math.sqrt(stray * longest));
  }

  /** Returns how far the hub is from an outline that runs straight between two points. */
  private float shortcut(Vector3f a, Vector3f b) {
    return Intersectionf.findClosestPointOnLineSegment(
            a.x, a.y, a.z, b.x, b.y, b.z, hub.x, hub.y, hub.z, second)
        .distance(hub);
  }

  /**
   * Returns whether that move crushes or turns over a triangle that is more than so many metres
   * across.
   */
  boolean overturns(int target, float metres) {
    for (int i = 0; i < size; i++) {
      Blade blade = blades.get(i);
      points[blade.from].sub(points[target], first);
      first.cross(points[blade.to].sub(points[target], second));
      boolean stays = blade.from != target && blade.to != target;
      if (stays
          && first.dot(blade.normal) < CRUSHED * blade.span
          && Math.max(first.length(), blade.span) > metres * metres) {
        return true;
      }
    }
    return false;
  }
}

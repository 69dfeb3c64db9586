package fulmar.systems.course.internal;

import fulmar.assets.mission.Spot;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/** A spot's own axes, in which a step measures the aircraft. It allocates nothing. */
public final class Way {
  private final Spot origin;
  private final double east;
  private final double south;

  /** Runs through a spot, along its heading. */
  public Way(Spot origin) {
    this.origin = origin;
    east = origin.east();
    south = origin.south();
  }

  /** Returns the metres by which a point is beyond the spot. */
  public double along(Vector3dc point) {
    return (point.x() - origin.x()) * east + (point.z() - origin.z()) * south;
  }

  /** Returns the metres by which a point is to its right. */
  public double across(Vector3dc point) {
    return (point.z() - origin.z()) * east - (point.x() - origin.x()) * south;
  }

  /** Returns the part of a velocity that is along it. */
  public double closing(Vector3fc velocity) {
    return velocity.x() * east + velocity.z() * south;
  }

  /**
   * Finds where a straight step goes through the upright plane across the spot, at any speed.
   *
   * @return 1 if it goes through forwards, -1 if backwards, and 0 if it does not
   */
  public int cross(Vector3dc from, Vector3dc to, Vector3d where) {
    double before = along(from);
    double after = along(to);
    if ((before < 0) == (after < 0)) {
      return 0;
    }
    from.lerp(to, before / (before - after), where);
    return before < 0 ? 1 : -1;
  }
}

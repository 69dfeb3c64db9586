package fulmar.systems.flight.internal;

import fulmar.assets.structures.SolidGrid;
import fulmar.ecs.Access;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * All that is built, for a walker or a camera to meet: the fixed solids, and each carrier where
 * {@link Floors} has it now. A work area, which allocates nothing.
 */
public final class Structures {
  private final SolidGrid fixed;
  private final Floors floors;
  private final Vector3d start = new Vector3d();
  private final Vector3d way = new Vector3d();

  /** Declares that a system reads them. */
  public Structures(Access access) {
    fixed = access.resource(SolidGrid.class);
    floors = access.resource(Floors.class);
  }

  /** Does what {@link SolidGrid#sweep} does. On a ship, the step is one over its deck. */
  public double sweep(Vector3dc from, Vector3dc step, double radius, double seconds) {
    double first = fixed.sweep(from, step, radius, seconds);
    for (int i = 0; i < floors.hulks().size(); i++) {
      Floors.Hulk ship = floors.hulks().get(i);
      ship.placement().toChart(start.set(from));
      ship.placement().turnToChart(way.set(step));
      first = Math.min(first, ship.solids().sweep(start, way, radius, seconds));
    }
    return first;
  }
}

package fulmar.systems.walker;

import fulmar.assets.structures.SolidGrid;
import fulmar.ecs.Access;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Structures;
import fulmar.systems.sea.Sea;
import org.joml.Vector3d;

/** What there is to stand on: the ground, decks, and the tops of what is built. A work area. */
final class Footing {
  /** Metres that a step can rise, or fall without leaving the ground. */
  static final double STEP = 0.5;

  /** Metres under the surface at which a swimmer's feet are. */
  static final double WADING = 1.15;

  private static final double SOLE = 0.12;
  private static final double LOOKS_DOWN = 3;

  final Floors floors;
  final Structures solids;
  private final Sea sea;
  private final Vector3d from = new Vector3d();
  private final Vector3d down = new Vector3d(0, -LOOKS_DOWN, 0);

  Footing(Access access) {
    floors = access.resource(Floors.class);
    solids = new Structures(access);
    sea = access.resource(Sea.class);
  }

  /**
   * Returns the height of the floor for feet at a place. Only the land may be out of their reach.
   */
  double floor(double x, double y, double z, double seconds) {
    double floor = floors.height(x, y, z);
    double share = solids.sweep(from.set(x, y + STEP + SOLE, z), down, SOLE, seconds);
    // What the sphere starts in is a wall, and no floor.
    return share > 0 && share != SolidGrid.MISS
        ? Math.max(floor, y + STEP - share * LOOKS_DOWN)
        : floor;
  }

  /** Returns the height of a swimmer's feet, or minus infinity on land. */
  double afloat(double x, double z, double seconds) {
    return sea.covers(x, z) ? sea.height(x, z, seconds) - WADING : Double.NEGATIVE_INFINITY;
  }
}

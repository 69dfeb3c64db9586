package fulmar.systems.camera.internal;

import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Ship;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.systems.flight.internal.Hulls;
import fulmar.systems.flight.internal.Structures;
import fulmar.systems.sea.Sea;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a camera may be: above the ground and the waves, and outside buildings and ships. Each
 * system needs its own. Nothing allocates.
 */
public final class Clearance {
  /** Metres by which a camera rises at a time, out of something solid. */
  private static final double RUNG = 1;

  private static final int MOST_RUNGS = 600;
  private static final Vector3dc STILL = new Vector3d();

  private final Terrain terrain;
  private final Sea sea;
  private final Structures structures;
  private final Hulls hulls;
  private final List<Ship> ships;

  private final Placement placement = new Placement();
  private final Vector3d way = new Vector3d();
  private final Vector3d aboard = new Vector3d();
  private final Vector3d stepAboard = new Vector3d();
  private final Vector2d ahead = new Vector2d();
  private double seconds;

  /** Declares what a system reads, which includes the {@link Sea}. */
  public Clearance(Access access) {
    Landscape landscape = access.resource(Landscape.class);
    terrain = landscape.terrain();
    ships = landscape.ships();
    sea = access.resource(Sea.class);
    structures = new Structures(access);
    hulls = access.resource(Hulls.class);
  }

  /** Puts the ships and the waves where a simulated time has them. */
  public void moveTo(double now) {
    seconds = now;
  }

  /** Where one of the landscape's ships is. The result holds until the next call. */
  public Placement ship(int index) {
    return ships.get(index).place(seconds, placement);
  }

  /** The height of the ground, or of the waves over it. */
  public double surface(double x, double z) {
    double ground = terrain.height(x, z);
    return ground > sea.highest() ? ground : Math.max(ground, sea.height(x, z, seconds));
  }

  /** The height of the ground, or one that no wave reaches: a floor that does not heave. */
  public double calmSurface(double x, double z) {
    double ground = terrain.height(x, z);
    return ground > sea.highest() ? ground : Math.max(ground, sea.highest(x, z));
  }

  /** The share of a step at which a sphere first touches something built, or infinity. */
  public double sweep(Vector3dc from, Vector3dc step, double radius) {
    double first = structures.sweep(from, step, radius, seconds);
    double reach = step.length() + radius;
    for (int i = 0; i < hulls.count(); i++) {
      Hulls.Hull hull = hulls.get(i);
      if (hull.isNear(from, reach, seconds, aboard, ahead)) {
        Hulls.turn(stepAboard.set(step), ahead);
        first = Math.min(first, hull.solids().sweep(aboard, stepAboard, radius, 0));
      }
    }
    return first;
  }

  /** Whether a sphere touches something built. */
  public boolean touches(Vector3dc centre, double radius) {
    return sweep(centre, STILL, radius) != SolidGrid.MISS;
  }

  /** Raises a point until a sphere round it is clear of everything. */
  public void lift(Vector3d point, double radius) {
    point.y = Math.max(point.y, surface(point.x, point.z) + radius);
    for (int i = 0; i < MOST_RUNGS && touches(point, radius); i++) {
      point.y += RUNG;
    }
  }

  /** Whether the land comes between two points. */
  public boolean hidden(Vector3dc from, Vector3dc to) {
    int samples = 48;
    for (int i = 1; i < samples; i++) {
      from.lerp(to, (double) i / samples, way);
      if (terrain.height(way.x, way.z) > way.y) {
        return true;
      }
    }
    return false;
  }
}

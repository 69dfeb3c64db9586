package fulmar.systems.flight.internal;

import fulmar.assets.structures.Prop;
import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.vessels.SeaRoute;
import fulmar.assets.vessels.Vessel;
import fulmar.assets.vessels.VesselKind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The vessels' own triangles, for the player's aircraft and the cameras to meet. */
public final class Hulls {
  /** One vessel. Its solids are in its own axes, in which the bow is towards -z. */
  public record Hull(SeaRoute route, Vessel vessel, SolidGrid solids) {
    /**
     * Returns whether a point is within reach of it. If so, it stores the point in its own axes in
     * {@code aboard}, and the way that it sails, east and south, in {@code ahead}.
     */
    public boolean isNear(
        Vector3dc point, double reach, double seconds, Vector3d aboard, Vector2d ahead) {
      if (point.y() - reach > vessel.kind().height()) {
        return false;
      }
      double along = vessel.start() + route.speed() * seconds;
      aboard.set(point).sub(route.x(along), 0, route.z(along));
      if (Vector2d.length(aboard.x, aboard.z) > reach + vessel.kind().length()) {
        return false;
      }
      turn(aboard, route.direction(along, ahead));
      return true;
    }
  }

  private final List<Hull> afloat = new ArrayList<>();

  /** Starts with none. */
  public Hulls() {}

  /** Adds the vessels of each route that a terrain leaves afloat. Call it before the start. */
  public void launch(List<SeaRoute> routes, Terrain terrain) {
    var shapes = new EnumMap<VesselKind, SolidGrid>(VesselKind.class);
    for (SeaRoute route : routes.stream().filter(r -> r.aground(terrain).isEmpty()).toList()) {
      for (Vessel vessel : route.vessels()) {
        afloat.add(new Hull(route, vessel, shapes.computeIfAbsent(vessel.kind(), Hulls::shape)));
      }
    }
  }

  private static SolidGrid shape(VesselKind kind) {
    return new SolidGrid(List.of(), List.of(new Prop(kind.model(), 0, 0, 0, 0, Prop.Kind.SHIP)));
  }

  /** Returns how many there are. */
  public int count() {
    return afloat.size();
  }

  /** Returns one of them. */
  public Hull get(int index) {
    return afloat.get(index);
  }

  /** Turns a vector from the world's axes into those of a hull that sails {@code ahead}. */
  public static Vector3d turn(Vector3d way, Vector2d ahead) {
    return way.set(way.z * ahead.x - way.x * ahead.y, way.y, -way.x * ahead.x - way.z * ahead.y);
  }
}

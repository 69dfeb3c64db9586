package fulmar.systems.flight.internal;

import fulmar.assets.aircraft.Pontoon;
import fulmar.assets.airports.Placement;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * How an aircraft lies at rest: on its wheels, on a moving deck, or afloat on a level sea.
 *
 * @param heading radians clockwise from north, which a ship may have turned
 * @param velocity that of the floor
 */
public record Rest(
    Vector3d position, Quaterniond attitude, double heading, Vector3d velocity, boolean afloat) {

  /** Puts one at a place. A place on a carrier is given as the landscape charts it. */
  public static Rest of(FlightModel model, Floors floors, double x, double z, double heading) {
    var at = new Vector3d(x, Double.POSITIVE_INFINITY, z);
    Placement ship = floors.charted(x, z);
    if (ship != null) {
      ship.toWorld(at);
    }
    double facing = heading + (ship == null ? 0 : ship.turn());
    double floor = floors.height(at.x, at.y, at.z);
    Vector3d velocity = floors.velocity(at.x, at.y, at.z, new Vector3d());
    List<Pontoon> floats = model.airframe().floats();
    boolean afloat =
        floor < (floats.isEmpty() ? -model.parkedHeight() : -floats.getFirst().draught());
    var attitude = new Quaterniond();
    double pitch = afloat ? Pontoon.REST_TRIM : model.parkedPitch();
    if (afloat) {
      at.y = floats.isEmpty() ? 0 : floatingHeight(floats.getFirst());
    } else {
      Vector3d normal = floors.normal(at.x, at.y, at.z, new Vector3d());
      at.y = floor + model.parkedHeight() / normal.y;
      attitude.set(normal.z, 0, -normal.x, 1 + normal.y).normalize();
    }
    // JOML's own rotations use Math.sin, whose last bits differ between machines.
    attitude.mul(0, StrictMath.sin(-facing / 2), 0, StrictMath.cos(facing / 2));
    attitude.mul(StrictMath.sin(pitch / 2), 0, 0, StrictMath.cos(pitch / 2));
    return new Rest(at, attitude, facing, velocity, afloat);
  }

  /** Returns the metres by which the centre of mass stands over the water. */
  public static double floatingHeight(Pontoon pontoon) {
    return pontoon.step().z() * StrictMath.sin(Pontoon.REST_TRIM)
        - pontoon.step().y() * StrictMath.cos(Pontoon.REST_TRIM)
        - pontoon.draught();
  }
}

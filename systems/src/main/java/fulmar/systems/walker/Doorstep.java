package fulmar.systems.walker;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.aircraft.Planform;
import fulmar.assets.aircraft.Pontoon;
import fulmar.ecs.Access;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * Works out the way through an aircraft's door, as places from its centre along the world's axes.
 */
final class Doorstep {
  /** Metres from the fuselage or the wing's edge at which the pilot stands. */
  private static final double CLEAR = 0.9;

  /** Off a seaplane, dry footing is sought this many metres away, in steps of one. */
  private static final int LONGEST_LEAP = 14;

  private static final int WAYS = 12;

  /** A jetty may be this many metres above a seaplane's centre. */
  private static final double HIGHEST_JETTY = 1.5;

  final Vector3d centre = new Vector3d();
  final Vector3d sill = new Vector3d();
  final Vector3d foot = new Vector3d();

  private final FlightModels models;
  private final Footing footing;
  private final IntField.Lookup type;
  private final Vec3dField.Lookup position;
  private final QuatField.Lookup orientation;
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3d spot = new Vector3d();

  Doorstep(Access access) {
    models = access.resource(FlightModels.class);
    footing = new Footing(access);
    type = access.lookup(Aircraft.TYPE);
    position = access.lookup(Pose.POSITION);
    orientation = access.lookup(Pose.ORIENTATION);
  }

  /** Finds the way in, on the pilot's own side. From a jetty it is one leap. */
  void findFrom(Vector3dc pilot, long aircraft, double seconds) {
    FlightModel model = locate(aircraft);
    boolean right = attitude.transformInverse(pilot.sub(centre, spot)).x > 0;
    if (!place(model, right ? -1 : 1, seconds)) {
      pilot.sub(centre, foot);
    }
  }

  /**
   * Finds the way out: to the ground by the door, or else to what is dry nearby, or to the water.
   */
  void findOut(long aircraft, double seconds) {
    if (place(locate(aircraft), 1, seconds)) {
      return;
    }
    for (int metres = 1; metres <= LONGEST_LEAP; metres++) {
      for (int way = 0; way < WAYS; way++) {
        double east = StrictMath.sin(way * Math.TAU / WAYS);
        double south = StrictMath.cos(way * Math.TAU / WAYS);
        // The very edge will not do.
        if (lower(spot.set(east, 0, south).mul(metres), seconds)
            && lower(spot.add(CLEAR * east, 0, CLEAR * south), seconds)) {
          foot.set(spot);
          return;
        }
      }
    }
  }

  private FlightModel locate(long aircraft) {
    position.get(aircraft, centre);
    orientation.get(aircraft, attitude);
    return models.get(type.get(aircraft));
  }

  private boolean place(FlightModel model, int mirror, double seconds) {
    Airframe airframe = model.airframe();
    Vector3fc door = airframe.door();
    Planform wing = airframe.wing();
    double trailingEdge = wing.rootZ() + 0.75 * wing.rootChord();
    boolean overWing =
        wing.rootY() + model.parkedHeight() < 2 * CLEAR
            && door.z() > trailingEdge - wing.rootChord() - CLEAR;
    double z = overWing ? Math.max(door.z(), trailingEdge + CLEAR) : door.z();
    attitude.transform(sill.set(0.5 * mirror * door.x(), door.y(), door.z()));
    double side = door.x();
    if (!airframe.floats().isEmpty()) {
      Pontoon left = airframe.floats().getFirst();
      side = Math.min(side, left.step().x() - left.beam() / 2);
    }
    attitude.transform(foot.set(mirror * (side - CLEAR), 0, z));
    return lower(foot, seconds);
  }

  /** Lowers a place to the floor or the water, and returns whether it is dry. */
  private boolean lower(Vector3d place, double seconds) {
    double x = centre.x + place.x;
    double z = centre.z + place.z;
    double floor = footing.floors.height(x, centre.y + HIGHEST_JETTY, z);
    double afloat = footing.afloat(x, z, seconds);
    place.y = Math.max(floor, afloat) - centre.y;
    return floor > afloat;
  }
}

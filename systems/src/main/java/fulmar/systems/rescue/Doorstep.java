package fulmar.systems.rescue;

import fulmar.assets.aircraft.Airframe;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.mission.Run;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The lent aircraft as those who come to its door see it. A work area, filled by {@link #look}. */
final class Doorstep {
  /** The sill of its left door, in its own axes. */
  final Vector3f door = new Vector3f();

  /** Metres from its middle to its tail. */
  double tail;

  double heading;

  /** Metres a second over the ground. */
  double speed;

  private final Vector3d position = new Vector3d();
  private final Quaternionf attitude = new Quaternionf();
  private int type = -1;

  void look(Run run) {
    if (type != run.get(Aircraft.TYPE)) {
      type = run.get(Aircraft.TYPE);
      Airframe airframe = run.world().resource(FlightModels.class).get(type).airframe();
      door.set(airframe.door());
      tail = airframe.hull().z(1);
    }
    position.set(run.position());
    run.world().get(run.aircraft(), Pose.ORIENTATION, attitude);
    heading = run.get(Instruments.HEADING);
    speed = run.groundSpeed();
  }

  /** Turns a point in the aircraft's axes into the world's. */
  Vector3d toWorld(Vector3d point) {
    return attitude.transform(point).add(position);
  }

  /** Turns a point in the world's axes into the aircraft's. */
  Vector3d toAircraft(Vector3d point) {
    return attitude.transformInverse(point.sub(position));
  }

  /** Whoever boards works the doors. */
  static void open(Run run, boolean open) {
    if (run.world().isAlive(run.aircraft())) {
      run.world().set(run.aircraft(), Controls.DOORS, open ? 1 : 0);
    }
  }
}

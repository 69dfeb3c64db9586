package fulmar.systems.particles;

import fulmar.ecs.Access;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Visible;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The aircraft of a system's rows, as this frame shows them. A work area, loaded for each row. */
final class Craft {
  /** The span, in metres, for which the aircraft's kinds of particle are sized. */
  private static final double USUAL_SPAN = 11;

  final Vector3d position = new Vector3d();
  final Quaternionf attitude = new Quaternionf();
  final Vector3f velocity = new Vector3f();

  private final FlightModels models;
  private final Camera camera;
  private final IntField.Reader type;
  private final Vec3dField.Reader shownPosition;
  private final QuatField.Reader shownAttitude;
  private final Vec3Field.Reader motion;
  private final Vector3d point = new Vector3d();

  Craft(Access access) {
    access.without(Aircraft.CRASHED);
    access.without(Aircraft.CHOCKED);
    models = access.resource(FlightModels.class);
    camera = access.resource(Camera.class);
    type = access.reads(Aircraft.TYPE);
    shownPosition = access.reads(Visible.POSITION);
    shownAttitude = access.reads(Visible.ORIENTATION);
    motion = access.reads(Motion.VELOCITY);
  }

  /** The factor on the particles of an aircraft of this size. */
  static float scale(FlightModel model) {
    return (float) (model.spec().span() / USUAL_SPAN);
  }

  FlightModel load(int row) {
    shownPosition.get(row, position);
    shownAttitude.get(row, attitude);
    motion.get(row, velocity);
    return models.get(type.get(row));
  }

  /** Whether a row's aircraft is within so many of its spans of the camera. */
  boolean isWithin(int row, double spans) {
    double reach = spans * models.get(type.get(row)).spec().span();
    return shownPosition.get(row, point).distanceSquared(camera.position()) < reach * reach;
  }

  /** Returns a point of the body in the world. It holds until the next call. */
  Vector3d point(double x, double y, double z) {
    return attitude.transform(point.set(x, y, z)).add(position);
  }
}

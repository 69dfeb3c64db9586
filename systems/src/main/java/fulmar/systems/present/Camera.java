package fulmar.systems.present;

import fulmar.ecs.App;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The resource that says where this frame is seen from. It looks along its own -z. */
public final class Camera {
  private static final float DEFAULT_FOV = (float) Math.toRadians(55);

  private final Vector3d position = new Vector3d();
  private final Quaternionf orientation = new Quaternionf();
  private float verticalFov = DEFAULT_FOV;
  private boolean indoors;

  private Camera() {}

  /** The application's camera. */
  public static Camera of(App app) {
    return app.resource(Camera.class, Camera::new);
  }

  /** The eye's position in the world. */
  public Vector3dc position() {
    return position;
  }

  /** Turns the eye's axes into the world's. */
  public Quaternionfc orientation() {
    return orientation;
  }

  /** The angle from the bottom of the picture to its top, in radians. */
  public float verticalFov() {
    return verticalFov;
  }

  /** Whether the eye is in a cockpit, where things are very near and no rain falls. */
  public boolean indoors() {
    return indoors;
  }

  /** Says whether the eye is in a cockpit. The cockpit plugin does so in every frame. */
  public void setIndoors(boolean indoors) {
    this.indoors = indoors;
  }

  /** Moves and turns the eye. */
  public void place(Vector3dc newPosition, Quaternionfc newOrientation) {
    position.set(newPosition);
    orientation.set(newOrientation);
  }

  /** Moves the eye, and points it with a level horizon: radians clockwise from north, and up. */
  public void place(double x, double y, double z, float heading, float pitch) {
    position.set(x, y, z);
    orientation.rotationYXZ(-heading, pitch, 0);
  }

  /** Sets the angle from the bottom of the picture to its top, in radians. */
  public void setVerticalFov(float radians) {
    if (!(radians > 0 && radians < Math.PI)) {
      throw new IllegalArgumentException(
          "A field of view lies between 0 and pi radians, not " + radians);
    }
    verticalFov = radians;
  }
}

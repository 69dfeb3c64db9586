package fulmar.systems.flight.internal;

import fulmar.ecs.QuatField;
import fulmar.ecs.Selection;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import org.joml.Vector3d;

/** Loads a row's pose and motion into a {@link RigidBody}. */
public final class BodyReader {
  private final Vec3dField.Reader position;
  private final QuatField.Reader orientation;
  private final Vec3Field.Reader velocity;
  private final Vec3Field.Reader spin;

  /** Declares that a selection reads them. */
  public BodyReader(Selection selection) {
    this(
        selection.reads(Pose.POSITION),
        selection.reads(Pose.ORIENTATION),
        selection.reads(Motion.VELOCITY),
        selection.reads(Motion.SPIN));
  }

  /** Reads through handles that a selection already has. */
  public BodyReader(
      Vec3dField.Reader position,
      QuatField.Reader orientation,
      Vec3Field.Reader velocity,
      Vec3Field.Reader spin) {
    this.position = position;
    this.orientation = orientation;
    this.velocity = velocity;
    this.spin = spin;
  }

  /** Loads a row, with no force on it. */
  public void load(int row, RigidBody body) {
    position.get(row, body.position);
    body.orientation.set(
        orientation.x(row), orientation.y(row), orientation.z(row), orientation.w(row));
    body.velocity.set(velocity.x(row), velocity.y(row), velocity.z(row));
    body.spin.set(spin.x(row), spin.y(row), spin.z(row));
    body.force.zero();
    body.torque.zero();
    body.updateAxes();
  }

  /** Adds a vector to a row of a field. */
  public static void add(Vec3Field.Writer field, int row, Vector3d value) {
    field.set(
        row,
        field.x(row) + (float) value.x,
        field.y(row) + (float) value.y,
        field.z(row) + (float) value.z);
  }
}

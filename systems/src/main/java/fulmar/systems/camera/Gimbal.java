package fulmar.systems.camera;

import fulmar.systems.flight.internal.Trig;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Follows an aircraft's nose with a level horizon, whatever the aircraft does. */
final class Gimbal {
  /** Over the top of a loop the heading reverses: no faster than this, in radians a second. */
  private static final float FASTEST = 2.2f;

  private static final float STEEPEST = (float) Math.toRadians(65);

  private final Vector3f nose = new Vector3f();
  private float heading;
  private float pitch;

  /** Stores the level orientation in {@code dest}, having eased by a stiffness, per second. */
  Quaternionf follow(Quarry quarry, float stiffness, Quaternionf dest) {
    quarry.orientation.transform(nose.set(0, 0, -1));
    float share = quarry.approach(stiffness);
    float turn = share * (float) Trig.wrap(Math.atan2(nose.x, -nose.z) - heading);
    float most = quarry.cut ? Float.MAX_VALUE : FASTEST * quarry.dt;
    heading = (float) Trig.wrap(heading + Math.clamp(turn, -most, most));
    float rise = (float) Math.atan2(nose.y, Math.sqrt(nose.x * nose.x + nose.z * nose.z));
    pitch += (Math.clamp(rise, -STEEPEST, STEEPEST) - pitch) * share;
    return dest.rotationYXZ(-heading, pitch, 0);
  }
}

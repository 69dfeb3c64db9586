package fulmar.systems.flight;

import fulmar.assets.aircraft.Channels;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.Presence;
import fulmar.ecs.QuatField;
import fulmar.ecs.Rows;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Stability;
import fulmar.systems.present.Visible;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The system that moves an aircraft model's surfaces, gear and doors. */
final class Joints implements Body {
  /** Of full travel, each second: surfaces have mass, and hide a pilot's quick corrections. */
  private static final float SURFACE_RATE = 6;

  // The radians by which a bogie can tilt against a nose that is down, and one that is up.
  private static final float LEAST_TILT = -0.06f;
  private static final float MOST_TILT = 0.26f;

  private final Presence crashed;
  private final FloatField.Reader pitch;
  private final FloatField.Reader roll;
  private final FloatField.Reader yaw;
  private final FloatField.Reader flaps;
  private final FloatField.Reader trim;
  private final FloatField.Reader gear;
  private final FloatField.Reader spoilers;
  private final FloatField.Reader doors;
  private final FloatField.Reader hook;
  private final QuatField.Reader orientation;
  private final FloatArrayField.Writer channels;
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3f aft = new Vector3f();

  Joints(Access access) {
    crashed = access.optional(Aircraft.CRASHED);
    pitch = access.reads(Controls.PITCH);
    roll = access.reads(Controls.ROLL);
    yaw = access.reads(Controls.YAW);
    flaps = access.reads(Aircraft.FLAP_POSITION);
    trim = access.reads(Controls.TRIM);
    gear = access.reads(Aircraft.GEAR_POSITION);
    spoilers = access.reads(Aircraft.SPOILER_POSITION);
    doors = access.reads(Aircraft.DOOR_POSITION);
    hook = access.reads(Aircraft.HOOK_POSITION);
    orientation = access.reads(Pose.ORIENTATION);
    channels = access.writes(Visible.CHANNELS);
  }

  @Override
  public void run(Rows rows) {
    float step = SURFACE_RATE * rows.dt();
    for (int i = 0; i < rows.count(); i++) {
      float whole = crashed.has(i) ? 0 : 1;
      float trimmed = (float) Stability.TRIM_SHARE * trim.get(i);
      follow(i, Channels.ELEVATOR, whole * (pitch.get(i) + trimmed), step);
      follow(i, Channels.AILERONS, whole * roll.get(i), step);
      follow(i, Channels.RUDDER, whole * yaw.get(i), step);
      channels.set(i, Channels.FLAPS, flaps.get(i));
      channels.set(i, Channels.GEAR_UP, 1 - gear.get(i));
      channels.set(i, Channels.SPOILERS, spoilers.get(i));
      channels.set(i, Channels.DOORS, doors.get(i));
      channels.set(i, Channels.HOOK, hook.get(i));
      float noseUp = -orientation.get(i, attitude).transformPositiveZ(aft).y;
      channels.set(i, Channels.BOGIE_TILT, Math.clamp(noseUp, LEAST_TILT, MOST_TILT));
    }
  }

  private void follow(int row, int channel, float target, float step) {
    channels.set(
        row, channel, (float) Ramp.towards(channels.get(row, channel), Ramp.stick(target), step));
  }
}

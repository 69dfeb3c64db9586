package fulmar.systems.flight;

import fulmar.assets.aircraft.Channels;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.Presence;
import fulmar.ecs.Rows;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Stability;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Visible;

/** The system that moves an aircraft model's surfaces, gear, doors and propellers. */
final class Joints implements Body {
  /** Of full travel, each second: surfaces have mass, and hide a pilot's quick corrections. */
  private static final float SURFACE_RATE = 6;

  // Radians a second. Far below the real speed, at which blades would strobe against the frames.
  private static final float IDLE_SPIN = 24;
  private static final float FULL_SPIN = 46;

  private static final float IDLE_BLUR = 0.45f;
  private static final float FULL_BLUR_POWER = 0.4f;
  private final Presence crashed;
  private final FloatField.Reader pitch;
  private final FloatField.Reader roll;
  private final FloatField.Reader yaw;
  private final FloatField.Reader flaps;
  private final FloatField.Reader power;
  private final FloatField.Reader trim;
  private final FloatField.Reader engines;
  private final FloatField.Reader gear;
  private final FloatField.Reader spoilers;
  private final FloatField.Reader doors;
  private final FloatField.Reader hook;
  private final FloatArrayField.Writer channels;

  Joints(Access access) {
    crashed = access.optional(Aircraft.CRASHED);
    pitch = access.reads(Controls.PITCH);
    roll = access.reads(Controls.ROLL);
    yaw = access.reads(Controls.YAW);
    flaps = access.reads(Aircraft.FLAP_POSITION);
    power = access.reads(Aircraft.POWER);
    trim = access.reads(Controls.TRIM);
    engines = access.reads(Aircraft.RUNNING);
    gear = access.reads(Aircraft.GEAR_POSITION);
    spoilers = access.reads(Aircraft.SPOILER_POSITION);
    doors = access.reads(Aircraft.DOOR_POSITION);
    hook = access.reads(Aircraft.HOOK_POSITION);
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
      float running = whole * engines.get(i);
      float turn = running * (IDLE_SPIN + (FULL_SPIN - IDLE_SPIN) * power.get(i)) * rows.dt();
      channels.set(
          i,
          Channels.PROPELLER_ANGLE,
          (float) Trig.wrap(channels.get(i, Channels.PROPELLER_ANGLE) + turn));
      double blur = IDLE_BLUR + (1 - IDLE_BLUR) * Ramp.between(power.get(i), 0, FULL_BLUR_POWER);
      channels.set(i, Channels.PROPELLER_BLUR, running * running * (float) blur);
    }
  }

  private void follow(int row, int channel, float target, float step) {
    channels.set(
        row, channel, (float) Ramp.towards(channels.get(row, channel), Ramp.stick(target), step));
  }
}

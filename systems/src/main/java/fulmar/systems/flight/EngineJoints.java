package fulmar.systems.flight;

import fulmar.assets.aircraft.Channels;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Presence;
import fulmar.ecs.Rows;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Visible;

/** The system that turns a model's propellers and fans, and works its reversers and reheat. */
final class EngineJoints implements Body {
  // Radians a second. Far below the real speed, at which blades would strobe against the frames.
  private static final float IDLE_SPIN = 24;
  private static final float FULL_SPIN = 46;

  /** The share by which each propeller outruns the one before, so that they are not in step. */
  private static final float OUT_OF_STEP = 0.02f;

  private static final float IDLE_BLUR = 0.45f;
  private static final float FULL_BLUR_POWER = 0.4f;

  /** Seconds in which a failed engine's propeller comes to rest. */
  private static final float RUN_DOWN = 5;

  /** The power from which reheat burns. */
  private static final double REHEAT_POWER = 0.88;

  /** The bits of the engines that share the first propeller's channels. */
  private static final int SHARING = 1 | 1 << Channels.PROPELLERS;

  private final Presence crashed;
  private final FloatField.Reader power;
  private final FloatField.Reader engines;
  private final FloatField.Reader reversers;
  private final IntField.Reader failed;
  private final FloatArrayField.Writer channels;

  EngineJoints(Access access) {
    crashed = access.optional(Aircraft.CRASHED);
    power = access.reads(Aircraft.POWER);
    engines = access.reads(Aircraft.RUNNING);
    reversers = access.reads(Aircraft.REVERSER_POSITION);
    failed = access.reads(Aircraft.FAILED_ENGINES);
    channels = access.writes(Visible.CHANNELS);
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      float running = crashed.has(i) ? 0 : engines.get(i);
      float spin = running * (IDLE_SPIN + (FULL_SPIN - IDLE_SPIN) * power.get(i));
      double blur = IDLE_BLUR + (1 - IDLE_BLUR) * Ramp.between(power.get(i), 0, FULL_BLUR_POWER);
      for (int engine = 0; engine < Channels.PROPELLERS; engine++) {
        float blurred = running * running * (float) blur;
        float speed = spin * (1 + OUT_OF_STEP * engine);
        if ((failed.get(i) & SHARING << engine) != 0) {
          float before = channels.get(i, Channels.propellerBlur(engine));
          blurred = Math.clamp(before - rows.dt() / RUN_DOWN, 0, blurred);
          speed = Math.min(speed, FULL_SPIN * blurred);
        }
        int angle = Channels.propellerAngle(engine);
        channels.set(i, angle, (float) Trig.wrap(channels.get(i, angle) + speed * rows.dt()));
        channels.set(i, Channels.propellerBlur(engine), blurred);
      }
      channels.set(i, Channels.REVERSERS, reversers.get(i));
      double reheat = failed.get(i) == 0 ? Ramp.between(power.get(i), REHEAT_POWER, 1) : 0;
      channels.set(i, Channels.REHEAT, running * (float) reheat);
    }
  }
}

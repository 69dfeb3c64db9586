package fulmar.systems.freight;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.EntityField;
import fulmar.ecs.FloatField;
import fulmar.ecs.Prefab;
import fulmar.ecs.Vec3Field;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.present.Visible;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A load that hangs under a wing, stands on the ground beneath it, or is on its way between. */
final class Slings {
  static final Component SLING = Component.named("fulmar:sling");
  static final EntityField AIRCRAFT = SLING.entityField("aircraft");

  /** Its hook, in the aircraft's axes. */
  static final Vec3Field HOOK = SLING.vec3Field("hook");

  /** Metres from there to where the hook is when the load stands on the ground. */
  static final FloatField DROP = SLING.floatField("drop", 0);

  /** From 0 under the wing to 1 on the ground, and the end that it is going to. */
  static final FloatField LOWERED = SLING.floatField("lowered", 0);

  static final FloatField WANTED = SLING.floatField("wanted", 0);

  /** From 0 to 1: how roughly it has lately been handled. */
  static final FloatField SHAKEN = SLING.floatField("shaken", 0);

  static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:load"), -1).with(Pose.MOVING, SLING);

  /** Seconds that raising or lowering takes. */
  static final float WINCHING = 2.5f;

  // The channels of a load's model.
  static final int SWING = 0;
  static final int ORBIT = 1;
  static final int CALM = 2;
  static final int GROUNDED = 3;

  /** Radians a second of its swinging. */
  private static final double SWING_RATE = 6;

  private Slings() {}

  /** Once down, a load stays where it stands. */
  static Body carry(Access access) {
    var aircraft = access.reads(AIRCRAFT);
    var hook = access.reads(HOOK);
    var drop = access.reads(DROP);
    var wanted = access.reads(WANTED);
    var lowered = access.writes(LOWERED);
    var centres = access.lookup(Pose.POSITION);
    var attitudes = access.lookup(Pose.ORIENTATION);
    var position = access.writes(Pose.POSITION);
    var orientation = access.writes(Pose.ORIENTATION);
    var at = new Vector3d();
    var arm = new Vector3f();
    var attitude = new Quaternionf();
    var upright = new Quaternionf();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (centres.has(aircraft.get(i)) && (lowered.get(i) < 1 || wanted.get(i) < 1)) {
          float share = (float) Ramp.towards(lowered.get(i), wanted.get(i), rows.dt() / WINCHING);
          float eased = share * share * (3 - 2 * share);
          lowered.set(i, share);
          attitudes.get(aircraft.get(i), attitude).transform(hook.get(i, arm));
          centres.get(aircraft.get(i), at).add(arm).sub(0, eased * drop.get(i), 0);
          position.set(i, at);
          if (eased > 0) {
            attitude.nlerp(upright.set(0, attitude.y, 0, attitude.w).normalize(), eased);
          }
          orientation.set(i, attitude);
        }
      }
    };
  }

  static Body sway(Access access) {
    var shaken = access.reads(SHAKEN);
    var lowered = access.reads(LOWERED);
    var channels = access.writes(Visible.CHANNELS);
    return rows -> {
      double seconds = rows.shownSeconds();
      for (int i = 0; i < rows.count(); i++) {
        double reach = (0.1 + shaken.get(i)) * (1 - lowered.get(i));
        channels.set(i, SWING, (float) (reach * Math.sin(SWING_RATE * seconds + i)));
        channels.set(i, ORBIT, (float) (seconds % Math.TAU));
        channels.set(i, CALM, 1 - shaken.get(i));
        channels.set(i, GROUNDED, lowered.get(i));
      }
    };
  }
}

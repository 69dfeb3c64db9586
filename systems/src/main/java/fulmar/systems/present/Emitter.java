package fulmar.systems.present;

import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.Vec3Field;
import fulmar.systems.body.Pose;

/**
 * The component that makes an entity give off particles: a plume while it stands still, and a trail
 * when it moves. Systems of any phase may write it.
 */
public final class Emitter {
  /** What is emitted, and how. */
  public static final Component EMITTER = Component.named("fulmar:emitter");

  /** An index from {@link Particles#kind}, or -1 to emit nothing. */
  public static final IntField KIND = EMITTER.intField("kind", -1);

  /** How thickly it emits, from 0, which is off, to 1. */
  public static final FloatField STRENGTH = EMITTER.floatField("strength", 1f);

  /** A factor on the kind's sizes and speeds. */
  public static final FloatField SCALE = EMITTER.floatField("scale", 1f);

  /** Where it emits, in the entity's own axes. Particles are thrown along the entity's y axis. */
  public static final Vec3Field OFFSET = EMITTER.vec3Field("offset");

  /** 1 to begin with the whole plume, as every emitter does in a world's first frame. */
  public static final IntField ESTABLISHED = EMITTER.intField("established", 0);

  private Emitter() {}

  /** The prefab with all that it needs to emit a kind. Add {@link Pose#MOVING} if it moves. */
  public static Prefab emitting(Prefab prefab, int kind) {
    return prefab.with(Pose.POSE, Visible.SHOWN).set(KIND, kind);
  }
}

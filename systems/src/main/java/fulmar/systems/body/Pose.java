package fulmar.systems.body;

import fulmar.ecs.Component;
import fulmar.ecs.Editor;
import fulmar.ecs.IntField;
import fulmar.ecs.QuatField;
import fulmar.ecs.Vec3dField;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;

/** The components that place an entity. Body axes are x right, y up and -z forward. */
public final class Pose {
  /** A place and an attitude. */
  public static final Component POSE = Component.named("fulmar:pose");

  /** In metres: x east, y up, z south. */
  public static final Vec3dField POSITION = POSE.vec3dField("position");

  /** Turns the body's axes into the world's. */
  public static final QuatField ORIENTATION = POSE.quatField("orientation");

  /** Give this to whatever moves, so that frames between two ticks show it between two poses. */
  public static final Component MOVING = Component.named("fulmar:moving");

  /** The position at the start of the last tick. */
  public static final Vec3dField PREVIOUS_POSITION = MOVING.vec3dField("previous_position");

  /** The orientation at the start of the last tick. */
  public static final QuatField PREVIOUS_ORIENTATION = MOVING.quatField("previous_orientation");

  /** 1 if the entity travelled from its previous pose; 0 if it was spawned or teleported since. */
  public static final IntField CONTINUOUS = MOVING.intField("continuous", 0);

  private Pose() {}

  /** Puts a {@link #MOVING} entity somewhere else, with no frame showing it on the way. */
  public static void teleport(
      Editor editor, long entity, Vector3dc position, Quaternionfc orientation) {
    editor.set(entity, POSITION, position);
    editor.set(entity, ORIENTATION, orientation);
    editor.set(entity, CONTINUOUS, 0);
  }
}

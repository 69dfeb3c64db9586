package fulmar.systems.present;

import fulmar.assets.mesh.Model;
import fulmar.ecs.Component;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.QuatField;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Pose;

/** The components that show a model at an entity's {@link Pose}. */
public final class Visible {
  /** Which model is shown, and how large. */
  public static final Component LOOK = Component.named("fulmar:look");

  /** An index from {@link Models}, or -1 to show nothing. */
  public static final IntField MODEL = LOOK.intField("model", -1);

  /** A factor on the model's size. */
  public static final FloatField SCALE = LOOK.floatField("scale", 1f);

  /** The entity as this frame shows it. */
  public static final Component SHOWN = Component.named("fulmar:shown").presentation();

  /** The position, between two ticks. {@link PresentPlugin#INTERPOLATE} writes it. */
  public static final Vec3dField POSITION = SHOWN.vec3dField("position");

  /** The orientation, between two ticks. */
  public static final QuatField ORIENTATION = SHOWN.quatField("orientation");

  /** The numbers that drive the model's joints and materials. PRESENT systems write them. */
  public static final FloatArrayField CHANNELS = SHOWN.floatArrayField("channels", Model.CHANNELS);

  /**
   * The colour of a line round the model wherever something else hides it: sRGB, as {@code
   * 0xRRGGBBAA}. It starts as 0, which is none. A model whose parts all glow hides nothing.
   */
  public static final IntField OUTLINE = SHOWN.intField("outline", 0);

  /** The colour of a line all round the model, hidden or not, in place of its {@link #OUTLINE}. */
  public static final IntField HIGHLIGHT = SHOWN.intField("highlight", 0);

  private Visible() {}

  /** The prefab with all that it needs to show a model. Add {@link Pose#MOVING} if it moves. */
  public static Prefab showing(Prefab prefab, int model) {
    return prefab.with(Pose.POSE, SHOWN).set(MODEL, model);
  }
}

package fulmar.systems.sea;

import fulmar.ecs.Component;
import fulmar.ecs.FloatField;

/** The component by which an entity that is {@link Visible} leaves a wake wherever it moves. */
public final class Wake {
  /** What meets the water. It is presentation, so a PRESENT system may change it. */
  public static final Component HULL = Component.named("fulmar:wake").presentation();

  /** Metres along the waterline. The entity's position is in the middle. */
  public static final FloatField LENGTH = HULL.floatField("length", 8);

  /** Metres across it. */
  public static final FloatField BEAM = HULL.floatField("beam", 2.5f);

  /**
   * The height of the entity's position over the water, in metres, at which it leaves no more wake.
   * The wake is whole up to half of that.
   */
  public static final FloatField CLEARANCE = HULL.floatField("clearance", 2);

  /** A factor on the foam and the waves. */
  public static final FloatField STRENGTH = HULL.floatField("strength", 1);

  private Wake() {}
}

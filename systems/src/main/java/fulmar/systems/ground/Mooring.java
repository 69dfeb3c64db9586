package fulmar.systems.ground;

import fulmar.ecs.Component;
import fulmar.ecs.DoubleField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;

/**
 * The component that holds a seaplane still. One that drifts near a dock's stand with its throttle
 * closed is hauled on to it. Anywhere else, the brakes drop its anchor. The throttle casts off.
 */
public final class Mooring {
  /** Every aircraft has it. */
  public static final Component MOORING = Component.named("fulmar:mooring");

  /** {@link #FREE}, {@link #ANCHORED} or {@link #DOCKED}. */
  public static final IntField STATE = MOORING.intField("state", 0);

  /** Nothing holds it. */
  public static final int FREE = 0;

  /** It keeps its place, and swings to the wind. */
  public static final int ANCHORED = 1;

  /** It lies at a dock's stand, or is being hauled there. */
  public static final int DOCKED = 2;

  static final DoubleField X = MOORING.doubleField("x", 0);
  static final DoubleField Z = MOORING.doubleField("z", 0);
  static final FloatField HEADING = MOORING.floatField("heading", 0);

  private Mooring() {}
}

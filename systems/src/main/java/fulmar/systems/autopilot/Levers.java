package fulmar.systems.autopilot;

import fulmar.ecs.Access;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.systems.control.Controls;

/** The controls that a {@link Craft} does not carry, for one aircraft. A work area. */
final class Levers {
  boolean gear;
  boolean hook;
  boolean reverse;
  double spoilers;

  private final IntField.Writer gearLever;
  private final IntField.Writer hookLever;
  private final IntField.Writer reverseLever;
  private final IntField.Writer engines;
  private final IntField.Writer doors;
  private final IntField.Writer belts;
  private final FloatField.Writer spoilerLever;

  Levers(Access access) {
    gearLever = access.writes(Controls.GEAR);
    hookLever = access.writes(Controls.HOOK);
    reverseLever = access.writes(Controls.REVERSE);
    engines = access.writes(Controls.ENGINES);
    doors = access.writes(Controls.DOORS);
    belts = access.writes(Controls.BELTS);
    spoilerLever = access.writes(Controls.SPOILERS);
  }

  void load(int row) {
    gear = gearLever.get(row) != 0;
    hook = false;
    reverse = false;
    spoilers = spoilerLever.get(row);
  }

  void store(int row) {
    gearLever.set(row, gear ? 1 : 0);
    hookLever.set(row, hook ? 1 : 0);
    reverseLever.set(row, reverse ? 1 : 0);
    spoilerLever.set(row, (float) spoilers);
  }

  /** Starts the engines, shuts the doors and fastens the belts. */
  void prepare(int row) {
    engines.set(row, 1);
    doors.set(row, 0);
    belts.set(row, 1);
  }
}

package fulmar.systems.mission;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;

/**
 * A named figure of an attempt, on which a file can set a star or a reaction. The text of a star's
 * task is {@code task.NAME}, with its limit as the argument.
 */
public final class Measure extends Variable {
  /** How a measure is written in a file, and shown. */
  public enum Unit {
    /** A plain number. */
    COUNT,
    /** From 0 to 1, shown as a percentage. */
    SHARE,
    /** Seconds. */
    TIME,
    /** Metres. */
    LENGTH,
    /** Metres a second, shown as an airspeed is. */
    SPEED,
    /** Metres a second, shown as a rate of climb is. */
    CLIMB;

    double read(Table table, String key) {
      return switch (this) {
        case COUNT -> table.number(key);
        case SHARE -> table.number(key, 0, 1, 0);
        case TIME -> table.quantity(key, Dimension.TIME, 0, 86_400);
        case LENGTH -> table.quantity(key, Dimension.LENGTH, 0, 1e6);
        case SPEED, CLIMB -> table.quantity(key, Dimension.SPEED, 0, 1000);
      };
    }
  }

  private final String name;
  private final Unit unit;

  Measure(String name, Unit unit) {
    this.name = name;
    this.unit = unit;
  }

  /** What files call it. */
  public String name() {
    return name;
  }

  /** What it is measured in. */
  public Unit unit() {
    return unit;
  }
}

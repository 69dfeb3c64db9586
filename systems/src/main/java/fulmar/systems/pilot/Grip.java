package fulmar.systems.pilot;

import fulmar.systems.present.Action;
import fulmar.systems.present.Input;

/**
 * How a pilot's wishes become {@link Input}. A control that no wish of a look touches is let go,
 * and the last wish for it wins.
 */
interface Grip {
  /** Seconds between looks. */
  double period();

  /** Seconds from a look to the middle of what it sets going. */
  double lag();

  /** Forgets the last look's wishes. */
  void letGo();

  /** Holds a control. */
  void hold(Action action, double value);

  /** Rolls to a bank, in radians. */
  void bank(double wanted);

  /** Bends the path to a climb, in radians. */
  void climb(double wanted);

  /** Moves the throttle to a setting. */
  void throttle(double wanted);

  /** Works an axis by a share of its travel, on average. */
  void ease(Action action, double share);

  /** Writes this tick's input. */
  void tick();

  /** Lets go of everything, now. */
  void leave();
}

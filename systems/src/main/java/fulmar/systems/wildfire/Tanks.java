package fulmar.systems.wildfire;

import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Variable;

/** A mission's water, which its scoops fill and its fires empty. */
final class Tanks {
  /** The kilograms that they hold when full. A scoop says. */
  final Variable capacity;

  /** From 0 to 1. */
  final Variable level;

  /** 1 while there is enough to go to the fire with; 0 while the task is to fill them. */
  final Variable charged;

  /** Positive while water comes in, and negative while it goes out. */
  final Variable flow;

  Tanks(Script script) {
    capacity = script.variable();
    level = script.variable();
    charged = script.variable();
    flow = script.variable();
  }

  static Tanks of(Script script) {
    return script.shared(Tanks.class, () -> new Tanks(script));
  }

  /** Lets a share of them in or out, as far as it goes, and returns the kilograms gained. */
  double change(Run run, double share) {
    double before = level.get();
    level.set(Math.clamp(before + share, 0, 1));
    flow.set(share);
    double gained = (level.get() - before) * capacity.get();
    run.weigh(gained);
    return gained;
  }
}

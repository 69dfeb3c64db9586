package fulmar.systems.mission;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import org.jspecify.annotations.Nullable;

/** An {@code [[on]]}: a step that an event or a measure sets going, beside the sequence. */
final class Reaction {
  final Task task;
  private final @Nullable Signal event;
  private final @Nullable Limit limit;
  private final @Nullable Signal until;
  private final double delay;
  private final boolean repeats;

  /** How often its event had happened when it last looked, and whether its limit held then. */
  private final Variable seen;

  private final Variable held;
  private final Variable firings;

  /** The mission's time at which it starts, or 0. */
  private final Variable due;

  Reaction(Table table, Script script, Task task) {
    this.task = task;
    event = table.has("event") ? script.signalNamed(table, "event") : null;
    limit = table.has("measure") ? script.limit(table) : null;
    until = table.has("until") ? script.signalNamed(table, "until") : null;
    delay = table.quantity("after", Dimension.TIME, 0, 3600, 0);
    repeats = table.flag("repeat", false);
    seen = script.variable();
    held = script.variable();
    firings = script.variable();
    due = script.variable();
  }

  void tick(Run run) {
    if (until != null && until.times() > 0) {
      task.stop(run);
      return;
    }
    boolean idle = !task.running() && due.get() == 0 && (repeats || firings.get() == 0);
    if (triggered() && idle) {
      firings.add(1);
      due.set(run.seconds() + delay);
    }
    if (due.get() != 0 && run.seconds() >= due.get()) {
      due.set(0);
      task.start(run);
    }
    if (task.running()) {
      task.tick(run);
    }
  }

  /**
   * An event fires it, if the limit holds then. With no event, the limit's coming to hold does.
   * With neither, it is always due.
   */
  private boolean triggered() {
    if (event == null && limit == null) {
      return true;
    }
    boolean holds = limit == null || limit.holds();
    boolean fresh = event == null ? held.get() == 0 : event.times() > seen.count();
    held.set(holds ? 1 : 0);
    seen.set(event == null ? 0 : event.times());
    return holds && fresh;
  }
}

package fulmar.systems.mission;

import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.ecs.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A step in its place in a file, with the keys that every step may have. */
final class Task {
  final Step step;
  final List<Spot> via;
  final List<Double> viaSpeeds;
  final boolean checkpoint;
  private final List<Line> lines;
  private final @Nullable String objective;
  private final @Nullable Signal begun;
  private final @Nullable Signal done;

  /** The parent of what the step spawns for itself. It exists while the step runs. */
  final Handle scope;

  Task(Table table, Script script, Step step) {
    boolean inSequence = script.inSequence();
    this.step = step;
    lines = script.lines(table, "say");
    objective = table.has("objective") ? script.text(table, "objective") : null;
    via = inSequence ? script.places(table, "via") : List.of();
    viaSpeeds =
        (inSequence ? table.tables("via") : List.<Table>of()).stream().map(script::speed).toList();
    checkpoint = inSequence && table.flag("checkpoint", false);
    scope = script.handle();
    String id = table.text("id", "");
    begun = id.isEmpty() ? null : script.ownSignal(table, id);
    done = id.isEmpty() ? null : script.ownSignal(table, id + "-done");
  }

  boolean running() {
    return scope.get() != Entity.NONE;
  }

  void start(Run run) {
    scope.set(run.spawn(Run.SCOPE));
    run.say(lines);
    if (begun != null) {
      begun.raise();
    }
    run.acting = this;
    step.start(run);
  }

  /** Returns whether it has just been done. */
  boolean tick(Run run) {
    run.acting = this;
    if (step.tick(run) && run.underWay()) {
      stop(run);
      if (done != null) {
        done.raise();
      }
      return true;
    }
    if (objective != null) {
      run.objective().task(objective);
    }
    return false;
  }

  void stop(Run run) {
    if (running()) {
      run.acting = this;
      step.stop(run);
      run.world().despawn(scope.get());
      scope.set(Entity.NONE);
    }
  }
}

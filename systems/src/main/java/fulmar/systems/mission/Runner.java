package fulmar.systems.mission;

import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.pilot.Guide;
import fulmar.systems.present.Input;
import org.jspecify.annotations.Nullable;

/** Moves an attempt on, a tick at a time. */
final class Runner {
  private final Run run;
  private final Input input;

  /** The player's wreck, which need not be the mission's aircraft. */
  private @Nullable Query wrecked;

  Runner(Run run, Input input) {
    this.run = run;
    this.input = input;
  }

  void start() {
    Plan plan = run.plan();
    plan.log.start(run);
    for (Task task : plan.tasks) {
      run.acting = task;
      task.step.prepare(run);
    }
    plan.sequence.getFirst().start(run);
  }

  /** Returns whether a step with a checkpoint has begun. */
  boolean tick(World world) {
    if (run.status() == Run.Status.NONE || run.again) {
      return false;
    }
    run.again = input.pressed(FlyingActions.RESTART);
    run.radio().tick(run.dt());
    if (!run.underWay() || run.again) {
      return false;
    }
    run.objective().wipe();
    checkAircraft(world);
    boolean checkpoint = run.underWay() && advance();
    if (!run.underWay()) {
      stopAll();
      run.objective().wipe();
    }
    return checkpoint && run.underWay();
  }

  private void checkAircraft(World world) {
    if (wrecked == null) {
      wrecked = world.query();
      wrecked.with(Player.PLAYER);
      wrecked.with(Aircraft.CRASHED);
    }
    if (!world.isAlive(run.aircraft())
        || world.has(run.aircraft(), Aircraft.CRASHED)
        || wrecked.count() > 0) {
      run.fail("failure.crashed");
    }
  }

  /** The sequence goes last, so that its task and goal are the ones shown. */
  private boolean advance() {
    Plan plan = run.plan();
    plan.log.tick(run);
    for (int i = 0; i < plan.reactions.size() && run.underWay(); i++) {
      plan.reactions.get(i).tick(run);
    }
    boolean checkpoint = false;
    while (run.underWay() && plan.sequence.get(run.step()).tick(run)) {
      if (run.step() == plan.sequence.size() - 1) {
        run.finish(Run.Status.COMPLETED);
      } else {
        plan.log.step.add(1);
        run.objective().wipeTask();
        plan.sequence.get(run.step()).start(run);
        checkpoint |= plan.sequence.get(run.step()).checkpoint;
      }
    }
    if (run.underWay()) {
      plan.plight.tick(run, plan.sequence.get(run.step()).step);
    }
    return checkpoint;
  }

  void stopAll() {
    run.plan().tasks.forEach(task -> task.stop(run));
  }

  void guide(Guide guide) {
    if (!run.underWay()) {
      return;
    }
    Plan plan = run.plan();
    Task current = plan.sequence.get(run.step());
    guide.via(current.via, current.viaSpeeds);
    current.step.guide(run, guide);
    for (int i = 0; i < plan.reactions.size(); i++) {
      Task task = plan.reactions.get(i).task;
      if (task.running()) {
        task.step.guide(run, guide);
      }
    }
  }
}

package fulmar.systems.mission;

import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.present.Input;
import fulmar.systems.walker.WalkingActions;
import org.joml.Vector3dc;

/** Watches for what no step can go on from: a player who is elsewhere, and a dead aircraft. */
final class Plight {
  /** Seconds for which a step may still be finished from where a dead aircraft has stopped. */
  private static final double GRACE = 6;

  /** Metres a second over the ground, which allows for a seaplane's drift. */
  private static final double AT_REST = 2;

  private final Variable stranded;

  Plight(Script script) {
    stranded = script.variable();
  }

  /** Has the last word on a tick's objective. A step that sets no task asks nothing. */
  void tick(Run run, Step step) {
    boolean needed = step.needsAircraft() && !run.objective().task().isEmpty();
    stranded.set(needed && isAtRest(run) && isDead(run) ? stranded.get() + run.dt() : 0);
    if (stranded.get() > GRACE) {
      run.fail("failure.stranded");
    } else if (needed && !run.world().has(run.aircraft(), Player.PLAYER)) {
      leadBack(run);
    }
  }

  private static boolean isAtRest(Run run) {
    return run.onGround() && run.groundSpeed() < AT_REST;
  }

  /** Whether it has no fuel, or no engine that is whole. Ditching and a belly landing ruin them. */
  private static boolean isDead(Run run) {
    FlightModel model = run.model();
    return run.get(Aircraft.FUEL) <= 0
        || Integer.bitCount(run.get(Aircraft.FAILED_ENGINES)) >= model.airframe().engines().size();
  }

  private static void leadBack(Run run) {
    boolean onFoot = run.world().resource(Input.class).isActive(WalkingActions.ON_FOOT);
    Vector3dc at = run.position();
    run.objective().wipeTask();
    run.objective()
        .task("step.board")
        .goal(at.x(), at.y(), at.z(), 0)
        .prompt(onFoot ? "" : "lesson.not-yours")
        .advise("");
  }
}

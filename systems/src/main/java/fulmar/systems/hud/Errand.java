package fulmar.systems.hud;

import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.systems.ground.Arrival;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Run;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/** What a mission changes in the rest of the HUD, so that the two never say different things. */
final class Errand {
  /** Metres beyond which a goal is flown to, and not taxied to. */
  private static final double TAXI_RANGE = 600;

  // Metres, over the ground and above it, within which a goal may be a place to land.
  private static final double FINAL_RANGE = 5000;
  private static final double GROUND_LEVEL = 8;

  private final Run run;
  private final Terrain terrain;

  Errand(Access access) {
    run = access.resource(Run.class);
    terrain = access.resource(Landscape.class).terrain();
  }

  /** Whether there is a mission, even one that is won or lost. */
  boolean exists() {
    return run.status() != Run.Status.NONE;
  }

  /** Whether its results are on their way, in place of any card. */
  boolean isOver() {
    return exists() && !run.underWay();
  }

  /**
   * Whether it has its own say on such an arrival. It sets its own mark on the water, and a card
   * would fault the pilot for missing the charted lane.
   */
  boolean judges(Arrival arrival) {
    return exists() && arrival == Arrival.WATER;
  }

  /** The key of its call for an action, or the empty string. */
  String prompt() {
    return run.objective().prompt();
  }

  /** The key of its own advice, or the empty string. */
  String advice() {
    return run.objective().advice();
  }

  /** Whether a piece of the guide's advice agrees with where the mission leads. */
  boolean allows(String hint, Readings readings) {
    if (!run.underWay()) {
      return !exists();
    }
    Objective objective = run.objective();
    boolean aimless = objective.goalRadius() < 0;
    Vector3dc goal = objective.goal();
    double range = Vector2d.distance(goal.x(), goal.z(), readings.x, readings.z);
    return switch (hint) {
      case "hint.throttle", "hint.cast-off", "hint.roll", "hint.roll-rudder", "hint.step" ->
          aimless ? !readings.flown : range > TAXI_RANGE;
      case "hint.descend", "hint.final", "hint.flaps", "hint.slow" ->
          !aimless && range < FINAL_RANGE && objective.gauges() == 0 && isOnGround(goal);
      // The key that gets out of the aircraft is also the one that drops a parcel.
      case "walker.moving" -> false;
      // A steep turn on the way to something is not the start of a roll.
      case "hint.roll-left", "hint.roll-right" -> false;
      case "hint.idle", "hint.brake", "hint.anchor", "hint.unbelt", "hud.fly-again" -> false;
      default -> true;
    };
  }

  private boolean isOnGround(Vector3dc goal) {
    return goal.y() < Math.max(0, terrain.height(goal.x(), goal.z())) + GROUND_LEVEL;
  }
}

package fulmar.systems.navy;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.mission.MissionSpec;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.ground.Tailhook;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;

/** The step of being thrown off a carrier. */
final class Catapult implements Step {
  /** The throttle from which the player has done all there is to do. */
  private static final double FULL = 0.95;

  private final Signal fired;
  private final Variable shot;

  Catapult(Table table, Script script) {
    requireHook(table, script);
    MissionSpec spec = script.spec();
    if (script.inSequence()
        && spec.outset() == MissionSpec.Outset.RUNWAY
        && script.landscape().airports().get(spec.start().id()).catapults().isEmpty()) {
      throw table.problem("do", spec.start().id() + " has no catapult: start on a carrier");
    }
    fired = script.signal("launched");
    shot = script.variable();
  }

  static void requireHook(Table table, Script script) {
    Id type = script.spec().aircraft();
    if (Airframe.of(script.content().aircraft().get(type)).hook().isEmpty()) {
      throw table.problem(
          "do", "this needs an aircraft with a hook, and the " + type + " has none");
    }
  }

  @Override
  public void start(Run run) {
    shot.set(0);
  }

  @Override
  public boolean tick(Run run) {
    if (shot.get() == 0 && run.get(Tailhook.STATE) == Tailhook.LAUNCHING) {
      shot.set(1);
      fired.raise();
    }
    Objective objective = run.objective().task("navy.launch");
    objective.gauge("navy.power", run.get(Aircraft.POWER), false);
    if (run.get(Controls.THROTTLE) < FULL) {
      objective.prompt("hint.catapult");
    }
    return !run.onGround() && run.get(Tailhook.STATE) == Tailhook.FREE && hasLeftTheDeck(run);
  }

  /** Over the bow, the height is suddenly the sea's. */
  private static boolean hasLeftTheDeck(Run run) {
    return run.get(Instruments.HEIGHT) > run.get(Instruments.ALTITUDE) / 2;
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.steer(0, 0);
  }
}

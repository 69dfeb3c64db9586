package fulmar.game.campaign;

import fulmar.systems.control.FlyingActions;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;
import java.util.List;
import org.joml.Vector3dc;

/** The sloppy runs of the side missions. */
final class SideSlips {
  private SideSlips() {}

  static List<Slip> all() {
    return List.of(
        new Slip("lap", "downhill", (_, guide) -> guide.speed(115)),
        new Slip("spot", "solstice", SideSlips::landLong),
        new Slip("roll", "solstice", SideSlips::brakeLate),
        new Slip("off-centre", "mind-your-head", SideSlips::passAside),
        new Slip("picture", "desirable-residence", SideSlips::shootAtOnce),
        new Slip("film-wasted", "desirable-residence", SideSlips::shootTheSea),
        new Slip("audience", "chutney-war", SideSlips::climbAway),
        new Slip("banner-drop", "chutney-war", SideSlips::dropAtOnce));
  }

  private static void landLong(Run run, Guide guide) {
    if (run.objective().task().equals("step.spot")) {
      Vector3dc target = run.objective().goal();
      guide.alight(target.x() - 30, target.y(), target.z() + 8, Math.toRadians(255));
    }
  }

  private static void brakeLate(Run run, Guide guide) {
    if (run.onGround() && run.velocity().length() > 15) {
      guide.hold(FlyingActions.BRAKES, 0);
    }
  }

  private static void passAside(Run run, Guide guide) {
    if (run.objective().task().equals("step.under")) {
      Vector3dc window = run.objective().goal();
      guide.follow(window.x() + 14, window.y(), window.z() - 20, Math.toRadians(305), 0);
    }
  }

  /** Presses as soon as the last picture is usable at all. */
  private static void shootAtOnce(Run run, Guide guide) {
    if (run.step() == 2 && run.objective().gauges() > 0 && run.objective().gauge(0).share() > 0) {
      guide.press(MissionActions.RELEASE);
    }
  }

  private static void shootTheSea(Run run, Guide guide) {
    if (run.seconds() > 1 && run.seconds() < 2) {
      guide.press(MissionActions.RELEASE);
    }
  }

  private static void climbAway(Run run, Guide guide) {
    Objective objective = run.objective();
    if (objective.task().equals("step.parade") && objective.gauge(0).share() > 0.5) {
      guide.flyTo(objective.goal().x(), 110, objective.goal().z() + 100);
    }
  }

  private static void dropAtOnce(Run run, Guide guide) {
    if (run.objective().prompt().equals("step.cast-off-ready")) {
      guide.press(MissionActions.RELEASE);
    }
  }
}

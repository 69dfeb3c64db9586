package fulmar.game.campaign;

import fulmar.systems.control.FlyingActions;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;
import java.util.List;
import org.joml.Vector3dc;

/** Sloppy ways to race, soar, display and fly with the navy. */
final class SportSlips {
  private SportSlips() {}

  static List<Slip> all() {
    return List.of(
        new Slip("race-time", "canyon-race", (_, guide) -> guide.speed(68)),
        new Slip("bonuses", "canyon-race", SportSlips::overAGoldGate),
        new Slip("engine", "ridge-lift", SportSlips::blipTheEngine),
        new Slip("formation", "air-show", SportSlips::lagBehind),
        new Slip("smoked", "air-show", (_, guide) -> guide.hold(MissionActions.RELEASE, 0)),
        new Slip("exposure", "trap", SportSlips::peepThroughTheNet),
        new Slip("passes", "trap", SportSlips::waveOffOnce));
  }

  static double measure(Run run, String name) {
    return run.plan().measures().stream()
        .filter(measure -> measure.name().equals(name))
        .findFirst()
        .orElseThrow()
        .get();
  }

  private static void overAGoldGate(Run run, Guide guide) {
    if (run.objective().done() == 13) {
      Vector3dc gate = run.objective().goal();
      guide.flyTo(gate.x(), gate.y() + 30, gate.z()).bank(1.3);
    }
  }

  private static void blipTheEngine(Run run, Guide guide) {
    if ((int) run.seconds() == 2 || (int) run.seconds() == 5) {
      guide.press(FlyingActions.ENGINES);
    }
  }

  private static void lagBehind(Run run, Guide guide) {
    if (run.seconds() < 40) {
      guide.speed(86);
    }
  }

  private static void peepThroughTheNet(Run run, Guide guide) {
    if (run.step() == 1 && run.objective().done() == 2 && measure(run, "exposure") < 2) {
      Vector3dc raft = run.objective().goal();
      double bearing = Math.atan2(raft.x() - run.position().x(), run.position().z() - raft.z());
      guide.follow(raft.x(), 105, raft.z(), bearing, 0);
    }
  }

  private static void waveOffOnce(Run run, Guide guide) {
    if (measure(run, "passes") == 1 && run.objective().goal().distance(run.position()) < 600) {
      guide.steer(0, 0.1).throttle(1);
    }
  }
}

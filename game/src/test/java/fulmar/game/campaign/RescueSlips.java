package fulmar.game.campaign;

import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;
import java.util.List;
import org.joml.Vector3dc;

/** Sloppy rescues. */
final class RescueSlips {
  private RescueSlips() {}

  static List<Slip> all() {
    return List.of(
        new Slip("pulse", "night-medevac", (_, guide) -> guide.bank(0.75)),
        new Slip("search", "search-and-rescue", RescueSlips::wanderOff),
        new Slip("slam", "search-and-rescue", RescueSlips::alightIntoTheSwell),
        new Slip("ice", "snowcap", (_, guide) -> guide.hold(MissionActions.RELEASE, 0)));
  }

  private static void wanderOff(Run run, Guide guide) {
    if (run.seconds() < 50) {
      guide.flyTo(run.position().x() - 500, 100, run.position().z() + 500);
    }
  }

  private static void alightIntoTheSwell(Run run, Guide guide) {
    if (run.step() == 1) {
      Vector3dc mark = run.objective().goal();
      guide.alight(mark.x(), 0, mark.z(), Math.toRadians(80));
    }
  }
}

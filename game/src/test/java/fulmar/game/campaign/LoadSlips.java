package fulmar.game.campaign;

import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3dc;

/** Sloppy ways to drop, spray and douse. */
final class LoadSlips {
  private LoadSlips() {}

  static List<Slip> all() {
    return List.of(
        new Slip("bullseyes", "lighthouse-mail", hasty()),
        new Slip("drop-height", "lighthouse-mail", LoadSlips::stayHigh),
        new Slip("loads-lost", "supply-drop", hasty()),
        new Slip("drop-error", "supply-drop", hasty()),
        new Slip("coverage", "crop-lines", LoadSlips::stutter),
        new Slip("under-wires", "crop-lines", hop()),
        new Slip("water-on-fire", "wildfire", LoadSlips::spill),
        new Slip("hectares", "wildfire", LoadSlips::spill));
  }

  /** Lets go just after the sight touches the target's edge. */
  private static BiConsumer<Run, Guide> hasty() {
    int[] looks = {0};
    return (run, guide) -> {
      looks[0] = run.objective().prompt().isEmpty() ? 0 : looks[0] + 1;
      guide.hold(MissionActions.RELEASE, looks[0] > 2 ? 1 : 0);
    };
  }

  private static void stayHigh(Run run, Guide guide) {
    if (run.step() == 1 && run.objective().goalRadius() > 0) {
      Vector3dc goal = run.objective().goal();
      guide.flyTo(goal.x(), 75, goal.z());
    }
  }

  private static void stutter(Run run, Guide guide) {
    if (run.seconds() % 2 < 0.34) {
      guide.hold(MissionActions.RELEASE, 0);
    }
  }

  /** Pulls up over the wires on its first pass. */
  private static BiConsumer<Run, Guide> hop() {
    double[] began = {0};
    return (run, guide) -> {
      if (run.objective().gauges() == 0 || run.objective().gauge(0).share() == 0) {
        began[0] = run.step() == 0 ? run.seconds() : began[0];
      } else if (run.seconds() < began[0] + 3.9) {
        guide.steer(0, 0.17);
      }
    };
  }

  /** Gives the first load back to the sea. */
  private static void spill(Run run, Guide guide) {
    if (run.seconds() > 38 && run.seconds() < 46) {
      guide.press(MissionActions.RELEASE);
    }
  }
}

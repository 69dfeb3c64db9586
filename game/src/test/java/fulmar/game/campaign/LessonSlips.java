package fulmar.game.campaign;

import fulmar.assets.mission.Spot;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Instruments;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;
import java.util.List;
import org.joml.Vector3dc;

/** The sloppy runs of the four lessons. */
final class LessonSlips {
  /** The heading of the lane of buoys. */
  private static final double LAGOON = Math.toRadians(292);

  private LessonSlips() {}

  static List<Slip> all() {
    return List.of(
        new Slip("lessons", "first-solo", LessonSlips::ignoreTwoLessons),
        new Slip("rings", "first-solo", LessonSlips::flyOverTheRings),
        new Slip("pattern", "circuit", LessonSlips::flyOverTheFrames),
        new Slip("glide-path", "circuit", LessonSlips::comeInHigh),
        new Slip("mark", "off-the-water", LessonSlips::alightShort),
        new Slip("docking", "off-the-water", LessonSlips::hurryIn),
        new Slip("load", "ridge-strip", LessonSlips::porpoise),
        new Slip("runway-used", "ridge-strip", LessonSlips::brakeLate));
  }

  private static boolean doing(Run run, String task) {
    return run.objective().task().startsWith(task);
  }

  private static double toGoal(Run run) {
    return run.objective().goal().distance(run.position());
  }

  private static void ignoreTwoLessons(Run run, Guide guide) {
    guide.hold(FlyingActions.DOORS, 0).hold(FlyingActions.RECOVER, 0);
  }

  private static void flyOverTheRings(Run run, Guide guide) {
    if (doing(run, "step.rings") && run.objective().done() == 1) {
      flyOverTheGoal(run, guide, 70);
    }
  }

  private static void flyOverTheFrames(Run run, Guide guide) {
    if (doing(run, "step.pattern-downwind")) {
      flyOverTheGoal(run, guide, 40);
    }
  }

  private static void flyOverTheGoal(Run run, Guide guide, double metres) {
    Vector3dc goal = run.objective().goal();
    guide.flyTo(goal.x(), goal.y() + metres, goal.z());
  }

  private static void comeInHigh(Run run, Guide guide) {
    if (doing(run, "step.land") && run.get(Instruments.HEIGHT) > 50 && toGoal(run) > 700) {
      flyOverTheGoal(run, guide, 70);
    }
  }

  private static void alightShort(Run run, Guide guide) {
    if (doing(run, "step.alight") && !run.onGround()) {
      Spot mark = new Spot(run.objective().goal().x(), 0, run.objective().goal().z(), LAGOON);
      Spot early = mark.moved(-130, 0, 0);
      guide.alight(early.x(), 0, early.z(), LAGOON);
    }
  }

  private static void hurryIn(Run run, Guide guide) {
    if (doing(run, "step.moor") && toGoal(run) > 20) {
      guide.speed(9);
    }
  }

  private static void porpoise(Run run, Guide guide) {
    if (run.seconds() > 60 && run.seconds() < 72) {
      guide.hold(FlyingActions.PITCH, (int) (run.seconds() / 1.5) % 2 == 0 ? 1 : -1);
    }
  }

  private static void brakeLate(Run run, Guide guide) {
    var strip = Islands.STAGE.landscape().airports().get("bracken-ridge").runways().getFirst();
    boolean rolling = doing(run, run.plan().spec().textKey("land-short")) && run.onGround();
    if (rolling && strip.along(run.position().x(), run.position().z()) < 250) {
      guide.hold(FlyingActions.BRAKES, 0).throttle(run.velocity().length() < 9 ? 0.4 : 0);
    }
  }
}

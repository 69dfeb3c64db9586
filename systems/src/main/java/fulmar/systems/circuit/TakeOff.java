package fulmar.systems.circuit;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Step;
import fulmar.systems.pilot.Guide;
import org.joml.Vector3dc;

/** The step of taking off, with each move called for as its moment comes. */
final class TakeOff implements Step {
  private static final double USUAL_HEIGHT = 20;
  private static final double FULL_THROTTLE = 0.95;

  /** The multiple of the stall speed at which to pull back. */
  private static final double ROTATE = 1.1;

  /** The metres that a pilot climbs in each metre. */
  private static final double CLIMB = 0.12;

  private final double height;

  TakeOff(Table table) {
    height = table.quantity("height", Dimension.LENGTH, 5, 3000, USUAL_HEIGHT);
  }

  @Override
  public boolean tick(Run run) {
    Objective objective = run.objective().task("step.take-off");
    if (!run.onGround()) {
      objective.advise("take-off.climb");
    } else if (run.get(Controls.ENGINES) != 0) {
      objective.prompt(call(run));
    }
    return run.get(Instruments.HEIGHT) >= height;
  }

  private static String call(Run run) {
    if (run.get(Controls.THROTTLE) < FULL_THROTTLE) {
      return "hint.throttle";
    }
    double stall = run.model().stallSpeed(run.get(Aircraft.FLAP_POSITION));
    // Until then, the HUD's own guide tells the speed to wait for.
    return run.get(Instruments.AIRSPEED) < ROTATE * stall ? "" : "hint.rotate";
  }

  @Override
  public void guide(Run run, Guide guide) {
    Vector3dc at = run.position();
    guide.follow(at.x(), at.y(), at.z(), run.get(Instruments.HEADING), CLIMB).throttle(1);
  }
}

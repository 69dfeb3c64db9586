package fulmar.systems.course;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.systems.flight.Instruments;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.pilot.Guide;
import java.util.List;

/** The step of coming to rest on the ground or the water: anywhere, or near a place. */
final class Stop implements Step {
  // Metres a second at which it has stopped. On the water it never quite does.
  private static final double STOPPED = 0.4;
  private static final double DRIFTING = 1.3;

  private final List<Spot> at;
  private final double radius;

  Stop(Table table, Script script) {
    at = table.has("at") ? List.of(script.place(table, "at")) : List.of();
    radius = table.quantity("radius", Dimension.LENGTH, 1, 5000, 25);
  }

  @Override
  public boolean tick(Run run) {
    run.objective().task(at.isEmpty() ? "step.stop" : "step.stop-at");
    if (!at.isEmpty()) {
      run.objective().goal(at.getFirst(), 0);
      if (at.getFirst().distance(run.position().x(), run.position().z()) > radius) {
        return false;
      }
    }
    double slowest = run.get(Instruments.ON_WATER) != 0 ? DRIFTING : STOPPED;
    return run.onGround() && run.groundSpeed() < slowest;
  }

  @Override
  public void guide(Run run, Guide guide) {
    if (at.isEmpty()) {
      guide.stop();
    } else {
      guide.taxi(at);
    }
  }
}

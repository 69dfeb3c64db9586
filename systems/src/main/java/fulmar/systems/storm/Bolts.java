package fulmar.systems.storm;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Step;
import fulmar.systems.present.Camera;
import fulmar.systems.weather.Lightning;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The system that has the next stroke of lightning fall in a cell, or on the aircraft in one. */
final class Bolts implements Body {
  /** Metres ahead of the camera at which a stroke that hits is drawn. */
  private static final double HIT_AHEAD = 260;

  /** The share of a cell's radius, on the near side, at which its strokes fall and so are seen. */
  private static final double NEAR_SIDE = 0.95;

  private final Run run;
  private final Camera camera;
  private final Lightning lightning;
  private final Vector3f forward = new Vector3f();

  Bolts(Access access) {
    run = access.resource(Run.class);
    camera = access.resource(Camera.class);
    lightning = access.writesResource(Lightning.class);
  }

  @Override
  public void run(Rows rows) {
    List<Step> steps = run.underWay() ? run.plan().steps() : List.of();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) instanceof Cells cells && run.isRunning(cells)) {
        aim(cells);
      }
    }
  }

  /** Cells take turns, but those that are behind the camera miss theirs. */
  private void aim(Cells cells) {
    Vector3dc eye = camera.position();
    camera.orientation().transform(forward.set(0, 0, -1));
    int count = cells.all.size();
    for (int i = 0; i < count; i++) {
      Cells.Cell cell = cells.all.get((lightning.count() + i) % count);
      double east = cell.centre().x() - eye.x();
      double south = cell.centre().z() - eye.z();
      if (Vector2d.length(east, south) < cell.radius()) {
        lightning.aim(eye.x() + HIT_AHEAD * forward.x, eye.z() + HIT_AHEAD * forward.z);
        return;
      }
      if (i == 0 || east * forward.x + south * forward.z > 0) {
        double bearing = Math.atan2(-east, south) + Math.sin(2.4 * lightning.count());
        double out = NEAR_SIDE * cell.radius();
        lightning.aim(
            cell.centre().x() + out * Math.sin(bearing),
            cell.centre().z() - out * Math.cos(bearing));
      }
    }
  }
}

package fulmar.systems.objective;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.mission.Objective;
import fulmar.systems.mission.Run;
import fulmar.systems.navigation.Marker;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Palette;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/** The system that puts a mission's goal, its pins and its search area among the markers. */
final class Waymarks implements Body {
  private static final String NAME = "objective.goal";

  private final Run run;
  private final Markers markers;
  private final Marker goal = new Marker(NAME, Palette.USUAL.goal());
  private final Marker area = new Marker(NAME, Palette.USUAL.goal());
  private final List<Marker> pins = new ArrayList<>();

  Waymarks(Access access) {
    run = access.resource(Run.class);
    markers = access.writesResource(Markers.class);
    markers.add(goal);
    markers.add(area);
  }

  @Override
  public void run(Rows rows) {
    Objective objective = run.objective();
    goal.hide();
    area.hide();
    if (objective.goalRadius() >= 0) {
      place(goal, objective.goal());
      goal.lead(objective.goalRadius());
    }
    if (objective.areaRadius() > 0) {
      place(area, objective.area());
      area.enclose(objective.areaRadius());
    }
    while (pins.size() < objective.pins()) {
      var pin = new Marker(NAME, Palette.USUAL.goal());
      pin.setSign(Marker.Sign.DOT);
      pins.add(pin);
      markers.add(pin);
    }
    for (int i = 0; i < pins.size(); i++) {
      if (i < objective.pins()) {
        place(pins.get(i), objective.pin(i));
      } else {
        pins.get(i).hide();
      }
    }
  }

  private static void place(Marker marker, Vector3dc at) {
    marker.place(at.x(), at.y(), at.z());
  }
}

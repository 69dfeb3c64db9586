package fulmar.systems.map;

import fulmar.assets.content.Id;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.navigation.Marker;
import fulmar.systems.navigation.Markers;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.SavedState;
import java.util.List;

/** The system that keeps the waypoint in the profile, and takes it from one that is loaded. */
final class KeptWaypoint implements Body {
  private final Profile profile;
  private final SavedState saved;
  private final Markers markers;
  private final List<String> fields;
  private int loads;

  KeptWaypoint(Access access) {
    profile = access.writesResource(Profile.class);
    saved = profile.state(Id.base("waypoint"));
    markers = access.writesResource(Markers.class);
    fields = access.resource(Landscape.class).airports().ids().stream().map(Id::qualified).toList();
  }

  @Override
  public void run(Rows rows) {
    if (loads != profile.loads()) {
      loads = profile.loads();
      recall();
    }
    Marker waypoint = markers.waypoint();
    if (markers.waypointField() >= 0) {
      saved.set("field", fields.get(markers.waypointField()));
    } else {
      saved.remove("field");
    }
    if (waypoint.shown() && markers.waypointField() < 0) {
      saved.set("x", waypoint.x());
      saved.set("y", waypoint.y());
      saved.set("z", waypoint.z());
    } else {
      saved.remove("x");
      saved.remove("y");
      saved.remove("z");
    }
  }

  private void recall() {
    int field = fields.indexOf(saved.text("field", ""));
    double x = saved.number("x", Double.NaN);
    double z = saved.number("z", Double.NaN);
    markers.clearWaypoint();
    if (field >= 0) {
      markers.setWaypoint(field);
    } else if (Double.isFinite(x + z)) {
      markers.setWaypoint(x, saved.number("y", 0), z);
    }
  }
}

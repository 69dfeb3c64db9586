package fulmar.systems.autopilot;

import fulmar.assets.content.Id;
import java.util.List;

/** What an autopilot has been asked to do, as an object component. A route is planned from it. */
record FlightPlan(Id airport, List<Waypoint> via) {
  FlightPlan {
    via = List.copyOf(via);
  }
}

package fulmar.systems.autopilot;

import fulmar.assets.content.Id;
import java.util.List;

/**
 * What an autopilot has been asked to do, as an object component. A route is planned from it.
 *
 * @param airports where to land: the first of them to which there is a route
 */
record FlightPlan(List<Id> airports, List<Waypoint> via) {
  FlightPlan {
    airports = List.copyOf(airports);
    via = List.copyOf(via);
  }
}

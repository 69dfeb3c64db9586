package fulmar.systems.ground;

import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Ship;
import fulmar.assets.world.Landscape;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A catapult or a landing area, as it is charted.
 *
 * @param airport its ship's index in the landscape's catalog
 * @param east its direction, with {@code south}
 * @param wires the metres to each; none on a catapult
 */
record Track(int airport, Runway runway, double east, double south, List<Double> wires) {
  static Track[] all(Landscape landscape) {
    var all = new ArrayList<Track>();
    for (Ship ship : landscape.ships()) {
      int airport = landscape.airports().indexOf(ship.airport().id());
      ship.airport().catapults().forEach(track -> all.add(of(airport, track, List.of())));
      all.add(of(airport, ship.landingArea(), ship.wires()));
    }
    return all.toArray(Track[]::new);
  }

  private static Track of(int airport, Runway runway, List<Double> wires) {
    return new Track(airport, runway, runway.directionX(), runway.directionZ(), wires);
  }

  /** Returns the part of a direction that lies along it. */
  double along(Vector3dc way) {
    return way.x() * east + way.z() * south;
  }

  /** Returns the part that lies to its right. */
  double across(Vector3dc way) {
    return way.z() * east - way.x() * south;
  }

  /** Turns a charted point into metres to the right as x, up as y, and along as z. */
  Vector3d measure(Vector3d point) {
    point.sub(runway.x(), runway.elevation(), runway.z());
    return point.set(across(point), point.y, along(point));
  }
}

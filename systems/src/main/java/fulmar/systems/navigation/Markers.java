package fulmar.systems.navigation;

import fulmar.ecs.App;
import java.util.ArrayList;
import java.util.List;

/** The resource that lists every {@link Marker}. They are only seen: no tick may depend on them. */
public final class Markers {
  private static final int WAYPOINT_COLOUR = 0xF05CC8FF;
  private static final String UNNAMED = "map.waypoint";

  private final Marker waypoint = new Marker(UNNAMED, WAYPOINT_COLOUR);
  private final List<Marker> all = new ArrayList<>(List.of(waypoint));
  private int field = -1;

  private Markers() {}

  /** The application's markers. */
  public static Markers of(App app) {
    return app.resource(Markers.class, Markers::new);
  }

  /** The player's own marker, which is the first. It is shown while one is set. */
  public Marker waypoint() {
    return waypoint;
  }

  /** Sets the waypoint anywhere. */
  public void setWaypoint(double x, double y, double z) {
    field = -1;
    waypoint.rename(UNNAMED);
    waypoint.place(x, y, z);
  }

  /** Sets it on an airport, by its index in the landscape. It follows one that sails. */
  public void setWaypoint(int airport) {
    field = airport;
  }

  /** The index of the airport that the waypoint is on, or -1. */
  public int waypointField() {
    return field;
  }

  /** Takes the waypoint away. */
  public void clearWaypoint() {
    field = -1;
    waypoint.hide();
  }

  /** Adds a marker, unless it is there. */
  public void add(Marker marker) {
    if (!all.contains(marker)) {
      all.add(marker);
    }
  }

  /** Removes one that was added. */
  public void remove(Marker marker) {
    all.subList(1, all.size()).remove(marker);
  }

  /** How many there are, shown or not. */
  public int count() {
    return all.size();
  }

  /** One of them. */
  public Marker get(int index) {
    return all.get(index);
  }
}

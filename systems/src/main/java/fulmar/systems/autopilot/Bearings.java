package fulmar.systems.autopilot;

import fulmar.assets.airports.Placement;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.internal.RigidBody;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Where an aircraft is in relation to a runway, which may be under way. A work area. */
final class Bearings {
  /** Metres a second: the slowest closing that a ship's place is foreseen for. */
  private static final double SLOWEST = 10;

  /** Metres past the threshold. */
  double along;

  /** Metres to the right of the line to follow. */
  double across;

  /** That line's direction. */
  double course;

  /** The runway's own direction. */
  double heading;

  /** Metres a second over the runway. */
  double speed;

  private final Airports airports;
  private final RigidBody body;
  private final Placement still = new Placement();
  private final Placement coming = new Placement();
  private final Vector3d ship = new Vector3d();

  Bearings(Airports airports, RigidBody body) {
    this.airports = airports;
    this.body = body;
  }

  /** Takes them from where the runway is now. */
  void take(Strip strip) {
    Placement placement = strip.isDeck() ? airports.placement(strip.airport()) : still;
    measure(strip, placement);
    placement.velocityAt(body.position.x, body.position.z, ship);
    speed = Vector2d.length(body.velocity.x - ship.x, body.velocity.z - ship.z);
  }

  /**
   * Takes them from where the runway will be at the touch. An angled deck moves sideways, so the
   * line to follow is the one on which the aircraft will be keeping pace with that.
   */
  void foresee(Approach approach) {
    Strip strip = approach.strip();
    take(strip);
    if (!strip.isDeck()) {
      return;
    }
    double seconds = Math.max(0, approach.touch() - along) / Math.max(speed, SLOWEST);
    airports.predict(strip.airport(), seconds, coming);
    measure(strip, coming);
    double x = strip.runway().x() + approach.touch() * strip.east();
    double z = strip.runway().z() + approach.touch() * strip.south();
    coming.turnToChart(coming.velocityAt(coming.worldX(x, z), coming.worldZ(x, z), ship));
    double drift =
        (ship.z * strip.east() - ship.x * strip.south())
            / (Vector2d.length(body.velocity.x, body.velocity.z) + 1);
    course += drift;
    across += drift * (approach.touch() - along);
  }

  private void measure(Strip strip, Placement placement) {
    double east = placement.chartX(body.position.x, body.position.z) - strip.runway().x();
    double south = placement.chartZ(body.position.x, body.position.z) - strip.runway().z();
    along = east * strip.east() + south * strip.south();
    across = south * strip.east() - east * strip.south();
    heading = strip.runway().heading() + placement.turn();
    course = heading;
  }
}

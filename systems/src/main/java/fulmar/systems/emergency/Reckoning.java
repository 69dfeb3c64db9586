package fulmar.systems.emergency;

import fulmar.assets.airports.Runway;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Polar;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.internal.Centreline;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Works out how far an aircraft with no power can glide, from its type's drag. A work area. */
final class Reckoning {
  /** The share of the best glide that a pilot with other things to do gets. */
  private static final double HUMAN = 0.88;

  /** The multiple of the stall speed below which speed cannot be traded for height. */
  private static final double GLIDING_SPEED = 1.3;

  /** Seconds at that speed for which the gear is down, on the final. */
  private static final double FINAL_SECONDS = 45;

  /** Seconds that it takes to settle on the runway's line. */
  private static final double LINING_UP_SECONDS = 15;

  /** Metres a second squared with which it turns. */
  private static final double TURNING = 5.5;

  /** Radians off the runway's heading within which the way is straight in. */
  private static final double LINED_UP = 0.5;

  /** The metres that it can cover over the ground, straight on in still air. */
  double range;

  /** The seconds that those take. */
  double seconds;

  /** Metres of height beyond what the way to the runway takes. */
  double spare;

  /** The metres of that way. */
  double way;

  private final Vector3d gate = new Vector3d();

  void reckon(Run run, Centreline line) {
    FlightModel model = run.model();
    Polar polar = model.polar();
    double clean = HUMAN / (2 * Math.sqrt(polar.parasite() * polar.induced()));
    double dirty = HUMAN / (2 * Math.sqrt((polar.parasite() + polar.gear()) * polar.induced()));
    double slow =
        GLIDING_SPEED * model.cleanStallSpeed() * Math.sqrt(run.get(Aircraft.MASS) / model.mass());
    double speed = run.get(Instruments.AIRSPEED);
    double height =
        run.get(Instruments.ALTITUDE)
            + Math.max(0, speed * speed - slow * slow) / (2 * Atmosphere.GRAVITY);
    range = Math.max(0, height) * clean;
    seconds = range / slow;
    way = wayTo(run, line, slow);
    Vector3dc wind = run.world().resource(Wind.class).velocity();
    double helped = 1 + wind.dot(line.east(), 0, line.south()) / slow;
    double down = Math.min(way, FINAL_SECONDS * slow);
    spare =
        height
            - line.runway().elevation()
            - (down / dirty + (way - down) / clean) / Math.max(helped, 0.5);
  }

  /** To a gate on the final and in from there, with what the two turns add. */
  private double wayTo(Run run, Centreline line, double speed) {
    Runway runway = line.runway();
    Vector3dc at = run.position();
    double out = runway.aimingPoint() - line.along(at);
    double aside = Math.abs(line.across(at));
    double track = Trig.atan2(run.velocity().x(), -run.velocity().z());
    boolean ahead = out > -runway.length() / 2 && aside < runway.width() + Math.max(0, out) / 6;
    if (ahead && line.askew(run.velocity()) < LINED_UP) {
      return Math.max(0, out);
    }
    double last = LINING_UP_SECONDS * speed;
    line.before(last, gate);
    double east = gate.x - at.x();
    double south = gate.z - at.z();
    double bearing = Trig.atan2(east, -south);
    double turns = detour(bearing - track) + detour(runway.heading() - bearing);
    return Vector2d.length(east, south) + last + turns * speed * speed / TURNING;
  }

  /** The radii by which a turn is longer than the straight way. */
  private static double detour(double turn) {
    double angle = Math.abs(Trig.wrap(turn));
    return angle - Trig.sin(angle);
  }
}

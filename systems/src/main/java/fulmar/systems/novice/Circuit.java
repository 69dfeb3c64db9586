package fulmar.systems.novice;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The way round to a runway: downwind, base and final. Its corners are as the landscape charts
 * them.
 *
 * @param aim the metres past the threshold at which the descent is pointed
 */
record Circuit(Runway runway, List<Vector3dc> corners, double aim) {
  static final double GLIDE = 0.055;

  // The final's length: metres, or seconds at the circuit's speed if that is longer.
  private static final double FINAL = 1400;
  private static final double FINAL_SECONDS = 32;

  /** The turning radii between the runway and the downwind leg. */
  private static final double WIDTH = 2.6;

  /** Metres by which the downwind leg is above the top of the final. */
  private static final double DOWNWIND_HEIGHT = 50;

  private static final double WIRES = 60;

  /** Lays one out for the end of the main runway that faces the wind. */
  static Circuit of(Airport airport, Vector3dc wind, double speed, double radius) {
    boolean ship = airport.kind() == Airport.Kind.CARRIER;
    Runway main = ship ? airport.runways().getLast() : airport.runways().getFirst();
    boolean tailwind = wind.dot(main.directionX(), 0, main.directionZ()) > 1;
    boolean reversed = !main.way().lands() || (tailwind && main.reciprocal().way().lands());
    Runway runway = reversed ? main.reciprocal() : main;
    double aside = (reversed ? -1 : 1) * airport.circuit().sign() * WIDTH * radius;
    double out = Math.max(FINAL, FINAL_SECONDS * speed) + radius;
    double top = runway.elevation() + GLIDE * out;
    return new Circuit(
        runway,
        List.of(
            corner(runway, 0, aside, top + DOWNWIND_HEIGHT),
            corner(runway, -out, aside, top + DOWNWIND_HEIGHT / 2),
            corner(runway, -out, 0, top)),
        ship ? WIRES : runway.aimingPoint());
  }

  private static Vector3dc corner(Runway runway, double along, double across, double y) {
    return new Vector3d(runway.xAt(along, across), y, runway.zAt(along, across));
  }
}

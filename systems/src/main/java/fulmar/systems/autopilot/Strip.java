package fulmar.systems.autopilot;

import fulmar.assets.airports.Runway;
import fulmar.assets.terrain.Surface;
import org.joml.Vector3dc;

/**
 * A runway, a water lane or a catapult, used in one direction, as the landscape charts it.
 *
 * @param airport its airport's index, or {@link #NOWHERE}
 * @param east with {@code south}, its direction, which is dear to work out in every tick
 */
record Strip(int airport, Runway runway, double east, double south) {
  static final int NOWHERE = -1;

  /** Stands in where a route does not start or end on the ground. */
  static final Strip NONE = of(NOWHERE, new Runway(0, 0, 0, 0, 0, 0, Surface.GRASS));

  private static final double SIDE_SHARE = 0.38;

  static Strip of(int airport, Runway runway) {
    return new Strip(airport, runway, runway.directionX(), runway.directionZ());
  }

  boolean isWater() {
    return runway.surface() == Surface.WATER;
  }

  boolean isDeck() {
    return runway.surface() == Surface.DECK;
  }

  /** Returns how far to each side of the centreline an aircraft may taxi. */
  double room(double span) {
    // Wings pass over a runway's lamps, but floats would meet a lane's buoys.
    return SIDE_SHARE * (runway.width() - (isWater() ? span : 0));
  }

  /** Returns the part of a wind that blows along it. */
  double tailwind(Vector3dc wind) {
    return wind.x() * east + wind.z() * south;
  }

  /** Returns the size of the part that blows across it. */
  double crosswind(Vector3dc wind) {
    return Math.abs(wind.z() * east - wind.x() * south);
  }
}

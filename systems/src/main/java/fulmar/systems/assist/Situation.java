package fulmar.systems.assist;

import fulmar.systems.flight.internal.FlightModel;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** What the laws know of the player's aircraft, beyond its {@link Craft}. A work area. */
final class Situation {
  /** Metres of height within which a bounce is still part of a landing. */
  static final double BOUNCE = 1.5;

  /** The throttle up to which it counts as closed, and from which it counts as open. */
  static final double CLOSED = 0.15;

  static final double OPEN = 0.9;

  /** The velocity over the ground or the deck beneath. */
  final Vector3d over = new Vector3d();

  boolean afloat;
  boolean overWater;
  boolean overDeck;

  /** Whether the player means to land on the runway that {@link Finals} has found. */
  boolean landing;

  /** Whether it is being recovered from a fast dive. */
  boolean plunging;

  /** Where the player has the throttle. */
  double lever;

  /** Seconds since it last touched. */
  double aloft;

  /** The indicated stall speed now. */
  double stall;

  /** A {@link fulmar.systems.ground.Tailhook#STATE}. */
  int tailhook;

  double groundSpeed() {
    return Vector2d.length(over.x, over.z);
  }

  static boolean isSeaplane(FlightModel model) {
    return !model.airframe().floats().isEmpty();
  }
}

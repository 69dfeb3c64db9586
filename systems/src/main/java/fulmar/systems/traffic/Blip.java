package fulmar.systems.traffic;

import org.joml.Vector2d;

/** An aircraft, or the player on foot, in one sweep of the {@link Radar}. A work area. */
sealed class Blip permits Flight {
  long entity;
  double x;
  double y;
  double z;
  double velocityX;
  double velocityZ;
  double heading;
  double span;
  boolean onGround;
  boolean chocked;
  boolean crashed;
  boolean player;

  double speed() {
    return Vector2d.length(velocityX, velocityZ);
  }

  double distance(double pointX, double pointZ) {
    return Vector2d.distance(x, z, pointX, pointZ);
  }
}

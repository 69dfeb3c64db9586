package fulmar.systems.mission.internal;

import fulmar.assets.airports.Runway;
import fulmar.systems.flight.internal.Trig;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * A runway's axes, worked out once. A {@link Runway}'s own take a {@link StrictMath} sine at every
 * call, which allocates.
 */
public record Centreline(Runway runway, double east, double south) {
  public static Centreline of(Runway runway) {
    return new Centreline(runway, runway.directionX(), runway.directionZ());
  }

  /** The metres by which a point is past the threshold. */
  public double along(Vector3dc point) {
    return (point.x() - runway.x()) * east + (point.z() - runway.z()) * south;
  }

  /** The metres by which a point is to the right. */
  public double across(Vector3dc point) {
    return (point.z() - runway.z()) * east - (point.x() - runway.x()) * south;
  }

  /** The radians between it and a way over the ground. */
  public double askew(Vector3fc velocity) {
    return Math.abs(Trig.wrap(Trig.atan2(velocity.x(), -velocity.z()) - runway.heading()));
  }

  /** Finds its point so many metres before the aiming point. */
  public Vector3d before(double metres, Vector3d dest) {
    double along = runway.aimingPoint() - metres;
    return dest.set(
        runway.x() + along * east, runway.elevationAt(along), runway.z() + along * south);
  }
}

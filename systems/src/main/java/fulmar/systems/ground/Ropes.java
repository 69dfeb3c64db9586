package fulmar.systems.ground;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Stand;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.DoubleField;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import fulmar.systems.flight.internal.Trig;
import org.joml.Vector2d;

/** Makes a seaplane fast, holds it and casts it off, as {@link Mooring} describes. */
final class Ropes {
  /** The throttle from which it casts off. */
  private static final double CASTING_OFF = 0.08;

  // Metres a second below which a line can be thrown, and the anchor holds.
  private static final double DOCKING_SPEED = 2;
  private static final double ANCHORING_SPEED = 0.8;

  /** A line reaches this share of a stand's span. */
  private static final double THROW = 0.7;

  // The haul: its speed for each metre or radian still to go, its most in metres and radians a
  // second, how quickly it comes to that speed each second, and its most metres a second squared.
  private static final double HAUL = 3;
  private static final double FASTEST_HAUL = 0.7;
  private static final double FASTEST_SWING = 0.15;
  private static final double TAUTNESS = 14;
  private static final double STRONGEST_PULL = 4;

  private final Stand[] stands;
  private final IntField.Writer state;
  private final DoubleField.Writer x;
  private final DoubleField.Writer z;
  private final FloatField.Writer heading;

  Ropes(Access access) {
    stands =
        access.resource(Landscape.class).airports().values().stream()
            .filter(airport -> airport.kind() == Airport.Kind.DOCK)
            .flatMap(airport -> airport.stands().stream())
            .toArray(Stand[]::new);
    state = access.writes(Mooring.STATE);
    x = access.writes(Mooring.X);
    z = access.writes(Mooring.Z);
    heading = access.writes(Mooring.HEADING);
  }

  /** Adds the lines' forces to the body, and returns whether it is at a dock. */
  boolean tend(
      int row, FlightModel model, RigidBody body, boolean afloat, double throttle, double brakes) {
    if (!afloat || throttle > CASTING_OFF || (state.get(row) == Mooring.ANCHORED && brakes < 0.5)) {
      state.set(row, Mooring.FREE);
    } else if (state.get(row) == Mooring.FREE) {
      makeFast(row, model, body, brakes);
    }
    if (state.get(row) == Mooring.FREE) {
      return false;
    }
    body.force.x += model.mass() * pull(x.get(row) - body.position.x, body.velocity.x);
    body.force.z += model.mass() * pull(z.get(row) - body.position.z, body.velocity.z);
    if (state.get(row) == Mooring.ANCHORED) {
      return false;
    }
    double swing = Ramp.limit(HAUL * Trig.wrap(heading.get(row) - body.heading()), FASTEST_SWING);
    body.torque.y -= model.inertia().y() * TAUTNESS * (swing + body.spin.y);
    return true;
  }

  private void makeFast(int row, FlightModel model, RigidBody body, double brakes) {
    double speed = Vector2d.length(body.velocity.x, body.velocity.z);
    for (int i = 0; i < stands.length && speed < DOCKING_SPEED; i++) {
      Stand stand = stands[i];
      double reach = THROW * stand.span();
      if (model.spec().span() <= stand.span()
          && Vector2d.distanceSquared(stand.x(), stand.z(), body.position.x, body.position.z)
              < reach * reach) {
        hold(row, Mooring.DOCKED, stand.x(), stand.z());
        heading.set(row, (float) stand.heading());
        return;
      }
    }
    if (brakes >= 0.5 && speed < ANCHORING_SPEED) {
      hold(row, Mooring.ANCHORED, body.position.x, body.position.z);
    }
  }

  private void hold(int row, int how, double atX, double atZ) {
    state.set(row, how);
    x.set(row, atX);
    z.set(row, atZ);
  }

  private static double pull(double toGo, double speed) {
    return Ramp.limit(TAUTNESS * (Ramp.limit(HAUL * toGo, FASTEST_HAUL) - speed), STRONGEST_PULL);
  }
}

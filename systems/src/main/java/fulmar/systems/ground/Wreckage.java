package fulmar.systems.ground;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Editor;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Crash;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.RigidBody;
import org.joml.Vector3d;

/** Makes wrecks, drops those of a collision in the air, and carries those that lie on a ship. */
final class Wreckage {
  /** Metres a second at which a wreck falls, at the most. */
  private static final double FASTEST_FALL = 60;

  private Wreckage() {}

  /** Stops an aircraft where it strikes, a number of seconds into this tick. */
  static void make(Editor commands, long aircraft, Crash crash, RigidBody body, double seconds) {
    commands.add(aircraft, Aircraft.CRASHED);
    commands.set(aircraft, Aircraft.CRASH, crash.code());
    commands.set(aircraft, Pose.POSITION, body.position.fma(seconds, body.velocity));
    commands.set(aircraft, Motion.VELOCITY, 0, 0, 0);
    commands.set(aircraft, Motion.SPIN, 0, 0, 0);
    commands.set(aircraft, Aircraft.POWER, 0);
    commands.set(aircraft, Instruments.AIRSPEED, 0);
    commands.set(aircraft, Instruments.CLIMB, 0);
    commands.set(aircraft, Instruments.STALL_WARNING, 0);
    long event = commands.send(GroundEvents.CRASH);
    commands.set(event, GroundEvents.CRASH_AIRCRAFT, aircraft);
    commands.set(event, GroundEvents.CRASH_REASON, crash.code());
    commands.set(event, GroundEvents.CRASH_SPEED, (float) body.velocity.length());
  }

  static Body carry(Access access) {
    var reason = access.reads(Aircraft.CRASH);
    var type = access.reads(Aircraft.TYPE);
    var motion = access.writes(Motion.VELOCITY);
    var undersides = access.resource(Undersides.class);
    var floors = access.resource(Floors.class);
    var position = access.writes(Pose.POSITION);
    var at = new Vector3d();
    var velocity = new Vector3d();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        position.get(i, at);
        floors.velocity(at.x, at.y, at.z, velocity);
        if (reason.get(i) == Crash.AIRCRAFT.code()) {
          double floor = Math.max(0, floors.height(at.x, at.y, at.z));
          double drop = at.y - floor - undersides.get(type.get(i)).model.parkedHeight();
          double falling = Math.min(Atmosphere.GRAVITY * rows.dt() - motion.y(i), FASTEST_FALL);
          velocity.y = -Ramp.clamp(drop / rows.dt(), 0, falling);
          motion.set(i, 0, (float) velocity.y, 0);
        }
        position.set(i, at.fma(rows.dt(), velocity));
      }
    };
  }
}

package fulmar.systems.map;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Query;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Units;
import fulmar.systems.walker.Walker;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Where the player is, and in what, as the map reads it in each frame. */
final class Whereabouts {
  boolean present;
  boolean onFoot;
  boolean onMission;

  /** The type of the aircraft that the player flies or last left, or -1. */
  int type = -1;

  double mass;
  double x;
  double z;

  /** Radians clockwise from north: of the nose, and of the way over the ground. */
  float heading;

  float track;
  float speed;

  private final Query player;
  private final Body read;

  Whereabouts(Access access) {
    player = access.query();
    player.with(Player.PLAYER);
    var position = player.reads(Pose.POSITION);
    var orientation = player.reads(Pose.ORIENTATION);
    var velocity = player.reads(Motion.VELOCITY);
    var left = access.lookup(Walker.AIRCRAFT);
    var types = access.lookup(Aircraft.TYPE);
    var masses = access.lookup(Aircraft.MASS);
    Run run = access.resource(Run.class);
    var attitude = new Quaternionf();
    var aft = new Vector3f();
    read =
        rows -> {
          present = true;
          onFoot = left.has(rows.entity(0));
          long aircraft = onFoot ? left.get(rows.entity(0)) : rows.entity(0);
          type = types.has(aircraft) ? types.get(aircraft) : -1;
          mass = type < 0 ? 0 : masses.get(aircraft);
          onMission = run.status() != Run.Status.NONE;
          x = position.x(0);
          z = position.z(0);
          orientation.get(0, attitude).transformPositiveZ(aft);
          heading = (float) Trig.atan2(-aft.x, aft.z);
          track = (float) Trig.atan2(velocity.x(0), -velocity.z(0));
          speed = Vector2f.length(velocity.x(0), velocity.z(0));
        };
  }

  void update() {
    present = false;
    type = -1;
    player.forEach(read);
  }

  double distance(double east, double south) {
    return Vector2d.distance(x, z, east, south);
  }

  /** Radians clockwise from north. */
  double bearing(double east, double south) {
    return Trig.atan2(east - x, z - south);
  }

  /** Adds the distance to a place and its bearing, from 1 to 360, to the canvas's next text. */
  Canvas way(Canvas canvas, Units units, double east, double south) {
    long degrees = Math.round(Math.toDegrees(bearing(east, south)));
    return units.distance(canvas, distance(east, south)).arg(Math.floorMod(degrees - 1, 360) + 1);
  }
}

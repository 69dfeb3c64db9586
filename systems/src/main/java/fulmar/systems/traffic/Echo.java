package fulmar.systems.traffic;

import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Presence;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;

/** Reads a query's aircraft into blips. */
final class Echo {
  private final Timetable timetable;
  private final IntField.Reader type;
  private final Vec3dField.Reader position;
  private final Vec3Field.Reader velocity;
  private final FloatField.Reader heading;
  private final IntField.Reader onGround;
  private final Presence chocked;
  private final Presence crashed;
  private final Presence player;

  Echo(Query query, Timetable timetable) {
    this.timetable = timetable;
    type = query.reads(Aircraft.TYPE);
    position = query.reads(Pose.POSITION);
    velocity = query.reads(Motion.VELOCITY);
    heading = query.reads(Instruments.HEADING);
    onGround = query.reads(Instruments.ON_GROUND);
    chocked = query.optional(Aircraft.CHOCKED);
    crashed = query.optional(Aircraft.CRASHED);
    player = query.optional(Player.PLAYER);
  }

  void read(Rows rows, int i, Blip blip) {
    blip.entity = rows.entity(i);
    blip.x = position.x(i);
    blip.y = position.y(i);
    blip.z = position.z(i);
    blip.velocityX = velocity.x(i);
    blip.velocityZ = velocity.z(i);
    blip.heading = heading.get(i);
    blip.span = timetable.kind(type.get(i)).span();
    blip.crashed = crashed.has(i);
    blip.onGround = onGround.get(i) != 0 || blip.crashed;
    blip.chocked = chocked.has(i);
    blip.player = player.has(i);
  }
}

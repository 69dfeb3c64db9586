package fulmar.systems.traffic;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Stand;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.Component;
import fulmar.ecs.Editor;
import fulmar.ecs.IntField;
import fulmar.ecs.Query;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.flight.internal.Trig;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Aircraft at rest on their stands. On wheels they are chocked; afloat they ride at a mooring. */
final class Parking {
  /** An aircraft that belongs on a stand, until someone takes it. */
  static final Component BERTH = Component.named("fulmar:berth");

  static final IntField AIRPORT = BERTH.intField("airport", 0);
  private static final IntField STAND = BERTH.intField("stand", 0);

  /** One whose stand is on a ship. */
  private static final Component LASHED = Component.named("fulmar:lashed");

  private Parking() {}

  /** Spawns an aircraft on a stand, cold and dark. */
  static long spawn(Editor editor, Fleet fleet, Kind kind, Field field, int stand) {
    long aircraft = fleet.spawn(editor, kind.id(), Start.atStand(field.stand(stand)));
    shutDown(editor, aircraft, kind, field);
    return aircraft;
  }

  /** Spawns one that stays there. */
  static void settle(Editor editor, Fleet fleet, Kind kind, Field field, int stand) {
    long aircraft = spawn(editor, fleet, kind, field, stand);
    editor.add(aircraft, BERTH);
    editor.set(aircraft, AIRPORT, field.index);
    editor.set(aircraft, STAND, stand);
    if (field.airport.kind() == Airport.Kind.CARRIER) {
      editor.add(aircraft, LASHED);
    }
  }

  /** Also fills its tanks and clears its ice. */
  static void shutDown(Editor editor, long aircraft, Kind kind, Field field) {
    editor.set(aircraft, Controls.ENGINES, 0);
    editor.set(aircraft, Controls.LIGHTS, 0);
    editor.set(aircraft, Controls.BRAKES, 1);
    editor.set(aircraft, Controls.THROTTLE, 0);
    editor.set(aircraft, Aircraft.RUNNING, 0);
    editor.set(aircraft, Aircraft.POWER, 0);
    editor.set(aircraft, Aircraft.ICE, 0);
    editor.set(aircraft, Aircraft.FUEL, (float) kind.model().fuel());
    if (!field.isDock()) {
      editor.add(aircraft, Aircraft.CHOCKED);
    }
  }

  /** The system that takes the chocks away from an aircraft that is wanted. */
  static Body wake(Access access) {
    access.with(Aircraft.CHOCKED);
    var player = access.optional(Player.PLAYER);
    var guided = access.optional(Autopilot.ENGAGED);
    var doors = access.reads(Controls.DOORS);
    var engines = access.reads(Controls.ENGINES);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if ((doors.get(i) | engines.get(i)) != 0 || player.has(i) || guided.has(i)) {
          commands.remove(rows.entity(i), Aircraft.CHOCKED);
          commands.remove(rows.entity(i), LASHED);
          commands.remove(rows.entity(i), BERTH);
        }
      }
    };
  }

  /** The system that keeps an aircraft on its stand as the ship moves. */
  static Body carry(Access access) {
    access.with(LASHED);
    access.without(Aircraft.CRASHED);
    var timetable = access.resource(Timetable.class);
    var airports = access.resource(Airports.class);
    var type = access.reads(Aircraft.TYPE);
    var airport = access.reads(AIRPORT);
    var index = access.reads(STAND);
    var position = access.writes(Pose.POSITION);
    var orientation = access.writes(Pose.ORIENTATION);
    var velocity = access.writes(Motion.VELOCITY);
    var at = new Vector3d();
    var attitude = new Quaternionf();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        Placement ship = airports.placement(airport.get(i));
        Stand stand = timetable.field(airport.get(i)).stand(index.get(i));
        position.set(i, ship.toWorld(at.set(stand.x(), position.y(i), stand.z())));
        ship.velocityAt(at.x, at.z, at);
        velocity.set(i, (float) at.x, 0, (float) at.z);
        double yaw = -(stand.heading() + ship.turn()) / 2;
        double pitch = timetable.kind(type.get(i)).model().parkedPitch() / 2;
        attitude.set(0, (float) Trig.sin(yaw), 0, (float) Trig.cos(yaw));
        attitude.mul((float) Trig.sin(pitch), 0, 0, (float) Trig.cos(pitch));
        orientation.set(i, attitude.normalize());
      }
    };
  }

  /** Returns a query's body that renews what was wrecked on its stand, once the player has gone. */
  static Body clearWrecks(
      Query wrecks, Commands commands, Fleet fleet, Timetable timetable, Radar radar) {
    wrecks.with(Aircraft.CRASHED);
    wrecks.without(Player.PLAYER);
    var type = wrecks.reads(Aircraft.TYPE);
    var position = wrecks.reads(Pose.POSITION);
    var airport = wrecks.reads(AIRPORT);
    var stand = wrecks.reads(STAND);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        if (radar.isUnseen(position.x(i), position.z(i))) {
          commands.despawn(rows.entity(i));
          settle(
              commands,
              fleet,
              timetable.kind(type.get(i)),
              timetable.field(airport.get(i)),
              stand.get(i));
        }
      }
    };
  }
}

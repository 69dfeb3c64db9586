package fulmar.systems.ground;

import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Floors;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** The system that writes the {@link Logbook}. */
final class Logging implements Body {
  /** Metres below which leaving the ground is a bounce. */
  private static final float FLYING_HEIGHT = 4;

  /** Seconds off the ground that count as a bounce. */
  private static final float BOUNCE = 0.3f;

  // Metres a second at which it has stopped. On the water it never quite does.
  private static final double STOPPED_SPEED = 0.3;
  private static final double DRIFTING_SPEED = 1.2;

  /** Metres a second below which running on to a beach or into the shallows mars no landing. */
  private static final double WALKING_PACE = 4;

  private final Floors floors;
  private final Thresholds thresholds;
  private final Commands commands;
  private final Vec3dField.Reader position;
  private final Vec3Field.Reader velocity;
  private final FloatField.Reader height;
  private final FloatField.Reader heading;
  private final IntField.Reader onGround;
  private final IntField.Reader onWater;
  private final FloatField.Reader lastSink;
  private final IntField.Reader bearing;
  private final IntField.Writer landedAt;
  private final IntField.Writer touchedAt;
  private final FloatField.Writer sink;
  private final FloatField.Writer centreline;
  private final FloatField.Writer point;
  private final IntField.Writer bounces;
  private final IntField.Writer arrival;
  private final IntField.Writer wire;
  private final FloatField.Writer maxHeight;
  private final FloatField.Writer clear;
  private final IntField.Writer ticks;
  private final IntField.Writer stage;
  private final Vector3d floor = new Vector3d();

  Logging(Access access) {
    access.without(Aircraft.CRASHED);
    access.without(Aircraft.CHOCKED);
    floors = access.resource(Floors.class);
    thresholds = new Thresholds(access.resource(Landscape.class).airports().values(), floors);
    commands = access.commands();
    position = access.reads(Pose.POSITION);
    velocity = access.reads(Motion.VELOCITY);
    height = access.reads(Instruments.HEIGHT);
    heading = access.reads(Instruments.HEADING);
    onGround = access.reads(Instruments.ON_GROUND);
    onWater = access.reads(Instruments.ON_WATER);
    lastSink = access.reads(Wheels.SINK);
    bearing = access.reads(Wheels.ARRIVAL);
    landedAt = access.writes(Logbook.LANDED_AT);
    touchedAt = access.writes(Logbook.TOUCHED_AT);
    sink = access.writes(Logbook.TOUCHDOWN_SINK);
    centreline = access.writes(Logbook.CENTRELINE);
    point = access.writes(Logbook.TOUCHDOWN_POINT);
    bounces = access.writes(Logbook.BOUNCES);
    arrival = access.writes(Logbook.ARRIVAL);
    wire = access.writes(Logbook.WIRE);
    maxHeight = access.writes(Logbook.MAX_HEIGHT);
    clear = access.writes(Logbook.CLEAR);
    ticks = access.writes(Logbook.TICKS);
    stage = access.writes(Logbook.STAGE);
  }

  /** The system that notes each wire that is caught. */
  static Body wires(Access access) {
    access.events(GroundEvents.TRAP);
    var aircraft = access.reads(GroundEvents.TRAP_AIRCRAFT);
    var wire = access.reads(GroundEvents.TRAP_WIRE);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        commands.set(aircraft.get(i), Logbook.WIRE, wire.get(i));
      }
    };
  }

  @Override
  public void run(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      ticks.set(i, ticks.get(i) + (stage.get(i) == Logbook.STOPPED ? 0 : 1));
      maxHeight.set(i, Math.max(maxHeight.get(i), height.get(i)));
      if (onGround.get(i) == 0 && height.get(i) > FLYING_HEIGHT) {
        stage.set(i, Logbook.ALOFT);
        landedAt.set(i, -1);
      } else if (onGround.get(i) != 0 && stage.get(i) == Logbook.ALOFT) {
        touch(i);
      } else if (stage.get(i) == Logbook.ROLLING) {
        roll(rows, i);
      }
    }
  }

  private void touch(int i) {
    stage.set(i, Logbook.ROLLING);
    sink.set(i, lastSink.get(i));
    arrival.set(i, bearing.get(i));
    bounces.set(i, 0);
    wire.set(i, 0);
    clear.set(i, 0);
    touchedAt.set(i, locate(i));
    centreline.set(i, (float) thresholds.across);
    point.set(i, (float) thresholds.along);
  }

  private void roll(Rows rows, int i) {
    if (onGround.get(i) == 0) {
      clear.set(i, clear.get(i) + rows.dt());
      return;
    }
    bounces.set(i, bounces.get(i) + (clear.get(i) > BOUNCE ? 1 : 0));
    clear.set(i, 0);
    sink.set(i, Math.max(sink.get(i), lastSink.get(i)));
    floors.velocity(position.x(i), position.y(i), position.z(i), floor);
    double speed = Vector2d.length(velocity.x(i) - floor.x, velocity.z(i) - floor.z);
    if (speed > WALKING_PACE || bearing.get(i) == Arrival.DITCHED.code()) {
      arrival.set(i, Math.max(arrival.get(i), bearing.get(i)));
    }
    if (speed < (onWater.get(i) != 0 ? DRIFTING_SPEED : STOPPED_SPEED)) {
      stage.set(i, Logbook.STOPPED);
      landedAt.set(i, arrival.get(i) == Arrival.DITCHED.code() ? -1 : locate(i));
      commands.set(
          commands.send(GroundEvents.LANDED), GroundEvents.LANDED_AIRCRAFT, rows.entity(i));
    }
  }

  private int locate(int i) {
    return thresholds.find(position.x(i), position.z(i), heading.get(i), onWater.get(i) != 0);
  }
}

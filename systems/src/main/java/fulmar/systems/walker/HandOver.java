package fulmar.systems.walker;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Commands;
import fulmar.ecs.Entity;
import fulmar.ecs.FloatField;
import fulmar.ecs.Membership;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3Field;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.present.Input;
import fulmar.systems.present.Visible;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The system that starts the pilot out of an aircraft or into one, when the player asks. */
final class HandOver implements Body {
  /** Radians to the right of the nose, which puts the camera out on the door's side. */
  private static final float FIRST_VIEW = 0.75f;

  /** Longer than any climb takes. */
  private static final float CLIMB_OVER_SECONDS = 60;

  private final int look;
  private final Input input;
  private final Commands commands;
  private final Stopped stopped;
  private final Doorstep way;
  private final FloatField.Lookup heading;
  private final Query walkers;
  private final Body boardOrReturn;
  private final Query alighting;
  private final Body alight;
  private final Vector3d feet = new Vector3d();
  private double seconds;

  HandOver(Access access, int look) {
    this.look = look;
    input = access.resource(Input.class);
    commands = access.commands();
    stopped = new Stopped(access);
    way = new Doorstep(access);
    heading = access.lookup(Instruments.HEADING);
    Membership exists = access.lookup(Aircraft.AIRCRAFT);
    walkers = access.query();
    walkers.without(Walker.CLIMBING);
    var position = walkers.reads(Pose.POSITION);
    var last = walkers.reads(Walker.AIRCRAFT);
    boardOrReturn =
        rows -> {
          if (!input.pressed(FlyingActions.RESTART)) {
            board(rows.entity(0), position.get(0, feet));
          } else if (exists.has(last.get(0))) {
            Climb.seat(commands, rows.entity(0), last.get(0));
          }
        };
    alighting = access.query();
    alighting.with(Walker.ALIGHTING);
    alighting.with(Player.PLAYER);
    alight =
        rows -> {
          commands.remove(rows.entity(0), Walker.ALIGHTING);
          commands.set(leave(rows.entity(0)), Walker.SECONDS, CLIMB_OVER_SECONDS);
        };
  }

  @Override
  public void run(Rows rows) {
    seconds = rows.tick() * (double) rows.dt();
    if (alighting.count() > 0) {
      alighting.forEach(alight);
      return;
    }
    if (!input.pressed(WalkingActions.BOARD) && !input.pressed(FlyingActions.RESTART)) {
      return;
    }
    walkers.forEach(boardOrReturn);
    long aircraft = input.pressed(FlyingActions.RESTART) ? Entity.NONE : stopped.flown();
    if (aircraft != Entity.NONE) {
      leave(aircraft);
    }
  }

  private long leave(long aircraft) {
    commands.add(aircraft, Walker.LEFT_BEHIND);
    Autopilot.disengage(commands, aircraft);
    commands.remove(aircraft, Player.PLAYER);
    commands.set(aircraft, Controls.PITCH, 0);
    commands.set(aircraft, Controls.ROLL, 0);
    commands.set(aircraft, Controls.YAW, 0);
    commands.set(aircraft, Controls.THROTTLE, 0);
    commands.set(aircraft, Controls.BRAKES, 1);
    commands.set(aircraft, Controls.ENGINES, 0);

    way.findOut(aircraft, seconds);
    long walker = commands.spawn(Walker.PREFAB);
    commands.set(walker, Visible.MODEL, look);
    commands.set(walker, Pose.POSITION, way.centre.add(way.sill, feet));
    commands.set(walker, Walker.VIEW, heading.get(aircraft) + FIRST_VIEW);
    commands.set(walker, Walker.FACING, heading.get(aircraft));
    climb(walker, aircraft, false);
    return walker;
  }

  private void board(long walker, Vector3d place) {
    long aircraft = stopped.near(place);
    if (aircraft != Entity.NONE) {
      way.findFrom(place, aircraft, seconds);
      climb(walker, aircraft, true);
      set(walker, Walker.START, place.sub(way.centre));
    }
  }

  private void climb(long walker, long aircraft, boolean inwards) {
    commands.set(aircraft, Controls.DOORS, 1);
    commands.set(walker, Walker.AIRCRAFT, aircraft);
    commands.add(walker, Walker.CLIMBING);
    commands.set(walker, Walker.INWARDS, inwards ? 1 : 0);
    set(walker, Walker.FOOT, way.foot);
    set(walker, Walker.SILL, way.sill);
  }

  private void set(long walker, Vec3Field field, Vector3dc place) {
    commands.set(walker, field, (float) place.x(), (float) place.y(), (float) place.z());
  }
}

package fulmar.systems.walker;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.Query;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.walker.internal.Keyring;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the aircraft whose doors can be used: whole, and at rest on what they stand on. */
final class Stopped {
  /** Metres beyond the wing tips from which the pilot can get in. */
  private static final double REACH = 9;

  /** Metres a second, which allows for a seaplane's drift. */
  private static final double AT_REST = 1.5;

  private final Query aircraft;
  private final Body visit;
  private final Vector3d feet = new Vector3d();
  private final Vector3d place = new Vector3d();
  private boolean seekingPlayers;
  private boolean seekingBarred;
  private double nearest;
  private long found;

  Stopped(Access access) {
    var models = access.resource(FlightModels.class);
    var floors = access.resource(Floors.class);
    var keys = access.resource(Keyring.class);
    aircraft = access.query();
    aircraft.without(Aircraft.CRASHED);
    var flown = aircraft.optional(Player.PLAYER);
    var guided = aircraft.optional(Autopilot.ENGAGED);
    var left = aircraft.optional(Walker.LEFT_BEHIND);
    var type = aircraft.reads(Aircraft.TYPE);
    var position = aircraft.reads(Pose.POSITION);
    var velocity = aircraft.reads(Motion.VELOCITY);
    var onGround = aircraft.reads(Instruments.ON_GROUND);
    visit =
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            // What the player came in is theirs to fly on, though it was only lent.
            boolean barred = !flown.has(i) && !left.has(i) && !keys.opens(type.get(i));
            if (onGround.get(i) == 0
                || barred != seekingBarred
                || flown.has(i) != seekingPlayers
                || (guided.has(i) && !seekingPlayers)) {
              continue;
            }
            double beyond =
                position.get(i, place).distance(feet) - models.get(type.get(i)).spec().span() / 2;
            floors.velocity(place.x, place.y, place.z, place);
            if (place.distance(velocity.x(i), 0, velocity.z(i)) < AT_REST
                && (seekingPlayers || beyond < nearest)) {
              nearest = beyond;
              found = rows.entity(i);
            }
          }
        };
  }

  /** Returns the player's own aircraft if it is stopped, or else {@link Entity#NONE}. */
  long flown() {
    return find(true, false);
  }

  /** Returns the nearest empty one within reach of a place, or {@link Entity#NONE}. */
  long near(Vector3dc pilot) {
    feet.set(pilot);
    return find(false, false);
  }

  /** Whether one that the pilot has no key to is within reach of a place. */
  boolean isBarredNear(Vector3dc pilot) {
    feet.set(pilot);
    return find(false, true) != Entity.NONE;
  }

  private long find(boolean players, boolean barred) {
    seekingBarred = barred;
    seekingPlayers = players;
    nearest = REACH;
    found = Entity.NONE;
    aircraft.forEach(visit);
    return found;
  }
}

package fulmar.systems.sound;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Entity;
import fulmar.ecs.EntityField;
import fulmar.ecs.IntField;
import fulmar.ecs.Membership;
import fulmar.ecs.Query;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.Vec3dField;
import fulmar.systems.body.Motion;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.present.Cue;
import fulmar.systems.present.Visible;
import fulmar.systems.walker.Walker;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The aircraft that the player flies, or has stepped out of. A work area, loaded in each frame. */
final class Own {
  final Vector3d position = new Vector3d();
  final Vector3f velocity = new Vector3f();
  long entity = Entity.NONE;

  /** Whether the player is in it. */
  boolean flown;

  /** Whether it is another, or has been put elsewhere: what differs has then not just happened. */
  boolean fresh;

  private final FlightModels models;
  private final Query players;
  private final Query restarts;
  private final Body noteRestart;
  private final EntityField.Lookup left;
  private final IntField.Lookup type;
  private final Membership crashed;
  private final Vec3dField.Lookup shown;
  private final Vec3Field.Lookup motion;

  Own(Access access) {
    models = access.resource(FlightModels.class);
    players = access.query();
    players.with(Player.PLAYER);
    restarts = access.query();
    restarts.events(Aircraft.RESTART);
    var restarted = restarts.reads(Aircraft.RESTARTED);
    noteRestart =
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            fresh |= restarted.get(i) == entity;
          }
        };
    left = access.lookup(Walker.AIRCRAFT);
    type = access.lookup(Aircraft.TYPE);
    crashed = access.lookup(Aircraft.CRASHED);
    shown = access.lookup(Visible.POSITION);
    motion = access.lookup(Motion.VELOCITY);
  }

  /** Returns whether there is one, and it is no wreck. */
  boolean find() {
    long player = players.first();
    long found = left.has(player) ? left.get(player) : player;
    found = type.has(found) && !crashed.has(found) ? found : Entity.NONE;
    flown = found == player;
    fresh = found != entity;
    entity = found;
    restarts.forEach(noteRestart);
    if (entity == Entity.NONE) {
      return false;
    }
    shown.get(entity, position);
    motion.get(entity, velocity);
    return true;
  }

  FlightModel model() {
    return models.get(type.get(entity));
  }

  /** Puts a sound on it. */
  Cue carries(Cue cue) {
    return cue.at(position).moving(velocity).reach(size(model()));
  }

  /** How much further than a light aircraft's its sounds carry, as its cameras are further off. */
  static double size(FlightModel model) {
    double lightSpan = 11;
    return Math.max(1, model.spec().span() / lightSpan);
  }
}

package fulmar.systems.sound;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.Rows;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Session;
import fulmar.systems.sound.internal.Ear;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * The system that puts the ear at the camera. Its velocity is the median of the last three frames',
 * which a cut or a teleport, being one frame long, cannot move.
 */
final class Listening implements Body {
  // A camera rides with the player if it is within so many metres, and its velocity differs by
  // less than a share of the aircraft's speed and some metres a second.
  private static final double RIDING_METRES = 300;
  private static final double RIDING_SHARE = 0.4;
  private static final double RIDING_SPEED = 2;

  /** The share of a cockpit's hush that open doors take away. */
  private static final float DOORS = 0.7f;

  private final Ear ear;
  private final Camera camera;
  private final Session session;
  private final Screens screens;
  private final Own own;
  private final FloatField.Lookup doors;
  private final Vector3f[] measured = {new Vector3f(), new Vector3f(), new Vector3f()};
  private final Vector3d before = new Vector3d();
  private final Vector3f velocity = new Vector3f();
  private int latest;

  Listening(Access access) {
    ear = access.writesResource(Ear.class);
    camera = access.resource(Camera.class);
    session = access.resource(Session.class);
    screens = access.resource(Screens.class);
    own = new Own(access);
    doors = access.lookup(Aircraft.DOOR_POSITION);
  }

  @Override
  public void run(Rows rows) {
    if (rows.dt() > 0) {
      measure(rows.dt());
    }
    before.set(camera.position());
    boolean aboard = own.find() && own.position.distance(before) < RIDING_METRES;
    // A camera's sway on its boom must not bend the engine's note.
    double slack = RIDING_SHARE * own.velocity.length() + RIDING_SPEED;
    if (aboard && (own.fresh || velocity.distance(own.velocity) < slack)) {
      velocity.set(own.velocity);
      for (int i = 0; i < measured.length && own.fresh; i++) {
        measured[i].set(velocity);
      }
    }
    float enclosed = camera.indoors() ? 1 - (aboard ? DOORS * doors.get(own.entity) : 0) : 0;
    ear.place(camera.position(), camera.orientation(), velocity, enclosed);
    float real = session.frameSeconds();
    ear.attend(mind(rows.dt() == 0 && real > 0), real > 0 ? rows.dt() / real : 1);
  }

  private Ear.Mind mind(boolean still) {
    if (session.paused()) {
      return Ear.Mind.PAUSE;
    }
    if (still) {
      return Ear.Mind.STILL;
    }
    return screens.anyOpen() ? Ear.Mind.MENU : Ear.Mind.WORLD;
  }

  private void measure(float seconds) {
    latest = (latest + 1) % measured.length;
    measured[latest].set(before.sub(camera.position()).div(-seconds));
    for (int axis = 0; axis < 3; axis++) {
      float a = measured[0].get(axis);
      float b = measured[1].get(axis);
      float c = measured[2].get(axis);
      velocity.setComponent(axis, Math.max(Math.min(a, b), Math.min(Math.max(a, b), c)));
    }
  }
}

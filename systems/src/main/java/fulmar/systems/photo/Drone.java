package fulmar.systems.photo;

import fulmar.assets.structures.SolidGrid;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.camera.internal.Clearance;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Effects;
import fulmar.systems.present.Input;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Session;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The system that flies the photo camera, from wherever the camera was. */
final class Drone implements Body {
  /** Metres a second: at a touch, for framing, and after being held, for travel. */
  private static final double SLOWEST = 1.5;

  private static final double FASTEST = 150;

  /** The speed grows by this power of e in each second that it moves. */
  private static final double GATHERING = 1.3;

  /** Fields of view a second for a key, and for each point that the mouse is dragged. */
  private static final float TURN_RATE = 1.2f;

  private static final float DRAG = 0.003f;

  /** Degrees a second. */
  private static final float ROLL_RATE = 45;

  /** Metres that a notch of the wheel moves it along the line of sight. */
  private static final double NOTCH = 1.5;

  private static final float STEEPEST = (float) Math.toRadians(89.5);

  /** Metres that it keeps from things: enough for the near plane. */
  private static final double RADIUS = 0.35;

  private final Camera camera;
  private final Input input;
  private final Session session;
  private final Effects effects;
  private final Lens lens;
  private final Clearance clearance;
  private final Vector3d position = new Vector3d();
  private final Vector3d step = new Vector3d();
  private final Vector3d part = new Vector3d();
  private final Vector3f way = new Vector3f();
  private final Quaternionf orientation = new Quaternionf();
  private float heading;
  private float pitch;

  // The effects as it found them.
  private float greyscale;
  private float stops;

  private double speed = SLOWEST;

  Drone(Access access) {
    camera = access.writesResource(Camera.class);
    input = access.writesResource(Input.class);
    session = access.writesResource(Session.class);
    effects = access.writesResource(Effects.class);
    lens = access.writesResource(Lens.class);
    clearance = new Clearance(access);
  }

  @Override
  public void run(Rows rows) {
    boolean was = input.isActive(PhotoActions.FRAMING);
    boolean asked =
        was
            ? !input.pressedThisFrame(PhotoActions.LEAVE)
                && !input.pressedBehindMenu(PhotoActions.PHOTO)
            : input.pressedThisFrame(PhotoActions.PHOTO);
    boolean framing = asked && !session.paused();
    if (framing && !was) {
      greyscale = effects.greyscale();
      stops = effects.exposureStops();
    }
    if (framing && (!was || input.pressedThisFrame(PhotoActions.RESET))) {
      takeUp();
    }
    if (framing || was) {
      input.setActive(PhotoActions.FRAMING, framing);
      session.setFrozen(framing);
      effects.setGreyscale(framing && lens.greyscale ? 1 : greyscale);
      effects.setExposureStops(stops + (framing ? lens.stops : 0));
    }
    if (framing) {
      clearance.moveTo(rows.shownSeconds());
      turn(session.frameSeconds());
      move(session.frameSeconds());
      camera.place(position, orientation);
      camera.setVerticalFov((float) Math.toRadians(lens.fovDegrees));
    }
  }

  private void takeUp() {
    position.set(camera.position());
    lens.fovDegrees =
        Math.clamp((float) Math.toDegrees(camera.verticalFov()), Lens.NARROWEST, Lens.WIDEST);
    lens.stops = 0;
    lens.greyscale = false;
    camera.orientation().transform(way.set(0, 0, -1));
    heading = (float) Math.atan2(way.x, -way.z);
    pitch = (float) Math.atan2(way.y, Vector2f.length(way.x, way.z));
    camera.orientation().transform(way.set(0, 1, 0));
    orientation.rotationYXZ(-heading, pitch, 0).transformInverse(way);
    lens.rollDegrees = (float) Math.toDegrees(Math.atan2(way.x, way.y));
  }

  private void turn(float seconds) {
    Pointer mouse = input.pointer();
    float across = input.value(PhotoActions.TURN);
    float up = input.value(PhotoActions.TILT);
    float fov = (float) Math.toRadians(lens.fovDegrees);
    heading += fov * (TURN_RATE * across * seconds + DRAG * mouse.right());
    pitch += fov * (TURN_RATE * up * seconds + DRAG * mouse.up());
    pitch = Math.clamp(pitch, -STEEPEST, STEEPEST);
    float roll = lens.rollDegrees + ROLL_RATE * input.value(PhotoActions.ROLL) * seconds;
    lens.rollDegrees = Math.abs(roll) > 180 ? roll - Math.copySign(360, roll) : roll;
    orientation.rotationYXZ(-heading, pitch, (float) -Math.toRadians(roll));
  }

  private void move(float seconds) {
    way.set(input.value(PhotoActions.ASIDE), 0, -input.value(PhotoActions.AHEAD));
    step.set(orientation.transform(way)).add(0, input.value(PhotoActions.RISE), 0);
    double gathered = Math.min(FASTEST, speed * Math.exp(GATHERING * step.length() * seconds));
    speed = step.lengthSquared() == 0 ? SLOWEST : gathered;
    step.mul(speed * seconds);
    step.fma(NOTCH * input.pointer().wheel(), orientation.transform(way.set(0, 0, -1)));
    if (step.lengthSquared() == 0) {
      return;
    }
    // One axis at a time, so that it slides along walls and over the ground.
    for (int axis = 0; axis < 3; axis++) {
      part.zero().setComponent(axis, step.get(axis));
      double floor = clearance.surface(position.x + part.x, position.z + part.z) + RADIUS;
      part.y = Math.max(part.y, floor - position.y);
      // Another camera may have left it closer to a wall than it would go by itself.
      double radius = clearance.touches(position, RADIUS) ? RADIUS / 8 : RADIUS;
      if (clearance.sweep(position, part, radius) == SolidGrid.MISS) {
        position.add(part);
      }
    }
  }
}

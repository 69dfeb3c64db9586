package fulmar.systems.camera;

import fulmar.assets.structures.SolidGrid;
import fulmar.assets.terrain.Terrain;
import fulmar.systems.present.Camera;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * The arm that holds a camera behind a moving body. It lags in turns, and leans a little with them.
 */
final class Boom {
  /** How quickly the arm swings round to the body's direction, per second. */
  private static final float STIFFNESS = 4.5f;

  /**
   * Over the top of a loop the camera must roll upright: no faster than this, in radians a second.
   */
  private static final float FASTEST_SWING = 3;

  /** The share of the body's bank that the camera takes in level flight. */
  private static final float LEAN = 0.22f;

  private static final float RISE_PER_LENGTH = 0.23f;

  /** The camera looks down by less than it is raised, which puts the body low in the picture. */
  private static final float TILT = (float) Math.toRadians(-5);

  private static final double GROUND_CLEARANCE = 1.2;

  /** Metres that the camera keeps from a wall. What is much thinner than this is looked past. */
  private static final double WALL_CLEARANCE = 0.5;

  /** How quickly the arm grows back once a wall is passed, per second. */
  private static final float RECOVERY = 2.5f;

  /** The share of its length that the arm keeps whatever happens, which is still in the cabin. */
  private static final double SHORTEST = 0.05;

  private static final float REST_FOV = (float) Math.toRadians(48);
  private static final float FAST_FOV = (float) Math.toRadians(58);
  private static final float FAST_SPEED = 90;
  private static final float ZOOM_STIFFNESS = 1.2f;

  /**
   * Nothing flies this fast, in metres a second, so a body that seems to was put somewhere else.
   */
  private static final double TELEPORT_SPEED = 1000;

  /** A wreck is watched from this many lengths of the arm, to show its fire and smoke whole. */
  private static final float WRECK_LENGTHS = 3.6f;

  private static final float WRECK_PITCH = (float) Math.toRadians(-4);

  /** How quickly the camera draws back from a wreck, per second. */
  private static final float RETREAT = 1.4f;

  private final Terrain terrain;
  private final SolidGrid solids;
  private final Vector3d reach = new Vector3d();
  private final Vector3d feeler = new Vector3d();
  private final Quaternionf arm = new Quaternionf();
  private final Quaternionf wanted = new Quaternionf();
  private final Quaternionf gaze = new Quaternionf();
  private final Quaternionf swing = new Quaternionf();
  private final Vector3f raised = new Vector3f();
  private final Vector3f forward = new Vector3f();
  private final Vector3f up = new Vector3f();
  private final Vector3f offset = new Vector3f();
  private final Vector3d last = new Vector3d(Double.POSITIVE_INFINITY);
  private final Vector3d eye = new Vector3d();
  private float fov = REST_FOV;

  private double extension = 1;
  private float retreat = 1;

  Boom(Terrain terrain, SolidGrid solids) {
    this.terrain = terrain;
    this.solids = solids;
  }

  /**
   * Puts the camera {@code length} metres behind a body, {@code dt} seconds after the last call.
   *
   * @param seconds the simulated time, which says where props' moving parts are
   */
  void follow(
      Vector3dc position,
      Quaternionfc orientation,
      float length,
      double seconds,
      float dt,
      Camera camera) {
    retreat = 1;
    aim(orientation);
    place(position, length, seconds, dt, camera);
  }

  /** As {@link #follow}, for a wreck: the camera levels and draws back, however the wreck lies. */
  void watch(Vector3dc position, float length, double seconds, float dt, Camera camera) {
    retreat += (WRECK_LENGTHS - retreat) * approach(RETREAT, dt);
    // The arm's right hand keeps the heading even in a vertical dive.
    wanted.transform(forward.set(1, 0, 0));
    wanted.rotationY((float) Math.atan2(-forward.z, forward.x)).rotateX(WRECK_PITCH);
    place(position, retreat * length, seconds, dt, camera);
  }

  private void place(Vector3dc position, float length, double seconds, float dt, Camera camera) {
    double moved = last.distance(position);
    last.set(position);
    if (moved > TELEPORT_SPEED * dt + length) {
      arm.set(wanted);
      extension = 1;
      fov = REST_FOV;
    } else if (dt > 0) {
      float apart = 2 * (float) Math.acos(Math.min(1, Math.abs(arm.dot(wanted))));
      arm.slerp(wanted, Math.min(approach(STIFFNESS, dt), FASTEST_SWING * dt / apart)).normalize();
      float haste = (float) Math.min(1, moved / dt / FAST_SPEED);
      fov += (REST_FOV + (FAST_FOV - REST_FOV) * haste - fov) * approach(ZOOM_STIFFNESS, dt);
    }
    arm.transform(offset.set(0, RISE_PER_LENGTH * length, length));
    arm.rotateX(TILT, gaze);
    eye.set(position).add(offset);
    double floor = Math.max(0, terrain.height(eye.x, eye.z)) + GROUND_CLEARANCE;
    if (eye.y < floor) {
      // The gaze turns as the ground raises the camera, so the body keeps its place in view.
      eye.y = floor;
      raised.set(offset.x, (float) (floor - position.y()), offset.z);
      gaze.premul(swing.rotationTo(offset, raised));
    }
    eye.sub(position, reach);
    extension += (1 - extension) * approach(RECOVERY, dt);
    extension = Math.max(SHORTEST, Math.min(extension, room(position, seconds)));
    eye.set(position).fma(extension, reach);
    eye.y =
        Math.max(eye.y, Math.min(position.y(), terrain.height(eye.x, eye.z) + GROUND_CLEARANCE));
    camera.place(eye, gaze);
    camera.setVerticalFov(fov);
  }

  /**
   * Returns the share of {@link #reach} that is free. Two spheres that touch on the arm feel their
   * way along it: a wall across the arm stops both, but a wire or a post seldom does.
   */
  private double room(Vector3dc position, double seconds) {
    arm.transform(raised.set(1, 1, 0)).normalize((float) WALL_CLEARANCE);
    return Math.max(
        solids.sweep(feeler.set(position).add(raised), reach, WALL_CLEARANCE, seconds),
        solids.sweep(feeler.set(position).sub(raised), reach, WALL_CLEARANCE, seconds));
  }

  private void aim(Quaternionfc orientation) {
    orientation.transform(forward.set(0, 0, -1));
    orientation.transform(up.set(0, 1, 0));
    // Near the vertical the world's up says nothing, so the body's takes over.
    float own = LEAN + (1 - LEAN) * forward.y * forward.y;
    up.mul(own).add(0, 1 - own, 0);
    if (forward.cross(up, offset).lengthSquared() > 1e-6f) {
      wanted.identity().lookAlong(forward, up).conjugate().normalize();
    }
  }

  private static float approach(float stiffness, float dt) {
    return 1 - (float) Math.exp(-stiffness * dt);
  }
}

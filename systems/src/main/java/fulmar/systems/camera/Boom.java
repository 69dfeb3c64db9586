package fulmar.systems.camera;

import fulmar.systems.camera.internal.Clearance;
import fulmar.systems.present.Camera;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * The arm that holds the chase and orbit cameras. In a chase it lags in turns, and leans a little
 * with them.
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

  /** An orbit starts this far round from the tail, and keeps the body in the middle. */
  private static final float ORBIT_START = (float) Math.toRadians(135);

  private static final float ORBIT_TILT = (float) -Math.atan(RISE_PER_LENGTH);

  /** The arm stops short of the vertical, where a level horizon would spin. */
  private static final float STEEPEST = (float) Math.toRadians(72);

  private static final double GROUND_CLEARANCE = 1.2;

  /** Metres that the camera keeps from a wall. What is much thinner than this is looked past. */
  private static final double WALL_CLEARANCE = 0.5;

  /** Metres: the near plane's reach, which nothing at all may come within. */
  private static final double LENS = 0.25;

  /** How quickly the arm grows back once a wall is passed, per second. */
  private static final float RECOVERY = 2.5f;

  /** The share of its length that the arm keeps whatever happens, which is still in the cabin. */
  private static final double SHORTEST = 0.05;

  private static final float REST_FOV = (float) Math.toRadians(48);
  private static final float FAST_FOV = (float) Math.toRadians(58);
  private static final float COMFORT_FOV = (float) Math.toRadians(53);
  private static final float ZOOM_STIFFNESS = 1.2f;

  /** How quickly, per second, the arm stops following the pitch of a parked or rocking body. */
  private static final float SETTLING = 1.5f;

  /** A wreck is watched from this many lengths of the arm, to show its fire and smoke whole. */
  private static final float WRECK_LENGTHS = 3.6f;

  /** A large one needs no more than so many metres added. */
  private static final float MOST_RETREAT = 70;

  private static final float WRECK_PITCH = (float) Math.toRadians(-4);

  /** How quickly the camera draws back from a wreck, per second. */
  private static final float RETREAT = 1.4f;

  /** How quickly it stands off when it is asked to, per second. */
  private static final float STANDING_OFF = 0.9f;

  /** It rises little as it does, so that what trails behind stays in the picture. */
  private static final float RISE_STANDING_OFF = 0.07f;

  private final Clearance clearance;
  private final Gimbal gimbal = new Gimbal();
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
  private final Vector3d eye = new Vector3d();
  private float fov = REST_FOV;
  private double extension = 1;
  private float retreat;
  private float settled;
  private float further;
  private float round;
  private float dip;

  Boom(Clearance clearance) {
    this.clearance = clearance;
  }

  /** Eases towards a longer arm, in metres, that is swung to the right, in radians. */
  void standOff(Quarry quarry, float metres, float radians) {
    further += (metres - further) * quarry.approach(STANDING_OFF);
    round += (radians - round) * quarry.approach(STANDING_OFF);
  }

  /** Eases towards an arm that is raised by so many radians. */
  void lookDown(Quarry quarry, float radians) {
    dip += (radians - dip) * quarry.approach(STANDING_OFF);
  }

  /** Puts the camera behind the body. From a wreck it levels and draws back, however that lies. */
  void chase(Quarry quarry, Glance glance, boolean comfort, Camera camera) {
    settled += ((quarry.grounded ? 1 : 0) - settled) * quarry.approach(SETTLING);
    gimbal.follow(quarry, STIFFNESS, swing);
    if (quarry.crashed) {
      if (quarry.cut) {
        wanted.set(swing);
      }
      level(WRECK_PITCH);
    } else if (comfort) {
      wanted.set(swing);
    } else {
      aim(quarry.orientation);
    }
    if (quarry.cut || (comfort && !quarry.crashed)) {
      arm.set(wanted);
    } else if (quarry.dt > 0) {
      float apart = 2 * (float) Math.acos(Math.min(1, Math.abs(arm.dot(wanted))));
      float share = Math.min(quarry.approach(STIFFNESS), FASTEST_SWING * quarry.dt / apart);
      arm.slerp(wanted, share).normalize();
    }
    float haste = quarry.crashed ? 0 : Math.min(1, quarry.haste * quarry.haste);
    fov += (REST_FOV + (FAST_FOV - REST_FOV) * haste - fov) * quarry.approach(ZOOM_STIFFNESS);
    gaze.set(arm).rotateLocalY(round).rotateX(-dip);
    if (comfort) {
      turnLevel(glance);
    } else {
      gaze.rotateY(-glance.across).rotateX(glance.up);
    }
    place(quarry, glance, TILT, comfort, camera);
    camera.setVerticalFov(comfort ? COMFORT_FOV : fov);
  }

  /** Keeps a bearing from the body, whichever way that turns, until the player moves it. */
  void orbit(Quarry quarry, Glance glance, Camera camera) {
    if (quarry.cut) {
      wanted.set(quarry.orientation);
      level(0);
      arm.set(wanted).rotateY(-ORBIT_START);
    }
    gaze.set(arm);
    turnLevel(glance);
    place(quarry, glance, ORBIT_TILT, true, camera);
    camera.setVerticalFov(REST_FOV);
  }

  /** Takes the bank out of what is wanted. Its right hand keeps the heading even in a dive. */
  private void level(float pitch) {
    wanted.transform(forward.set(1, 0, 0));
    wanted.rotationY((float) Math.atan2(-forward.z, forward.x)).rotateX(pitch);
  }

  private void turnLevel(Glance glance) {
    gaze.transform(forward.set(0, 0, -1));
    float pitch = (float) Math.atan2(forward.y, Vector2f.length(forward.x, forward.z));
    float heading = (float) Math.atan2(forward.x, -forward.z) + glance.across;
    gaze.rotationYXZ(-heading, Math.clamp(pitch + glance.up, -STEEPEST, STEEPEST), 0);
  }

  private void place(Quarry quarry, Glance glance, float tilt, boolean level, Camera camera) {
    float drawnBack = Math.min((WRECK_LENGTHS - 1) * quarry.range, MOST_RETREAT);
    retreat += ((quarry.crashed ? drawnBack : 0) - retreat) * quarry.approach(RETREAT);
    float length = quarry.range / Math.min(glance.zoom(), 1.8f) + retreat;
    Vector3dc position = quarry.position;
    gaze.transform(
        offset.set(0, RISE_PER_LENGTH * length + RISE_STANDING_OFF * further, length + further));
    gaze.transform(raised.set(1, 1, 0)).normalize((float) WALL_CLEARANCE);
    eye.set(position).add(offset);
    eye.y = Math.max(eye.y, clearance.calmSurface(eye.x, eye.z) + GROUND_CLEARANCE);
    eye.sub(position, reach);
    extension += (1 - extension) * quarry.approach(RECOVERY);
    extension = Math.max(SHORTEST, Math.min(extension, room(position)));
    // The gaze turns as the ground raises the camera, so the body keeps its place in view.
    gaze.rotateX(tilt);
    float lifted = (float) reach.y - offset.y;
    if (lifted > 1e-3f && level) {
      float run = Vector2f.length(offset.x, offset.z);
      gaze.rotateX((float) (Math.atan2(offset.y, run) - Math.atan2(reach.y, run)));
    } else if (lifted > 1e-3f) {
      gaze.premul(swing.rotationTo(offset, raised.set(reach)));
    }
    eye.set(position).fma(extension, reach);
    clearance.lift(eye, LENS);
    camera.place(eye, gaze);
  }

  /**
   * Returns the share of {@link #reach} that is free. Two spheres that touch on the arm feel their
   * way along it: a wall across the arm stops both, but a wire or a post seldom does.
   */
  private double room(Vector3dc position) {
    return Math.max(
        clearance.sweep(feeler.set(position).add(raised), reach, WALL_CLEARANCE),
        clearance.sweep(feeler.set(position).sub(raised), reach, WALL_CLEARANCE));
  }

  private void aim(Quaternionfc orientation) {
    orientation.transform(forward.set(0, 0, -1));
    orientation.transform(up.set(0, 1, 0));
    // Near the vertical the world's up says nothing, so the body's takes over.
    float own = (1 - settled) * (LEAN + (1 - LEAN) * forward.y * forward.y);
    up.mul(own).add(0, 1 - own, 0);
    forward.y *= 1 - settled;
    if (forward.cross(up, offset).lengthSquared() > 1e-6f) {
      wanted.identity().lookAlong(forward, up).conjugate().normalize();
    }
  }
}

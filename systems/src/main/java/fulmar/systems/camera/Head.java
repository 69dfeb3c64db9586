package fulmar.systems.camera;

import fulmar.systems.camera.internal.Clearance;
import fulmar.systems.present.Camera;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The cockpit camera: the pilot's head, which sinks under load and trembles in a stall. */
final class Head {
  private static final float FOV = (float) Math.toRadians(60);
  private static final float WIDEST_FOV = (float) Math.toRadians(85);

  /** At rest the eyes take in both the panel and the way ahead. */
  private static final float REST_PITCH = (float) Math.toRadians(-8.5);

  /** Metres for each g, and at the most. */
  private static final float SAG = 0.008f;

  private static final float MOST_SAG = 0.035f;

  /** Metres by which the head moves aside to see past its own shoulder. */
  private static final float LEAN = 0.05f;

  /** The buffet: radians each way, and radians of its phase a second. */
  private static final float BUFFET = 0.003f;

  private static final double BUFFET_RATE = 57;

  /** Per second: of the neck, and of a level view's hold on the nose. */
  private static final float NECK = 6;

  private static final float GIMBAL = 20;
  private static final double LENS = 0.1;

  private final Clearance clearance;
  private final Gimbal gimbal = new Gimbal();
  private final Quaternionf gaze = new Quaternionf();
  private final Vector3f offset = new Vector3f();
  private final Vector3d eye = new Vector3d();
  private float sag;
  private float buffet;

  Head(Clearance clearance) {
    this.clearance = clearance;
  }

  void place(Quarry quarry, Glance glance, boolean comfort, Camera camera) {
    float share = quarry.approach(NECK);
    float weight = quarry.grounded ? 0 : Math.clamp(SAG * (quarry.load - 1), -MOST_SAG, MOST_SAG);
    sag += (weight - sag) * share;
    buffet += ((quarry.stalling ? BUFFET : 0) - buffet) * share;
    gimbal.follow(quarry, GIMBAL, gaze);
    offset.set(quarry.eye).add(LEAN * (float) Math.sin(glance.across), 0, 0);
    if (comfort) {
      gaze.rotateLocalY(-glance.across).rotateX(REST_PITCH + glance.up);
    } else {
      offset.y -= sag;
      float tremble = buffet * (float) Math.sin(BUFFET_RATE * quarry.seconds);
      gaze.set(quarry.orientation).rotateY(-glance.across);
      gaze.rotateX(REST_PITCH + glance.up + tremble);
    }
    eye.set(quarry.position).add(quarry.orientation.transform(offset));
    clearance.lift(eye, LENS);
    camera.place(eye, gaze);
    camera.setVerticalFov(Math.min(FOV / glance.zoom(), WIDEST_FOV));
  }
}

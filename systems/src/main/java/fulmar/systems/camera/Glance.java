package fulmar.systems.camera;

import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Input;
import fulmar.systems.present.Pointer;

/** Where the player is looking, away from where the camera would, and how closely. */
final class Glance {
  /** Radians for each point that the mouse is dragged. */
  private static final float DRAG = 0.005f;

  /** How far a key or a full stick turns the head, across and up, in radians. */
  private static final float ACROSS = (float) Math.toRadians(115);

  private static final float UP = (float) Math.toRadians(55);
  private static final float STEEPEST = (float) Math.toRadians(80);

  /** Per second. */
  private static final float STIFFNESS = 6;

  /** Radians a second, for a look that stays. */
  private static final float SWING = 1.8f;

  /** The natural logarithm of the zoom: its bounds, its change in a second, and for a notch. */
  private static final float WIDEST = -0.9f;

  private static final float CLOSEST = 0.9f;
  private static final float ZOOM_RATE = 1;
  private static final float NOTCH = 0.12f;

  /** Radians to the right, and up. */
  float across;

  float up;
  private float logZoom;

  void reset() {
    across = 0;
    up = 0;
    logZoom = 0;
  }

  /** Above 1 is closer. */
  float zoom() {
    return (float) Math.exp(logZoom);
  }

  /**
   * Follows the controls for so many real seconds.
   *
   * @param stays whether the look stays where it is left; otherwise it springs back
   */
  void update(Input input, boolean stays, float seconds) {
    Pointer mouse = input.pointer();
    float right = input.value(CameraActions.LOOK_ACROSS);
    float raised = input.value(CameraActions.LOOK_UP);
    if (stays) {
      across += SWING * right * seconds;
      up += SWING * raised * seconds;
    } else if (!mouse.down()) {
      float share = (float) Ramp.eased(STIFFNESS, seconds);
      across += (ACROSS * right - across) * share;
      up += (UP * raised - up) * share;
    }
    across = (float) Trig.wrap(across + DRAG * mouse.right());
    up = Math.clamp(up + DRAG * mouse.up(), -STEEPEST, STEEPEST);
    float closer = ZOOM_RATE * input.value(CameraActions.ZOOM) * seconds + NOTCH * mouse.wheel();
    logZoom = Math.clamp(logZoom + closer, WIDEST, CLOSEST);
  }
}

package fulmar.systems.devices.internal;

import fulmar.systems.camera.CameraActions;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The controls on the screen: where they lie, in canvas units, and which finger is on each. */
public final class TouchControls {
  public static final float YOKE_RADIUS = 116;
  public static final float KNOB_RADIUS = 42;
  public static final float SLIDER_WIDTH = 84;

  // The band at each side that the HUD leaves free, from the top and from the bottom.
  private static final float BELOW_TOP = 340;
  private static final float ABOVE_BOTTOM = 250;
  private static final float LONGEST_SLIDER = 400;
  private static final float GAP = 22;

  /** A thumb may miss by this much. */
  private static final float SLACK = 10;

  /** One control. */
  public enum Part {
    THRUST(0),
    YOKE(YOKE_RADIUS),
    BRAKE(56),
    /** For whatever a mission calls for. */
    CALL(62),
    PAUSE(32),
    CAMERA(32);

    /** Of those that are round. */
    public final float radius;

    Part(float radius) {
      this.radius = radius;
    }
  }

  private static final List<Part> PARTS = List.of(Part.values());

  /** Whether the screen was touched since another device was used. */
  public boolean inHand;

  private final long[] fingers = new long[PARTS.size()];
  private final boolean[] held = new boolean[PARTS.size()];
  private @Nullable Action called;

  /** What the finger on that button came down for, which it keeps until it lifts. */
  private @Nullable Action calling;

  private boolean shown;
  private boolean flying;
  private float width = Canvas.WIDTH;
  private float height = Canvas.HEIGHT;
  private float side;
  private float across;
  private float back;

  TouchControls() {}

  /** Lays them out for this frame. On foot the yoke walks, the brake jumps, and thrust is gone. */
  public void place(Canvas canvas, boolean nowShown, boolean nowFlying) {
    if (nowShown != shown || nowFlying != flying) {
      letGo();
    }
    shown = nowShown;
    flying = nowFlying;
    width = canvas.width();
    height = canvas.height();
    side = Overlay.side(canvas);
  }

  /** Gives an action a button of its own, or takes that away. */
  public void offer(@Nullable Action action) {
    called = action;
  }

  /** The action that has that button now, or null. */
  public @Nullable Action called() {
    return isHeld(Part.CALL) ? calling : called;
  }

  /** Whether they are on the screen. */
  public boolean shown() {
    return shown;
  }

  /** Whether one of them is on the screen. */
  public boolean has(Part part) {
    if (part == Part.CALL) {
      return shown && called() != null;
    }
    return shown && (flying || (part != Part.THRUST && part != Part.CAMERA));
  }

  /** The middle of a control, from the left. */
  public float x(Part part) {
    float left = width / 2 - side;
    return switch (part) {
      case THRUST -> left + SLIDER_WIDTH / 2;
      case YOKE -> width / 2 + side - YOKE_RADIUS;
      case CALL -> x(Part.PAUSE) + Part.BRAKE.radius + GAP + part.radius;
      case BRAKE, PAUSE, CAMERA -> left + SLIDER_WIDTH + GAP + Part.BRAKE.radius;
    };
  }

  /** The middle of a control, from the top. */
  public float y(Part part) {
    float bottom = height - ABOVE_BOTTOM;
    float top = bottom - sliderLength();
    return switch (part) {
      case THRUST -> (top + bottom) / 2;
      case YOKE, BRAKE -> bottom - part.radius;
      case PAUSE, CALL -> top + part.radius;
      case CAMERA -> top + 3 * part.radius + GAP / 2;
    };
  }

  /** From one end of the thrust slider to the other. */
  public float sliderLength() {
    return Math.min(LONGEST_SLIDER, height - ABOVE_BOTTOM - BELOW_TOP);
  }

  /** How far the slider's knob goes from idle to full. */
  public float sliderTravel() {
    return sliderLength() - SLIDER_WIDTH;
  }

  /** Whether a finger is on a control. */
  public boolean isHeld(Part part) {
    return held[PARTS.indexOf(part)];
  }

  /** The yoke's place, from -1 to 1 at the right. */
  public float across() {
    return across;
  }

  /** The yoke's place, from -1 to 1 when it is pulled down the screen. */
  public float back() {
    return back;
  }

  /** Puts a finger down, at shares of the window, and returns whether it is on a control. */
  public boolean press(long finger, float shareAcross, float shareDown, Input input) {
    for (int i = 0; i < PARTS.size(); i++) {
      Part part = PARTS.get(i);
      if (has(part) && covers(part, shareAcross * width, shareDown * height)) {
        calling = called();
        fingers[i] = finger;
        held[i] = true;
        if (part == Part.PAUSE || part == Part.CAMERA) {
          input.tap(part == Part.PAUSE ? MenuActions.PAUSE : CameraActions.NEXT);
        }
        drag(finger, shareAcross, shareDown, input);
        return true;
      }
    }
    return false;
  }

  /** Moves a finger. It keeps its control wherever it goes. */
  public void drag(long finger, float shareAcross, float shareDown, Input input) {
    if (isOn(Part.THRUST, finger)) {
      float open = 0.5f + (y(Part.THRUST) - shareDown * height) / sliderTravel();
      input.setAnalog(FlyingActions.THROTTLE_LEVER, open);
    } else if (isOn(Part.YOKE, finger)) {
      float reach = YOKE_RADIUS - KNOB_RADIUS / 2;
      across = Math.clamp((shareAcross * width - x(Part.YOKE)) / reach, -1, 1);
      back = Math.clamp((shareDown * height - y(Part.YOKE)) / reach, -1, 1);
    }
  }

  /** Lifts a finger. The yoke springs back, and the thrust stays. */
  public void lift(long finger) {
    for (int i = 0; i < held.length; i++) {
      held[i] &= fingers[i] != finger;
    }
    if (!isHeld(Part.YOKE)) {
      across = 0;
      back = 0;
    }
  }

  /** Lifts every finger. */
  public void letGo() {
    Arrays.fill(held, false);
    lift(0);
  }

  private boolean isOn(Part part, long finger) {
    return isHeld(part) && fingers[PARTS.indexOf(part)] == finger;
  }

  private boolean covers(Part part, float x, float y) {
    float right = Math.abs(x - x(part));
    float down = Math.abs(y - y(part));
    if (part == Part.THRUST) {
      return right < SLIDER_WIDTH / 2 + SLACK && down < sliderLength() / 2 + SLACK;
    }
    return Math.hypot(right, down) < part.radius + SLACK;
  }
}

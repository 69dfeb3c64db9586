package fulmar.game.input;

import fulmar.systems.devices.internal.TouchControls;
import fulmar.systems.present.Input;
import fulmar.systems.present.Pointer;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLTouch;
import org.lwjgl.sdl.SDL_TouchFingerEvent;

/**
 * A touch screen. Fingers work the controls on it, and the first that is on none is the pointer.
 */
final class Fingers {
  /** The mouse's number, as a finger on those controls. SDL gives no finger this one. */
  static final long MOUSE = 0;

  private final Input input;
  private final Pointer pointer;
  private final TouchControls touch;
  private final Pane pane;
  private final Mouse mouse;
  private boolean pointing;
  private long pointingFinger;

  Fingers(Input input, TouchControls touch, Pane pane, Mouse mouse) {
    this.input = input;
    this.touch = touch;
    this.pane = pane;
    this.mouse = mouse;
    pointer = input.pointer();
  }

  /** Whether an event is from a screen. A laptop's touchpad sends them too, and is a mouse. */
  static boolean isOnScreen(long event) {
    long device = SDL_TouchFingerEvent.ntouchID(event);
    int type = SDLTouch.SDL_GetTouchDeviceType(device);
    return device != SDLTouch.SDL_MOUSE_TOUCHID
        && type != SDLTouch.SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE
        && type != SDLTouch.SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
  }

  void handle(int type, long event) {
    long finger = SDL_TouchFingerEvent.nfingerID(event);
    float x = SDL_TouchFingerEvent.nx(event);
    float y = SDL_TouchFingerEvent.ny(event);
    boolean points = pointing && finger == pointingFinger;
    if (type == SDLEvents.SDL_EVENT_FINGER_DOWN) {
      if (!touch.press(finger, x, y, input) && !pointing) {
        pointing = true;
        pointingFinger = finger;
        pointer.place(x, y);
        pointer.setDown(true);
      }
    } else if (type == SDLEvents.SDL_EVENT_FINGER_MOTION) {
      touch.drag(finger, x, y, input);
      if (points) {
        float right = SDL_TouchFingerEvent.ndx(event) * pane.width();
        pointer.place(x, y);
        pointer.move(right, -SDL_TouchFingerEvent.ndy(event) * pane.height());
        mouse.look(right);
      }
    } else {
      touch.lift(finger);
      if (points) {
        // A touch that the system has taken back is no click.
        pointer.place(type == SDLEvents.SDL_EVENT_FINGER_UP ? x : Float.NaN, y);
        pointer.setDown(false);
        pointing = false;
      }
    }
  }

  void releaseAll() {
    touch.letGo();
    pointing = false;
  }
}

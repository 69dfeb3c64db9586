package fulmar.game.input;

import fulmar.systems.control.FlyingActions;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.MouseButton;
import fulmar.systems.present.Pointer;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.walker.WalkingActions;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.lwjgl.sdl.SDLMouse;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.lwjgl.sdl.SDL_MouseWheelEvent;

/** The mouse: a pointer, buttons that can be bound, a yoke in flight and a head on foot. */
final class Mouse {
  /** For so long a notch of the wheel is a press: about a twentieth of the throttle's travel. */
  private static final float NOTCH_SECONDS = 0.07f;

  private static final float LONGEST_SPIN_SECONDS = 0.5f;

  /** Radians that the pilot turns for each point, at the usual sensitivity. */
  private static final float TURN = 0.003f;

  /** Points that the mouse must move, once it has been freed, before it points at anything. */
  private static final float STIR = 6;

  /** In the order of SDL's numbers, which start at 1. */
  private static final List<MouseButton> BUTTONS = List.of(MouseButton.values()).subList(0, 5);

  private final Input input;
  private final Pointer pointer;
  private final Settings settings;
  private final Rig rig;
  private final Pane pane;
  private final Set<MouseButton> down = EnumSet.noneOf(MouseButton.class);

  /** The buttons that are pressing the pointer, rather than an action alone. */
  private final Set<MouseButton> pointing = EnumSet.noneOf(MouseButton.class);

  private float partNotch;

  /** Seconds for which the wheel is still pressed: positive away from the player. */
  private float wheelSeconds;

  /** The system puts a freed pointer somewhere, and that must not take a menu's focus. */
  private boolean adrift;

  private float freedX = Float.NaN;
  private float freedY;

  private boolean looking;
  private float turn;
  private float frameSeconds = 1;

  Mouse(Input input, Settings settings, Rig rig, Pane pane) {
    this.input = input;
    this.settings = settings;
    this.rig = rig;
    this.pane = pane;
    pointer = input.pointer();
  }

  void motion(long event) {
    float right = SDL_MouseMotionEvent.nxrel(event);
    float towards = SDL_MouseMotionEvent.nyrel(event);
    float gain = (float) settings.get(GameSettings.MOUSE_SENSITIVITY) / 100;
    if (rig.yoke.engaged && !pointer.down()) {
      rig.yoke.push(gain * right, gain * towards);
    }
    if (looking || pointer.down()) {
      turn += gain * TURN * right;
    }
    pointer.move(right, -towards);
    follow(SDL_MouseMotionEvent.nx(event), SDL_MouseMotionEvent.ny(event));
    rig.touch.drag(
        Fingers.MOUSE,
        SDL_MouseMotionEvent.nx(event) / pane.width(),
        SDL_MouseMotionEvent.ny(event) / pane.height(),
        input);
  }

  /** A finger's drag turns the pilot too. */
  void look(float points) {
    turn += TURN * points;
  }

  void button(long event, Mapper mapper) {
    int index = SDL_MouseButtonEvent.nbutton(event) - 1;
    if (index < 0 || index >= BUTTONS.size()) {
      return;
    }
    MouseButton button = BUTTONS.get(index);
    float x = SDL_MouseButtonEvent.nx(event);
    float y = SDL_MouseButtonEvent.ny(event);
    place(x, y);
    if (!SDL_MouseButtonEvent.ndown(event)) {
      // Not until now, so that the screen can tell whether this was a click on Cancel.
      if (down.remove(button)) {
        rig.capture.press(button);
      }
      pointing.remove(button);
      rig.touch.lift(Fingers.MOUSE);
    } else if (button != MouseButton.LEFT
        || isHeld()
        || !rig.touch.press(Fingers.MOUSE, x / pane.width(), y / pane.height(), input)) {
      down.add(button);
      if (points(button, mapper)) {
        pointing.add(button);
      }
    }
    pointer.setDown(!pointing.isEmpty());
  }

  /** The left button clicks, but for when it brakes. In play the right one drags the view. */
  private boolean points(MouseButton button, Mapper mapper) {
    if (button == MouseButton.LEFT) {
      return !isHeld();
    }
    return button == MouseButton.RIGHT
        && !input.isActive(InputContext.MENU)
        && !mapper.isBound(button);
  }

  void wheel(long event, Mapper mapper) {
    float notches = SDL_MouseWheelEvent.ny(event);
    boolean flipped = SDL_MouseWheelEvent.ndirection(event) == SDLMouse.SDL_MOUSEWHEEL_FLIPPED;
    float away = flipped ? -notches : notches;
    MouseButton way = away > 0 ? MouseButton.WHEEL_UP : MouseButton.WHEEL_DOWN;
    if (!rig.capture.isOpen() && !mapper.isBound(way) && !rig.yoke.engaged) {
      pointer.scroll(notches);
      return;
    }
    // A touchpad sends parts of a notch.
    partNotch = Float.isFinite(away) ? Math.clamp(partNotch + away, -20, 20) : 0;
    for (float sign = Math.signum(partNotch); Math.abs(partNotch) >= 1; partNotch -= sign) {
      rig.capture.press(way);
      float owed = Math.max(0, sign * wheelSeconds);
      wheelSeconds = 0;
      mapper.report();
      wheelSeconds = sign * Math.min(owed + NOTCH_SECONDS, LONGEST_SPIN_SECONDS);
      mapper.report();
    }
  }

  boolean isDown(MouseButton button) {
    return switch (button) {
      case WHEEL_UP -> wheelSeconds > 0;
      case WHEEL_DOWN -> wheelSeconds < 0;
      default -> down.contains(button);
    };
  }

  /** The share of {@link WalkingActions#SPIN} that makes this frame's turn. */
  float spin() {
    return turn / (WalkingActions.SPIN_RATE * frameSeconds);
  }

  /** Lets a frame pass. */
  void update(float seconds) {
    wheelSeconds -= Math.clamp(wheelSeconds, -seconds, seconds);
    turn = 0;
    frameSeconds = Math.max(seconds, 1e-3f);
    boolean flies = settings.get(GameSettings.MOUSE_FLIGHT) && !rig.touch.shown();
    rig.yoke.engaged = flies && input.applies(InputContext.FLYING) && !rig.yoke.wrecked;
    looking = flies && input.applies(WalkingActions.ON_FOOT);
    if (!rig.yoke.engaged || handsOff()) {
      rig.yoke.centre();
    }
    pane.holdMouse(isHeld());
    if (isHeld()) {
      pointer.place(Float.NaN, Float.NaN);
      adrift = true;
      freedX = Float.NaN;
    }
  }

  void releaseAll() {
    down.clear();
    pointing.clear();
    pointer.setDown(false);
    rig.yoke.centre();
  }

  private boolean handsOff() {
    return input.pressedThisFrame(FlyingActions.RESTART)
        || input.pressedThisFrame(FlyingActions.RECOVER)
        || input.pressedThisFrame(FlyingActions.AUTOPILOT);
  }

  private boolean isHeld() {
    return rig.yoke.engaged || looking;
  }

  private void follow(float x, float y) {
    if (adrift && Float.isNaN(freedX)) {
      freedX = x;
      freedY = y;
    }
    if (!adrift || Math.abs(x - freedX) + Math.abs(y - freedY) > STIR) {
      place(x, y);
    }
  }

  private void place(float x, float y) {
    if (!isHeld()) {
      adrift = false;
      pointer.place(x / pane.width(), y / pane.height());
    }
  }
}

package fulmar.game.input;

import fulmar.systems.devices.internal.Capture;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.Response;
import fulmar.systems.present.StickControl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_JoyAxisEvent;
import org.lwjgl.sdl.SDL_JoyButtonEvent;
import org.lwjgl.sdl.SDL_JoyHatEvent;

/** Every stick, throttle and set of pedals that is plugged in. Each has bindings of its own. */
final class Joysticks implements AutoCloseable {
  /** An axis that goes this far was moved on purpose, so sticks are the devices in hand. */
  private static final float DELIBERATE_TRAVEL = 0.3f;

  private final List<Joystick> sticks = new ArrayList<>();
  private final Input input;
  private final Rig rig;
  private final Hand hand;

  Joysticks(Input input, Rig rig, Hand hand) {
    this.input = input;
    this.rig = rig;
    this.hand = hand;
  }

  void plug(int id) {
    long handle =
        withId(id) == null && !Controller.isGamepad(id) ? SDLJoystick.SDL_OpenJoystick(id) : 0;
    if (handle != 0) {
      sticks.add(new Joystick(id, handle, rig.sticks, input));
    }
  }

  /** Returns whether the player was using it. */
  boolean unplug(int id) {
    Joystick stick = withId(id);
    if (stick == null) {
      return false;
    }
    sticks.remove(stick);
    stick.close();
    rig.sticks.unplug(stick.number);
    if (sticks.isEmpty() && hand.family() == Control.Family.STICK) {
      hand.take(Control.Family.KEYBOARD);
    }
    return stick.used;
  }

  /** SDL's first event for an axis gives the place at which it has been resting. */
  void axis(long event, Mapper mapper) {
    Joystick stick = withId(SDL_JoyAxisEvent.nwhich(event));
    int axis = Byte.toUnsignedInt(SDL_JoyAxisEvent.naxis(event));
    if (stick == null || axis >= stick.anchors.length || !stick.isAttached()) {
      return;
    }
    if (stick.settling > 0) {
      stick.axes.forget(axis);
    }
    float before = stick.axes.reading(axis);
    boolean asleep = Float.isNaN(stick.axes.place(axis));
    stick.axes.move(axis, SDL_JoyAxisEvent.nvalue(event));
    float now = stick.axes.reading(axis);
    // When such a device is first touched, all its axes leap to where they really are.
    boolean leap =
        asleep && stick.axes.beganAtEnds() && Math.abs(now - before) >= Capture.DELIBERATE_TRAVEL;
    if (Float.isNaN(before)) {
      stick.anchors[axis] = now;
    } else if (Math.abs(now - stick.anchors[axis]) > DELIBERATE_TRAVEL) {
      stick.anchors[axis] = now;
      use(stick);
    }
    if (rig.capture.isWaiting()) {
      if (Float.isNaN(stick.origins[axis])) {
        stick.origins[axis] = before;
      }
      stick.origins[axis] = leap ? now : stick.origins[axis];
      rig.capture.move(stick.axisControls[axis], stick.origins[axis], now);
    }
    if (!Float.isNaN(stick.axes.place(axis))) {
      mapper.slide(stick.axisControls[axis]);
    }
  }

  void button(long event) {
    Joystick stick = withId(SDL_JoyButtonEvent.nwhich(event));
    if (stick != null) {
      int button = Byte.toUnsignedInt(SDL_JoyButtonEvent.nbutton(event));
      stick.buttons[button] = SDL_JoyButtonEvent.ndown(event);
      if (stick.buttons[button]) {
        use(stick);
      }
      if (stick.buttons[button] && rig.capture.isWaiting()) {
        rig.capture.press(new StickControl(stick.number, StickControl.Part.BUTTON, button + 1));
      }
    }
  }

  void hat(long event) {
    Joystick stick = withId(SDL_JoyHatEvent.nwhich(event));
    if (stick == null) {
      return;
    }
    int hat = Byte.toUnsignedInt(SDL_JoyHatEvent.nhat(event));
    stick.hats[hat] = SDL_JoyHatEvent.nvalue(event);
    if (stick.hats[hat] != 0) {
      use(stick);
    }
    if (stick.hats[hat] != 0 && rig.capture.isWaiting()) {
      Stream.of(StickControl.Part.values())
          .filter(way -> Joystick.bit(way) == stick.hats[hat])
          .forEach(way -> rig.capture.press(new StickControl(stick.number, way, hat + 1)));
    }
  }

  float read(StickControl control, Response response) {
    Joystick stick = withNumber(control.stick());
    return stick == null ? 0 : stick.read(control, response);
  }

  /** An axis's place, or NaN. */
  float place(StickControl axis) {
    Joystick stick = withNumber(axis.stick());
    return stick == null ? Float.NaN : stick.axes.place(axis.number() - 1);
  }

  /** Lets a frame pass. */
  void update(float seconds) {
    for (int i = 0; i < sticks.size(); i++) {
      sticks.get(i).settling = Math.max(0, sticks.get(i).settling - seconds);
      if (!rig.capture.isWaiting()) {
        Arrays.fill(sticks.get(i).origins, Float.NaN);
      }
    }
  }

  @Override
  public void close() {
    sticks.forEach(Joystick::close);
    sticks.clear();
  }

  private void use(Joystick stick) {
    stick.used = true;
    hand.take(Control.Family.STICK);
  }

  private @Nullable Joystick withId(int id) {
    for (int i = 0; i < sticks.size(); i++) {
      if (sticks.get(i).id == id) {
        return sticks.get(i);
      }
    }
    return null;
  }

  private @Nullable Joystick withNumber(int number) {
    for (int i = 0; i < sticks.size(); i++) {
      if (sticks.get(i).number == number) {
        return sticks.get(i);
      }
    }
    return null;
  }
}

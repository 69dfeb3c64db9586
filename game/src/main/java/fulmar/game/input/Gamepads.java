package fulmar.game.input;

import fulmar.systems.devices.internal.Capture;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Chord;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDL_GamepadAxisEvent;
import org.lwjgl.sdl.SDL_GamepadButtonEvent;

/** Every gamepad that is plugged in. They all work the same actions. */
final class Gamepads implements AutoCloseable {
  /** An axis deflected this far was moved on purpose, so its gamepad is the device in hand. */
  private static final float DELIBERATE_TRAVEL = 0.3f;

  private final List<Gamepad> pads = new ArrayList<>();
  private final Capture capture;
  private final Hand hand;

  /** The button that went down during a capture, and may yet begin a chord. */
  private @Nullable PadButton offered;

  /** The axes that left their rest during a capture. Any other is still steering the menu. */
  private final Set<PadAxis> fresh = EnumSet.noneOf(PadAxis.class);

  Gamepads(Capture capture, Hand hand) {
    this.capture = capture;
    this.hand = hand;
  }

  void plug(int id) {
    long handle = find(id) == null && Controller.isGamepad(id) ? SDLGamepad.SDL_OpenGamepad(id) : 0;
    if (handle != 0) {
      pads.add(new Gamepad(id, handle));
    }
  }

  /** Returns whether it was in the player's hands. */
  boolean unplug(int id) {
    Gamepad pad = find(id);
    if (pad == null) {
      return false;
    }
    pads.remove(pad);
    pad.close();
    return hand.drop(pad);
  }

  void button(long event, Mapper mapper) {
    Gamepad pad = find(SDL_GamepadButtonEvent.nwhich(event));
    PadButton button = Gamepad.button(SDL_GamepadButtonEvent.nbutton(event));
    if (pad == null || button == null) {
      return;
    }
    if (SDL_GamepadButtonEvent.ndown(event)) {
      hand.take(pad);
      pad.chords.press(button, mapper);
      offer(button);
      return;
    }
    if (button == offered) {
      capture.press(button);
      offered = null;
    }
    if (pad.chords.release(button, mapper)) {
      mapper.report();
      pad.chords.endTap(button);
    }
  }

  private void offer(PadButton button) {
    if (!capture.isWaiting()) {
      return;
    } else if (!capture.takesChords()) {
      capture.press(button);
    } else if (offered == null || offered == button) {
      offered = button;
    } else {
      capture.press(new Chord(offered, button));
    }
  }

  void axis(long event, Mapper mapper) {
    Gamepad pad = find(SDL_GamepadAxisEvent.nwhich(event));
    PadAxis axis =
        pad == null
            ? null
            : pad.move(SDL_GamepadAxisEvent.naxis(event), SDL_GamepadAxisEvent.nvalue(event));
    if (pad == null || axis == null) {
      return;
    }
    float place = pad.place(axis);
    if (Math.abs(place) > DELIBERATE_TRAVEL) {
      hand.take(pad);
    }
    if (pad.chords.move(axis, place, mapper) && capture.isWaiting()) {
      fresh.add(axis);
    }
    if (fresh.contains(axis)) {
      capture.move(offered == null ? axis : new Chord(offered, axis), 0, place);
    }
    mapper.slide(axis);
  }

  /** The strongest reading of a binding's control on any of them. */
  float read(Binding binding, Action.Kind kind) {
    float strongest = 0;
    for (int i = 0; i < pads.size(); i++) {
      float reading = read(pads.get(i), binding, kind);
      strongest = Math.abs(reading) > Math.abs(strongest) ? reading : strongest;
    }
    return strongest;
  }

  private static float read(Gamepad pad, Binding binding, Action.Kind kind) {
    if (binding.control() instanceof Chord chord) {
      if (!pad.chords.isPlayed(chord)) {
        return 0;
      }
      return chord.control() instanceof PadAxis axis ? pad.value(axis, binding.response()) : 1;
    } else if (binding.control() instanceof PadAxis axis) {
      return pad.chords.isTaken(axis) ? 0 : pad.value(axis, binding.response());
    }
    return pad.chords.works((PadButton) binding.control(), kind) ? 1 : 0;
  }

  /** An axis's place on the gamepad that was last used, or NaN. */
  float place(PadAxis axis) {
    Gamepad pad = hand.lastPad();
    return pad == null ? Float.NaN : pad.place(axis);
  }

  /** Lets a frame pass: rumbles the one in hand, and returns a button that is being held on it. */
  @Nullable PadButton update(float seconds, float heavy, float light) {
    if (!capture.isWaiting()) {
      offered = null;
      fresh.clear();
    }
    PadButton held = null;
    for (int i = 0; i < pads.size(); i++) {
      Gamepad pad = pads.get(i);
      PadButton its = pad.chords.hold(seconds);
      held = hand.holds(pad) ? its : held;
      pad.rumble(hand.holds(pad) ? heavy : 0, hand.holds(pad) ? light : 0, seconds);
    }
    return held;
  }

  @Override
  public void close() {
    pads.forEach(Gamepad::close);
    pads.clear();
  }

  private @Nullable Gamepad find(int id) {
    for (int i = 0; i < pads.size(); i++) {
      if (pads.get(i).id == id) {
        return pads.get(i);
      }
    }
    return null;
  }
}

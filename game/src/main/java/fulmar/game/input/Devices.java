package fulmar.game.input;

import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;

import fulmar.game.window.EventQueue;
import fulmar.render.internal.device.Device;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Session;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.sdl.SDL_GamepadAxisEvent;
import org.lwjgl.sdl.SDL_GamepadButtonEvent;
import org.lwjgl.sdl.SDL_GamepadDeviceEvent;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.lwjgl.sdl.SDL_MouseWheelEvent;

/**
 * Turns the keyboard and every gamepad into actions. Call {@code window.poll(devices)} once a
 * frame. Actions are updated after each event, so a press shorter than a frame still counts.
 *
 * <p>The game pauses when the window is minimised, or the gamepad in hand is unplugged.
 */
public final class Devices implements EventQueue.Listener, Prompts, AutoCloseable {
  /** An axis deflected this far was moved on purpose, so its gamepad is the device in hand. */
  private static final float DELIBERATE_TRAVEL = 0.3f;

  private static final float PRESSED_TRAVEL = 0.5f;

  private final Input input;
  private final Session session;
  private final boolean gamepadsStarted;
  private final Keyboard keyboard = new Keyboard();
  private final List<Gamepad> gamepads = new ArrayList<>();
  private final BitSet down = new BitSet();
  private final IntBuffer width = BufferUtils.createIntBuffer(1);
  private final IntBuffer height = BufferUtils.createIntBuffer(1);
  private @Nullable Gamepad inHand;
  private boolean needsFrame;

  /**
   * Starts listening. Open the window first: it is what tells SDL the keyboard's layout. Where the
   * system offers no gamepad support, the keyboard still works.
   */
  public Devices(Input input, Session session) {
    this.input = input;
    this.session = session;
    // Gamepads that are plugged in already arrive as events, like later ones.
    gamepadsStarted = SDLInit.SDL_InitSubSystem(SDL_INIT_GAMEPAD);
  }

  /** The keyboard's layout as it is now, for before there are actions. Open the window first. */
  public static Prompts keyboardLayout() {
    return new Keyboard();
  }

  @Override
  public void handle(int type, long event) {
    needsFrame = false;
    switch (type) {
      case SDLEvents.SDL_EVENT_KEY_DOWN, SDLEvents.SDL_EVENT_KEY_UP -> key(event);
      case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP ->
          button(event);
      case SDLEvents.SDL_EVENT_GAMEPAD_AXIS_MOTION -> axis(event);
      case SDLEvents.SDL_EVENT_GAMEPAD_ADDED -> plug(SDL_GamepadDeviceEvent.nwhich(event));
      case SDLEvents.SDL_EVENT_GAMEPAD_REMOVED -> unplug(SDL_GamepadDeviceEvent.nwhich(event));
      case SDLEvents.SDL_EVENT_KEYMAP_CHANGED -> keyboard.readLayout();
      case SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST -> {
        keyboard.releaseAll();
        input.pointer().setDown(false);
      }
      case SDLEvents.SDL_EVENT_WINDOW_MINIMIZED -> session.setPaused(true);
      default -> {
        mouse(type, event);
        return;
      }
    }
    List<Action> actions = input.actions();
    for (int i = 0; i < actions.size(); i++) {
      Action action = actions.get(i);
      boolean isDown = Math.abs(report(action)) >= PRESSED_TRAVEL;
      needsFrame |= isDown && !down.get(i) && worksMenus(action.context());
      down.set(i, isDown);
    }
  }

  /** A press that opens, moves through or closes a menu decides what the next one means. */
  @Override
  public boolean needsFrame() {
    return needsFrame;
  }

  private boolean worksMenus(InputContext context) {
    return input.applies(context)
        && (context.equals(InputContext.GLOBAL) || context.equals(InputContext.MENU));
  }

  @Override
  public Device device() {
    return inHand == null ? Device.KEYBOARD : inHand.family;
  }

  @Override
  public int character(Key key) {
    return keyboard.character(key);
  }

  @Override
  public void close() {
    gamepads.forEach(Gamepad::close);
    gamepads.clear();
    if (gamepadsStarted) {
      SDLInit.SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
    }
  }

  private void key(long event) {
    boolean down = SDL_KeyboardEvent.ndown(event);
    keyboard.set(SDL_KeyboardEvent.nscancode(event), down);
    if (down) {
      inHand = null;
    }
  }

  private void mouse(int type, long event) {
    Pointer pointer = input.pointer();
    switch (type) {
      case SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN -> pointer.setDown(true);
      case SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP -> {
        pointer.setDown(false);
        needsFrame = true;
      }
      case SDLEvents.SDL_EVENT_MOUSE_MOTION -> {
        pointer.move(SDL_MouseMotionEvent.nxrel(event), -SDL_MouseMotionEvent.nyrel(event));
        long window = SDLVideo.SDL_GetWindowFromID(SDL_MouseMotionEvent.nwindowID(event));
        if (window != 0 && SDLVideo.SDL_GetWindowSize(window, width, height)) {
          pointer.place(
              SDL_MouseMotionEvent.nx(event) / width.get(0),
              SDL_MouseMotionEvent.ny(event) / height.get(0));
        }
      }
      case SDLEvents.SDL_EVENT_MOUSE_WHEEL -> pointer.scroll(SDL_MouseWheelEvent.ny(event));
      default -> {}
    }
  }

  private void button(long event) {
    Gamepad gamepad = find(SDL_GamepadButtonEvent.nwhich(event));
    if (gamepad != null) {
      gamepad.press(SDL_GamepadButtonEvent.nbutton(event), SDL_GamepadButtonEvent.ndown(event));
      inHand = gamepad;
    }
  }

  private void axis(long event) {
    Gamepad gamepad = find(SDL_GamepadAxisEvent.nwhich(event));
    if (gamepad != null
        && gamepad.move(SDL_GamepadAxisEvent.naxis(event), SDL_GamepadAxisEvent.nvalue(event))
            > DELIBERATE_TRAVEL) {
      inHand = gamepad;
    }
  }

  private void plug(int id) {
    long handle = find(id) == null ? SDLGamepad.SDL_OpenGamepad(id) : 0;
    if (handle != 0) {
      gamepads.add(new Gamepad(id, handle));
    }
  }

  private void unplug(int id) {
    Gamepad gamepad = find(id);
    if (gamepad == null) {
      return;
    }
    gamepads.remove(gamepad);
    gamepad.close();
    if (gamepad.equals(inHand)) {
      inHand = null;
      session.setPaused(true);
    }
  }

  private @Nullable Gamepad find(int id) {
    for (int i = 0; i < gamepads.size(); i++) {
      if (gamepads.get(i).id == id) {
        return gamepads.get(i);
      }
    }
    return null;
  }

  /** Opposite controls cancel, and two for the same direction are no stronger than one. */
  private float report(Action action) {
    float most = 0;
    float least = 0;
    boolean analog = true;
    List<Binding> bindings = input.bindings(action);
    for (int i = 0; i < bindings.size(); i++) {
      Binding binding = bindings.get(i);
      float reading = binding.negative() ? -read(binding.control()) : read(binding.control());
      most = Math.max(most, reading);
      least = Math.min(least, reading);
      analog &= reading == 0 || binding.control() instanceof PadAxis;
    }
    if (analog) {
      input.setAnalog(action, most + least);
    } else {
      input.set(action, most + least);
    }
    return most + least;
  }

  private float read(Control control) {
    if (control instanceof Key key) {
      return keyboard.isDown(key) ? 1 : 0;
    }
    float strongest = 0;
    for (int i = 0; i < gamepads.size(); i++) {
      Gamepad gamepad = gamepads.get(i);
      float reading =
          control instanceof PadAxis axis
              ? gamepad.value(axis)
              : gamepad.isDown((PadButton) control) ? 1 : 0;
      strongest = Math.abs(reading) > Math.abs(strongest) ? reading : strongest;
    }
    return strongest;
  }
}

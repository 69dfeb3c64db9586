package fulmar.game.input;

import fulmar.ecs.World;
import fulmar.game.window.EventQueue;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.Key;
import fulmar.systems.present.MouseButton;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.Rumble;
import fulmar.systems.present.Session;
import fulmar.systems.present.StickControl;
import fulmar.systems.present.Typing;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.Objects;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLTouch;
import org.lwjgl.sdl.SDL_GamepadDeviceEvent;
import org.lwjgl.sdl.SDL_JoyDeviceEvent;
import org.lwjgl.sdl.SDL_KeyboardEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.lwjgl.sdl.SDL_TextInputEvent;

/**
 * Turns the keyboard, the mouse, a touch screen, gamepads and sticks into actions. In each frame
 * call {@code window.poll(devices)} before the game advances, and {@link #update} after. Actions
 * are updated after each event, so a press shorter than a frame still counts.
 *
 * <p>The game pauses when the window is minimised, or a device in use is unplugged.
 */
public final class Devices implements EventQueue.Listener, Prompts, AutoCloseable {
  private static final String ERASE = String.valueOf(Typing.ERASE);

  private final Input input;
  private final Session session;
  private final Settings settings;
  private final Rig rig;
  private final Rumble rumble;
  private final Arrivals arrivals;
  private final boolean gamepadsStarted;
  private final Pane pane = new Pane();
  private final Keyboard keyboard = new Keyboard();
  private final Hand hand;
  private final Mouse mouse;
  private final Fingers fingers;
  private final Gamepads gamepads;
  private final Joysticks joysticks;
  private final Mapper mapper;
  private boolean needsFrame;

  /**
   * Starts listening. Open the window first: it is what tells SDL the keyboard's layout. Where the
   * system offers no gamepad support, the keyboard still works.
   *
   * @param log is told of each controller that comes or goes
   */
  public Devices(World world, Consumer<String> log) {
    this(
        world.resource(Input.class),
        world.resource(Session.class),
        world.resource(Settings.class),
        world.resource(Rig.class),
        world.resource(Rumble.class),
        new Arrivals(log, world.resource(Bulletins.class)::post));
  }

  /** Starts listening for actions that are part of no world, with the usual settings. */
  public Devices(Input input, Session session) {
    this(input, session, new Settings(), new Rig(), new Rumble(), new Arrivals(_ -> {}, _ -> {}));
  }

  private Devices(
      Input input, Session session, Settings settings, Rig rig, Rumble rumble, Arrivals arrivals) {
    this.arrivals = arrivals;
    this.input = input;
    this.session = session;
    this.settings = settings;
    this.rig = rig;
    this.rumble = rumble;
    hand = new Hand(rig.touch);
    mouse = new Mouse(input, settings, rig, pane);
    fingers = new Fingers(input, rig.touch, pane, mouse);
    gamepads = new Gamepads(rig.capture, hand);
    joysticks = new Joysticks(input, rig, hand);
    mapper = new Mapper(input, settings, rig, this::read, mouse);
    rig.gauge = this::place;
    // Devices that are plugged in already arrive as events, like later ones.
    gamepadsStarted = SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
  }

  /** The keyboard's layout as it is now, for before there are actions. Open the window first. */
  public static Prompts keyboardLayout() {
    return new Keyboard();
  }

  @Override
  public void handle(int type, long event) {
    boolean waiting = rig.capture.isWaiting();
    needsFrame = false;
    mapper.workedMenu = false;
    switch (type) {
      case SDLEvents.SDL_EVENT_KEY_DOWN, SDLEvents.SDL_EVENT_KEY_UP -> key(event);
      case SDLEvents.SDL_EVENT_TEXT_INPUT ->
          input
              .typing()
              .type(Objects.requireNonNullElse(SDL_TextInputEvent.ntextString(event), ""));
      case SDLEvents.SDL_EVENT_KEYMAP_CHANGED -> keyboard.readLayout();
      case SDLEvents.SDL_EVENT_MOUSE_MOTION,
          SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN,
          SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP,
          SDLEvents.SDL_EVENT_MOUSE_WHEEL ->
          mouse(type, event);
      case SDLEvents.SDL_EVENT_FINGER_DOWN,
          SDLEvents.SDL_EVENT_FINGER_MOTION,
          SDLEvents.SDL_EVENT_FINGER_UP,
          SDLEvents.SDL_EVENT_FINGER_CANCELED ->
          finger(type, event);
      case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP ->
          gamepads.button(event, mapper);
      case SDLEvents.SDL_EVENT_GAMEPAD_AXIS_MOTION -> gamepads.axis(event, mapper);
      case SDLEvents.SDL_EVENT_GAMEPAD_ADDED -> gamepads.plug(SDL_GamepadDeviceEvent.nwhich(event));
      case SDLEvents.SDL_EVENT_GAMEPAD_REMOVED ->
          pauseIf(gamepads.unplug(SDL_GamepadDeviceEvent.nwhich(event)));
      case SDLEvents.SDL_EVENT_JOYSTICK_BUTTON_DOWN, SDLEvents.SDL_EVENT_JOYSTICK_BUTTON_UP ->
          joysticks.button(event);
      case SDLEvents.SDL_EVENT_JOYSTICK_HAT_MOTION -> joysticks.hat(event);
      case SDLEvents.SDL_EVENT_JOYSTICK_AXIS_MOTION -> joysticks.axis(event, mapper);
      case SDLEvents.SDL_EVENT_JOYSTICK_ADDED -> {
        joysticks.plug(SDL_JoyDeviceEvent.nwhich(event));
        arrivals.came(SDL_JoyDeviceEvent.nwhich(event));
      }
      case SDLEvents.SDL_EVENT_JOYSTICK_REMOVED -> {
        pauseIf(joysticks.unplug(SDL_JoyDeviceEvent.nwhich(event)));
        arrivals.went(SDL_JoyDeviceEvent.nwhich(event));
      }
      case SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST -> {
        keyboard.releaseAll();
        mouse.releaseAll();
        fingers.releaseAll();
      }
      case SDLEvents.SDL_EVENT_WINDOW_RESIZED -> pane.measure();
      case SDLEvents.SDL_EVENT_WINDOW_MINIMIZED -> pauseIf(true);
      default -> {
        return;
      }
    }
    mapper.report();
    needsFrame |= mapper.workedMenu || (waiting && !rig.capture.isWaiting());
  }

  /** A press or a click that works a menu decides what the next one means. */
  @Override
  public boolean needsFrame() {
    return needsFrame;
  }

  /** Carries out what a frame that has been presented asks of the devices. */
  public void update() {
    float seconds = session.frameSeconds();
    rumble.advance(seconds);
    float strength = (float) settings.get(GameSettings.RUMBLE) / 100;
    rig.held = gamepads.update(seconds, strength * rumble.heavy(), strength * rumble.light());
    input.setInHand(hand.family());
    joysticks.update(seconds);
    arrivals.begun = true;
    pane.measure();
    pane.takeText(input.typing().wanted());
    mouse.update(seconds);
    mapper.report();
  }

  @Override
  public Device device() {
    return hand.family() == Control.Family.GAMEPAD ? hand.padFamily() : Device.KEYBOARD;
  }

  @Override
  public Device pad() {
    return hand.padFamily();
  }

  @Override
  public boolean stickInHand() {
    return hand.family() == Control.Family.STICK;
  }

  @Override
  public int character(Key key) {
    return keyboard.character(key);
  }

  @Override
  public void close() {
    pane.holdMouse(false);
    gamepads.close();
    joysticks.close();
    if (gamepadsStarted) {
      SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
    }
  }

  private void key(long event) {
    Key key = keyboard.key(SDL_KeyboardEvent.nscancode(event));
    if (key == null) {
      return;
    } else if (!SDL_KeyboardEvent.ndown(event)) {
      keyboard.set(key, false);
      return;
    }
    hand.take(Control.Family.KEYBOARD);
    if (input.typing().wanted() && keyboard.types(key)) {
      input.typing().type(key == Key.BACKSPACE ? ERASE : "");
    } else if (!SDL_KeyboardEvent.nrepeat(event)) {
      keyboard.set(key, true);
      if (key == Key.ESCAPE) {
        rig.capture.cancel();
      } else if (key != Key.F11) {
        rig.capture.press(key);
      }
    }
  }

  private void mouse(int type, long event) {
    // Every mouse event names its mouse at the same place. SDL also makes them from touches.
    if (SDL_MouseMotionEvent.nwhich(event) == SDLTouch.SDL_TOUCH_MOUSEID) {
      return;
    } else if (type == SDLEvents.SDL_EVENT_MOUSE_MOTION) {
      mouse.motion(event);
      return;
    }
    hand.take(Control.Family.KEYBOARD);
    if (type == SDLEvents.SDL_EVENT_MOUSE_WHEEL) {
      mouse.wheel(event, mapper);
    } else {
      mouse.button(event, mapper);
      needsFrame = type == SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP;
    }
  }

  private void finger(int type, long event) {
    if (Fingers.isOnScreen(event)) {
      hand.touch();
      fingers.handle(type, event);
      needsFrame = type == SDLEvents.SDL_EVENT_FINGER_UP;
    }
  }

  private void pauseIf(boolean needed) {
    if (needed) {
      session.setPaused(true);
    }
  }

  private float read(Binding binding, Action.Kind kind) {
    Control control = binding.control();
    if (control instanceof Key key) {
      return keyboard.isDown(key) ? 1 : 0;
    } else if (control instanceof MouseButton button) {
      return mouse.isDown(button) ? 1 : 0;
    }
    return control instanceof StickControl stick
        ? joysticks.read(stick, binding.response())
        : gamepads.read(binding, kind);
  }

  private float place(Control axis) {
    if (axis instanceof Chord chord) {
      return place(chord.control());
    } else if (axis instanceof StickControl stick) {
      return joysticks.place(stick);
    }
    return axis instanceof PadAxis pad ? gamepads.place(pad) : Float.NaN;
  }
}

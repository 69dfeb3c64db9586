package fulmar.game.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;

import com.sun.management.ThreadMXBean;
import fulmar.game.window.EventQueue;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Session;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLMouse;
import org.lwjgl.sdl.SDL_Event;

class DevicesTest {
  private static final Action PITCH =
      Action.axis("test:pitch", InputContext.FLYING)
          .bind(Key.W, Key.S)
          .bind(Key.UP, Key.DOWN)
          .bind(PadAxis.LEFT_Y);
  private static final Action POWER =
      Action.button("test:power", InputContext.FLYING).bind(PadAxis.RIGHT_TRIGGER);
  private static final Action BRAKE =
      Action.button("test:brake", InputContext.FLYING).bind(Key.B).bind(PadButton.EAST);

  private final Input input = new Input();
  private final Session session = new Session();
  private final Devices devices = new Devices(input, session);
  private final EventQueue events = new EventQueue();

  @BeforeEach
  void declare() {
    input.declare(PITCH, POWER, BRAKE);
  }

  @AfterEach
  void close() {
    events.drain(devices);
    devices.close();
    events.close();
  }

  private VirtualGamepad plugIn() {
    VirtualGamepad pad = new VirtualGamepad();
    events.drain(devices);
    return pad;
  }

  private float valueAt(VirtualGamepad pad, int axis, float place, Action action) {
    pad.move(axis, place);
    events.drain(devices);
    return input.value(action);
  }

  private void send(int type, Key key) {
    try (SDL_Event event = SDL_Event.calloc()) {
      event.key().scancode(key.scancode()).down(type == SDLEvents.SDL_EVENT_KEY_DOWN);
      devices.handle(type, event.address());
    }
  }

  @Test
  void aDragAndTheWheelAreSeenByOneFrame() {
    try (SDL_Event event = SDL_Event.calloc()) {
      event.motion().xrel(7).yrel(3);
      devices.handle(SDLEvents.SDL_EVENT_MOUSE_MOTION, event.address());
      event.button().button((byte) SDLMouse.SDL_BUTTON_RIGHT).down(true);
      devices.handle(SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN, event.address());
      devices.handle(SDLEvents.SDL_EVENT_MOUSE_MOTION, event.address());
      event.wheel().y(2);
      devices.handle(SDLEvents.SDL_EVENT_MOUSE_WHEEL, event.address());
      Pointer mouse = input.pointer();
      input.beginFrame();
      assertEquals(List.of(7f, -3f, 2f), List.of(mouse.right(), mouse.up(), mouse.wheel()));
      devices.handle(SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST, event.address());
      devices.handle(SDLEvents.SDL_EVENT_MOUSE_MOTION, event.address());
      input.beginFrame();
      assertEquals(List.of(0f, 0f, 0f), List.of(mouse.right(), mouse.up(), mouse.wheel()));
    }
  }

  @Test
  void aStickHasADeadZoneThenRisesSmoothlyToFull() {
    VirtualGamepad pad = plugIn();
    assertEquals(0, valueAt(pad, SDL_GAMEPAD_AXIS_LEFTY, 0.12f, PITCH));
    float last = 0;
    for (int step = 13; step <= 100; step++) {
      float value = valueAt(pad, SDL_GAMEPAD_AXIS_LEFTY, step / 100f, PITCH);
      assertTrue(value >= last && value < last + 0.025f, "A step at " + step + "%");
      last = value;
    }
    assertEquals(1, last, 1e-4);
    assertEquals(0.5, valueAt(pad, SDL_GAMEPAD_AXIS_LEFTY, 0.57f, PITCH), 1e-3, "It is linear");
    assertEquals(-1, valueAt(pad, SDL_GAMEPAD_AXIS_LEFTY, -1, PITCH), 1e-4);
    assertTrue(input.analog(PITCH));
  }

  @Test
  void aTriggerSweepsFromIdleToFullWithNoStepOrFlatMiddle() {
    VirtualGamepad pad = plugIn();
    float last = valueAt(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, -1, POWER);
    assertEquals(0, last);
    last = valueAt(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, -0.86f, POWER);
    for (int step = -84; step <= 100; step += 2) {
      float value = valueAt(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, step / 100f, POWER);
      assertTrue(value > last && value < last + 0.02f, "A step at " + step + "%");
      last = value;
    }
    assertEquals(1, last, 1e-4);
  }

  @Test
  void aStickThatStartsAtAnExtremeDeflectsNothingUntilItMoves() {
    VirtualGamepad pad = new VirtualGamepad();
    pad.move(SDL_GAMEPAD_AXIS_LEFTX, -1);
    assertEquals(0, valueAt(pad, SDL_GAMEPAD_AXIS_LEFTY, -1, PITCH));
    assertEquals(0, valueAt(pad, SDL_GAMEPAD_AXIS_LEFTY, -0.98f, PITCH));
    assertEquals(Prompts.Device.KEYBOARD, devices.device());
    assertEquals(1, valueAt(pad, SDL_GAMEPAD_AXIS_LEFTY, 1, PITCH), 1e-4);
  }

  @Test
  void unpluggingPausesAndCentresAndAnotherPadThenWorks() {
    VirtualGamepad first = plugIn();
    first.press(SDL_GAMEPAD_BUTTON_EAST, true);
    assertEquals(1, valueAt(first, SDL_GAMEPAD_AXIS_LEFTY, 1, PITCH), 1e-4);
    assertTrue(input.held(BRAKE));
    first.unplug();
    events.drain(devices);
    assertTrue(session.paused());
    assertEquals(0, input.value(PITCH));
    assertFalse(input.held(BRAKE));
    assertEquals(-1, valueAt(plugIn(), SDL_GAMEPAD_AXIS_LEFTY, -1, PITCH), 1e-4);
  }

  @Test
  void unpluggingAPadThatNobodyHoldsChangesNothing() {
    plugIn().unplug();
    events.drain(devices);
    assertFalse(session.paused());
  }

  @Test
  void promptsFollowTheDeviceInHand() {
    VirtualGamepad dualShock = new VirtualGamepad(0x054C, 0x09CC);
    events.drain(devices);
    assertEquals(Prompts.Device.KEYBOARD, devices.device());
    dualShock.press(SDL_GAMEPAD_BUTTON_EAST, true);
    events.drain(devices);
    assertEquals(Prompts.Device.PLAYSTATION, devices.device());
    send(SDLEvents.SDL_EVENT_KEY_DOWN, Key.W);
    assertEquals(Prompts.Device.KEYBOARD, devices.device());
  }

  @Test
  void oppositeKeysCancelHoweverManyAreDown() {
    send(SDLEvents.SDL_EVENT_KEY_DOWN, Key.S);
    send(SDLEvents.SDL_EVENT_KEY_DOWN, Key.DOWN);
    assertEquals(1, input.value(PITCH));
    assertFalse(input.analog(PITCH));
    send(SDLEvents.SDL_EVENT_KEY_DOWN, Key.W);
    assertEquals(0, input.value(PITCH));
  }

  @Test
  void aKeyPressShorterThanAFrameCounts() {
    send(SDLEvents.SDL_EVENT_KEY_DOWN, Key.B);
    send(SDLEvents.SDL_EVENT_KEY_UP, Key.B);
    input.beginTick();
    assertTrue(input.pressed(BRAKE));
  }

  @Test
  void losingFocusLetsGoOfTheKeys() {
    send(SDLEvents.SDL_EVENT_KEY_DOWN, Key.S);
    send(SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST, Key.A);
    assertEquals(0, input.value(PITCH));
  }

  @Test
  void controllersAreListedByName() {
    plugIn();
    assertTrue(Controller.connected().contains(new Controller("Test pad", true)));
  }

  @Test
  void pollingAllocatesNothing() {
    VirtualGamepad pad = plugIn();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < 100; frame++) {
        pad.move(SDL_GAMEPAD_AXIS_LEFTY, frame / 99f);
        pad.press(SDL_GAMEPAD_BUTTON_EAST, frame % 2 == 0);
        events.drain(devices);
        input.beginTick();
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertEquals(1, input.value(PITCH), 1e-4);
    assertEquals(0, least);
  }
}

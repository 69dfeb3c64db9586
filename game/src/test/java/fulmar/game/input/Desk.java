package fulmar.game.input;

import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.ecs.App;
import fulmar.ecs.Plugin;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.game.loop.Stage;
import fulmar.game.window.EventQueue;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.flight.Fleet;
import fulmar.systems.flight.Start;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.Key;
import fulmar.systems.present.internal.Mark;
import fulmar.systems.settings.Settings;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLMouse;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.system.MemoryStack;

/** A player at a game on a flat world, in a window that is never seen. All goes through SDL. */
final class Desk implements AutoCloseable {
  static final Stage STAGE = Stage.bare(Content.load(Mods.base()));
  static final int WIDTH = 1280;
  static final int HEIGHT = 720;

  private static final double FRAME_SECONDS = 1 / 60.0;

  final Game game;
  final World world;
  final Input input;
  final Settings settings;
  final Screens screens;
  final Canvas canvas;
  final Rig rig;
  final Devices devices;

  private final EventQueue events = new EventQueue();
  private final SDL_Event event = SDL_Event.calloc();
  private final long window;

  Desk(Plugin... more) {
    App app = STAGE.app(1);
    Stream.of(more).forEach(app::add);
    world = app.start();
    game = new Game(world);
    game.fit(WIDTH, HEIGHT);
    input = world.resource(Input.class);
    settings = world.resource(Settings.class);
    screens = world.resource(Screens.class);
    canvas = world.resource(Canvas.class);
    rig = world.resource(Rig.class);
    SDLHints.SDL_SetHintWithPriority(
        SDLHints.SDL_HINT_VIDEO_DRIVER, "dummy", SDLHints.SDL_HINT_OVERRIDE);
    assertTrue(SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_VIDEO));
    SDLHints.SDL_ResetHint(SDLHints.SDL_HINT_VIDEO_DRIVER);
    window = SDLVideo.SDL_CreateWindow("Test", WIDTH, HEIGHT, 0);
    devices = new Devices(world, _ -> {});
    frames(2);
  }

  long spawn(Start start) {
    long aircraft =
        world
            .resource(Fleet.class)
            .spawnPlayer(world, STAGE.content().aircraft().resolve("wren"), start);
    frames(2);
    return aircraft;
  }

  /** Plugs in a stick, and waits until it is believed. */
  VirtualStick plug(String name, int buttons, float... rests) {
    var stick = new VirtualStick(name, buttons, Math.min(buttons, 1), rests);
    frames(17);
    return stick;
  }

  long fly() {
    return spawn(Start.aloft(3000, 900, 3000, 0));
  }

  long park() {
    return spawn(Start.parked(3000, 3000, 0));
  }

  void frames(int count) {
    for (int i = 0; i < count; i++) {
      events.drain(devices);
      game.advance(FRAME_SECONDS);
      devices.update();
    }
  }

  void key(Key key, boolean down) {
    begin(down ? SDLEvents.SDL_EVENT_KEY_DOWN : SDLEvents.SDL_EVENT_KEY_UP)
        .key()
        .scancode(key.scancode())
        .down(down);
    send();
    frames(1);
  }

  void tap(Key... keys) {
    for (Key key : keys) {
      key(key, true);
      key(key, false);
    }
  }

  void tap(VirtualGamepad pad, int... buttons) {
    for (int button : buttons) {
      pad.press(button, true);
      frames(1);
      pad.press(button, false);
      frames(1);
    }
  }

  /** Moves an axis as a hand does: through the places in between. */
  void sweep(VirtualStick stick, int axis, float from, float to) {
    for (int step = 1; step <= 10; step++) {
      stick.move(axis, from + (to - from) * step / 10);
      frames(1);
    }
  }

  void type(String text) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      begin(SDLEvents.SDL_EVENT_TEXT_INPUT).text().text(stack.UTF8(text));
      devices.handle(SDLEvents.SDL_EVENT_TEXT_INPUT, event.address());
    }
  }

  /** Queues a movement of the mouse by so many points. */
  void push(float right, float towards) {
    begin(SDLEvents.SDL_EVENT_MOUSE_MOTION).motion().xrel(right).yrel(towards);
    send();
  }

  /** Moves the pointer to a place on the canvas. */
  void point(float x, float y) {
    begin(SDLEvents.SDL_EVENT_MOUSE_MOTION)
        .motion()
        .x(x / canvas.width() * WIDTH)
        .y(y / canvas.height() * HEIGHT);
    send();
    frames(2);
  }

  /** Queues a button's change, at a place on the canvas. */
  void mouse(int button, boolean down, float x, float y) {
    begin(down ? SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN : SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP)
        .button()
        .button((byte) button)
        .down(down)
        .x(x / canvas.width() * WIDTH)
        .y(y / canvas.height() * HEIGHT);
    send();
  }

  void wheel(float notches) {
    begin(SDLEvents.SDL_EVENT_MOUSE_WHEEL).wheel().y(notches);
    send();
  }

  /** Queues a whole click on a text that is on the screen. */
  void queueClick(String key) {
    Mark mark = find(key).orElseThrow(() -> new AssertionError(key + " is not on the screen"));
    mouse(SDLMouse.SDL_BUTTON_LEFT, true, mark.x + 2, mark.y);
    mouse(SDLMouse.SDL_BUTTON_LEFT, false, mark.x + 2, mark.y);
  }

  void click(String... keys) {
    for (String key : keys) {
      queueClick(key);
      frames(2);
    }
  }

  /** Sends a finger's event, at a place on the canvas. */
  void finger(int type, long finger, float x, float y) {
    begin(type).tfinger().touchID(1).fingerID(finger).x(x / canvas.width()).y(y / canvas.height());
    send();
    frames(1);
  }

  Optional<Mark> find(String key) {
    return IntStream.range(0, canvas.markCount())
        .mapToObj(canvas::mark)
        .filter(mark -> mark.name.equals(key))
        .findFirst();
  }

  boolean shows(String key) {
    return find(key).isPresent();
  }

  List<Control> controls(Action action) {
    return input.bindings(action).stream().map(Binding::control).toList();
  }

  private SDL_Event begin(int type) {
    event.clear();
    return event.type(type);
  }

  private void send() {
    assertTrue(SDLEvents.SDL_PushEvent(event));
  }

  @Override
  public void close() {
    devices.close();
    SDLVideo.SDL_DestroyWindow(window);
    SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_VIDEO);
    event.free();
    events.close();
    game.close();
  }
}

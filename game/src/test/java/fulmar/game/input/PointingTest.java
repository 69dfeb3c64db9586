package fulmar.game.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_UP;

import fulmar.ecs.World;
import fulmar.game.record.Edition;
import fulmar.game.record.Recorder;
import fulmar.game.record.Rerun;
import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.body.Motion;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.devices.internal.TouchControls;
import fulmar.systems.devices.internal.TouchControls.Part;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Start;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.internal.Mark;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.walker.WalkingActions;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLMouse;

/** The mouse and the touch screen, and typing. */
class PointingTest {
  private final Desk desk = new Desk();
  private final Input input = desk.input;
  private final TouchControls touch = desk.rig.touch;

  @AfterEach
  void close() {
    desk.close();
  }

  @Test
  void aClickHitsWhatIsDrawnAtEveryPixelDensityAndUiScale() {
    for (float density : new float[] {1, 1.5f, 2}) {
      for (int scale : new int[] {70, 125}) {
        desk.settings.set(GameSettings.UI_SCALE, scale);
        desk.game.fit(Math.round(density * Desk.WIDTH), Math.round(density * Desk.HEIGHT));
        desk.screens.open(Screens.BINDINGS);
        desk.frames(2);
        desk.click("bindings.menus", "action.menu-left");
        assertTrue(desk.shows("bindings.add") && desk.shows("action.menu-left"));
      }
    }
  }

  @Test
  void twoClicksWithinOneFrameBothCount() {
    desk.screens.open(Screens.BINDINGS);
    desk.frames(2);
    desk.queueClick("bindings.menus");
    desk.queueClick("direction.pitch.less");
    desk.frames(3);
    assertTrue(desk.shows("bindings.add") && desk.shows("action.menu-up"));
  }

  @Test
  void inMouseFlightTheYokeStaysWhereItIsPutAndTheWheelAndButtonWorkThrottleAndBrakes() {
    long aircraft = desk.fly();
    desk.push(400, 0);
    desk.frames(1);
    assertEquals(0, input.value(FlyingActions.ROLL), "It is off until it is set");
    desk.settings.set(GameSettings.MOUSE_FLIGHT, true);
    desk.settings.set(GameSettings.MOUSE_SENSITIVITY, 200);
    desk.frames(1);
    desk.push(400, 86.4f);
    desk.frames(30);
    assertEquals(1, input.value(FlyingActions.ROLL));
    assertEquals(0.5, input.value(FlyingActions.PITCH), 0.01);
    assertTrue(input.analog(FlyingActions.PITCH));

    float throttle = desk.world.get(aircraft, Assistance.THROTTLE_LEVER);
    desk.wheel(-3);
    desk.mouse(SDLMouse.SDL_BUTTON_LEFT, true, 0, 0);
    desk.frames(30);
    assertEquals(throttle - 0.15, desk.world.get(aircraft, Assistance.THROTTLE_LEVER), 0.02);
    assertTrue(input.held(FlyingActions.BRAKES));
    desk.mouse(SDLMouse.SDL_BUTTON_LEFT, false, 0, 0);

    desk.mouse(SDLMouse.SDL_BUTTON_MIDDLE, true, 0, 0);
    desk.mouse(SDLMouse.SDL_BUTTON_MIDDLE, false, 0, 0);
    desk.frames(3);
    desk.click("pause.resume");
    assertFalse(desk.screens.anyOpen());
    assertEquals(0, input.value(FlyingActions.ROLL), "A pause lets go of the yoke");
  }

  @Test
  void thePointerThatAPauseFreesTakesNoFocusUntilItIsMoved() {
    desk.park();
    desk.settings.set(GameSettings.MOUSE_FLIGHT, true);
    desk.frames(2);
    assertTrue(desk.shows("hint.throttle-wheel") && desk.shows("hud.mouse-flight"));
    desk.tap(Key.ESCAPE);
    float y = desk.find("pause.quit").orElseThrow().y;
    desk.point(300, y);
    assertTrue(desk.find("pause.resume").orElseThrow().bold);
    desk.point(340, y);
    assertFalse(desk.find("pause.resume").orElseThrow().bold);
  }

  @Test
  void aMouseAlonePausesByAButtonThatItsMovementBringsUp() {
    desk.park();
    float x = desk.canvas.width() / 2 + 380;
    desk.point(x, 60);
    desk.mouse(SDLMouse.SDL_BUTTON_LEFT, true, x, 60);
    desk.mouse(SDLMouse.SDL_BUTTON_LEFT, false, x, 60);
    desk.frames(3);
    assertTrue(desk.screens.isOnTop(Screens.PAUSE));
  }

  @Test
  void aCrashFreesTheMouseToClickOnFlyingAgain() {
    long aircraft = desk.spawn(Start.aloft(3000, 30, 3000, 0));
    desk.settings.set(GameSettings.MOUSE_FLIGHT, true);
    desk.world.set(aircraft, Motion.VELOCITY, new Vector3f(0, -90, -60));
    desk.frames(60);
    assertTrue(desk.world.has(aircraft, Aircraft.CRASHED));
    float x = desk.canvas.width() / 2 - 150;
    desk.mouse(SDLMouse.SDL_BUTTON_LEFT, true, x, 225);
    desk.mouse(SDLMouse.SDL_BUTTON_LEFT, false, x, 225);
    desk.frames(4);
    assertFalse(desk.world.has(aircraft, Aircraft.CRASHED));
    assertTrue(desk.rig.yoke.engaged);
  }

  @Test
  void aFlightByMouseAndLeverReplaysToTheSameState() {
    long aircraft = desk.fly();
    desk.settings.set(GameSettings.MOUSE_FLIGHT, true);
    VirtualStick lever = desk.plug("Throttle", 2, 1);
    var recorder = new Recorder(desk.world);
    desk.game.tickWith(recorder::tick);
    desk.push(200, 90);
    desk.sweep(lever, 1, 1, 0.4f);
    desk.frames(60);
    assertEquals(0.28, desk.world.get(aircraft, Assistance.THROTTLE_LEVER), 0.01);
    Edition edition = Edition.of(Desk.STAGE.content());
    long hash = desk.world.stateHash();
    long ticks = desk.world.ticks();
    try (World other = Desk.STAGE.app(1).start()) {
      Rerun rerun = Rerun.begin(other, recorder.recording(edition), edition).orElseThrow();
      assertTrue(rerun.seek((int) (ticks - other.ticks())));
      assertEquals(hash, other.stateHash());
    }
  }

  @Test
  void onFootTheMouseTurnsThePilot() {
    desk.park();
    desk.frames(60);
    desk.tap(Key.ENTER);
    desk.settings.set(GameSettings.MOUSE_FLIGHT, true);
    desk.frames(120);
    double before = heading();
    for (int frame = 0; frame < 10; frame++) {
      desk.push(30, 0);
      desk.frames(1);
    }
    desk.frames(40);
    assertEquals(0.9, Math.IEEEremainder(heading() - before, Math.TAU), 0.06);
  }

  private double heading() {
    Vector3f ahead =
        desk.world.resource(Camera.class).orientation().transform(new Vector3f(0, 0, -1));
    return Math.atan2(ahead.x, -ahead.z);
  }

  private void finger(int type, long finger, Part part, float down) {
    desk.finger(type, finger, touch.x(part), touch.y(part) + down);
  }

  @Test
  void theActionThatAMissionNamesHasAButtonWhichIsHeldUntilTheFingerLifts() {
    desk.fly();
    desk.finger(SDL_EVENT_FINGER_DOWN, 1, 900, 500);
    desk.finger(SDL_EVENT_FINGER_UP, 1, 900, 500);
    assertFalse(touch.has(Part.CALL));
    touch.offer(MissionActions.RELEASE);
    finger(SDL_EVENT_FINGER_DOWN, 1, Part.CALL, 0);
    assertEquals(1, input.value(MissionActions.RELEASE));
    assertEquals(0, input.value(WalkingActions.BOARD));
    assertTrue(desk.shows("touch.release"));
    finger(SDL_EVENT_FINGER_UP, 1, Part.CALL, 0);
    assertEquals(0, input.value(MissionActions.RELEASE));
  }

  @Test
  void threeFingersWorkThrustYokeAndBrakeAtOnceAndAFourthPausesAndResumes() {
    long aircraft = desk.fly();
    assertFalse(touch.shown());
    desk.finger(SDL_EVENT_FINGER_DOWN, 1, 900, 500);
    desk.finger(SDL_EVENT_FINGER_UP, 1, 900, 500);
    assertTrue(desk.shows("touch.brake"));

    finger(SDL_EVENT_FINGER_DOWN, 1, Part.THRUST, 0);
    finger(SDL_EVENT_FINGER_DOWN, 2, Part.YOKE, 0);
    finger(SDL_EVENT_FINGER_DOWN, 3, Part.BRAKE, 0);
    finger(SDL_EVENT_FINGER_MOTION, 1, Part.THRUST, touch.sliderTravel() / 4);
    finger(SDL_EVENT_FINGER_MOTION, 2, Part.YOKE, 200);
    assertEquals(
        List.of(1f, 1f),
        List.of(input.value(FlyingActions.PITCH), input.value(FlyingActions.BRAKES)));
    assertFalse(input.pointer().down());

    finger(SDL_EVENT_FINGER_UP, 1, Part.THRUST, 0);
    finger(SDL_EVENT_FINGER_UP, 2, Part.YOKE, 0);
    assertEquals(
        List.of(0f, 1f),
        List.of(input.value(FlyingActions.PITCH), input.value(FlyingActions.BRAKES)));
    assertEquals(0.25, desk.world.get(aircraft, Assistance.THROTTLE_LEVER), 0.01);

    finger(SDL_EVENT_FINGER_DOWN, 4, Part.PAUSE, 0);
    finger(SDL_EVENT_FINGER_UP, 4, Part.PAUSE, 0);
    Mark resume = desk.find("pause.resume").orElseThrow();
    float x = resume.x;
    float y = resume.y;
    desk.finger(SDL_EVENT_FINGER_DOWN, 5, x, y);
    desk.finger(SDL_EVENT_FINGER_UP, 5, x, y);
    assertFalse(desk.screens.anyOpen());

    desk.tap(Key.L);
    assertFalse(touch.shown(), "They go when another device is used");
  }

  @Test
  void whileAFieldTakesTextLettersAreTextAndEnterIsStillAnAction() {
    input.setActive(InputContext.MENU, true);
    assertEquals("", input.typing().take().toString());
    desk.type("Zoë 飞");
    desk.key(Key.S, true);
    assertFalse(input.held(MenuActions.DOWN));
    assertEquals("Zoë 飞", input.typing().take().toString());
    desk.key(Key.BACKSPACE, true);
    assertEquals("\b", input.typing().take().toString());
    desk.key(Key.ENTER, true);
    assertTrue(input.pressedThisFrame(MenuActions.SELECT));
    desk.key(Key.W, true);
    assertTrue(input.held(MenuActions.UP), "The field has gone");
  }
}

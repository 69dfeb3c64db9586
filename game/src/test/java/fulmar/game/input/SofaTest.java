package fulmar.game.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_START;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_WEST;

import fulmar.ecs.World;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.present.Action;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.walker.WalkingActions;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a gamepad alone can do, and what it feels like. */
class SofaTest {
  private final Desk desk = new Desk();
  private final Input input = desk.input;
  private final World world = desk.world;
  private final VirtualGamepad pad = new VirtualGamepad();

  @AfterEach
  void close() {
    pad.unplug();
    desk.close();
  }

  private void hold(int button, boolean down) {
    pad.press(button, down);
    desk.frames(1);
  }

  @Test
  void everyActionThatHasAKeyHasAControlOnTheGamepad() {
    assertEquals(
        List.of(),
        input.actions().stream()
            .filter(
                action ->
                    has(action, Control.Family.KEYBOARD) && !has(action, Control.Family.GAMEPAD))
            .map(Action::id)
            .toList());
  }

  private boolean has(Action action, Control.Family family) {
    return desk.controls(action).stream().anyMatch(control -> control.family() == family);
  }

  @Test
  void aChordWorksItsOwnActionAndNeitherOfItsButtons() {
    long aircraft = desk.park();
    hold(SDL_GAMEPAD_BUTTON_WEST, true);
    hold(SDL_GAMEPAD_BUTTON_DPAD_UP, true);
    assertEquals(0, world.get(aircraft, Controls.LIGHTS));
    assertFalse(input.held(FlyingActions.FLAPS));
    hold(SDL_GAMEPAD_BUTTON_WEST, false);
    assertFalse(input.pressedThisFrame(FlyingActions.FLAPS));
    hold(SDL_GAMEPAD_BUTTON_DPAD_UP, false);
    assertFalse(input.pressedThisFrame(FlyingActions.AUTOPILOT));

    desk.tap(pad, SDL_GAMEPAD_BUTTON_WEST);
    assertTrue(input.pressedThisFrame(FlyingActions.FLAPS), "A tap is the button's own");
  }

  @Test
  void aTriggerThatIsAlreadyDownMakesNoChord() {
    long aircraft = desk.park();
    pad.move(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 0.5f);
    desk.frames(1);
    pad.move(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
    hold(SDL_GAMEPAD_BUTTON_WEST, true);
    assertEquals(1, input.value(FlyingActions.THROTTLE));
    assertEquals(0, world.get(aircraft, Controls.REVERSE));
  }

  @Test
  void aButtonThatIsHeldListsItsChordsAndIsThenNoTap() {
    desk.park();
    hold(SDL_GAMEPAD_BUTTON_WEST, true);
    assertFalse(desk.shows("direction.trim.less"));
    desk.frames(30);
    assertTrue(desk.shows("direction.trim.less") && desk.shows("action.doors"));
    hold(SDL_GAMEPAD_BUTTON_WEST, false);
    assertFalse(input.pressedThisFrame(FlyingActions.FLAPS));
  }

  @Test
  void nothingThatIsHeldOrToggledCarriesOutOfAnAircraftOrIntoIt() {
    desk.settings.set(GameSettings.HELD_ACTIONS, "toggle");
    desk.park();
    desk.frames(60);
    desk.tap(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    assertEquals(1, input.value(FlyingActions.BRAKES), "It is toggled on");
    pad.move(SDL_GAMEPAD_AXIS_LEFTY, -1);
    desk.tap(pad, SDL_GAMEPAD_BUTTON_EAST);
    desk.frames(120);
    assertTrue(input.isActive(WalkingActions.ON_FOOT));
    assertEquals(0, input.value(WalkingActions.WALK));

    pad.move(SDL_GAMEPAD_AXIS_LEFTY, 0);
    pad.move(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
    desk.frames(2);
    assertTrue(input.held(WalkingActions.RUN));
    desk.tap(pad, SDL_GAMEPAD_BUTTON_EAST);
    desk.frames(120);
    assertTrue(input.applies(InputContext.FLYING));
    assertEquals(
        List.of(0f, 0f),
        List.of(input.value(FlyingActions.THROTTLE), input.value(FlyingActions.BRAKES)));
  }

  @Test
  void aToggledBrakeIsLetOffByTheNextPress() {
    desk.settings.set(GameSettings.HELD_ACTIONS, "toggle");
    long aircraft = desk.park();
    desk.tap(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    desk.frames(5);
    assertEquals(1, world.get(aircraft, Controls.BRAKES));
    desk.tap(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    assertEquals(0, input.value(FlyingActions.BRAKES));
  }

  @Test
  void invertingPitchTurnsTheStickAndItsPromptRound() {
    desk.fly();
    desk.settings.set(GameSettings.INVERT_PITCH, true);
    desk.frames(1);
    pad.move(SDL_GAMEPAD_AXIS_LEFTY, -1);
    desk.frames(1);
    assertEquals(1, input.value(FlyingActions.PITCH), 1e-4);
    assertEquals(-1, input.bindings(FlyingActions.PITCH).getLast().way(1));
    assertEquals(FlyingActions.PITCH.bindings(), input.chosenBindings(FlyingActions.PITCH));
  }

  @Test
  void theRunwayAndACrashAreFeltAsStronglyAsIsSetAndNotInAPause() {
    long aircraft = desk.park();
    desk.tap(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    assertEquals(0, pad.heavy() + pad.light());
    pad.move(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
    desk.frames(480);
    float rolling = pad.light();
    assertTrue(rolling > 0.02 && rolling < 0.3, "The runway is " + rolling);
    desk.tap(pad, SDL_GAMEPAD_BUTTON_START);
    assertEquals(0, pad.heavy() + pad.light());
    desk.tap(pad, SDL_GAMEPAD_BUTTON_START);

    desk.settings.set(GameSettings.RUMBLE, 50);
    world.set(aircraft, Pose.POSITION, new Vector3d(3000, 12, 3000));
    world.set(aircraft, Motion.VELOCITY, new Vector3f(0, -60, 0));
    for (int frame = 0; frame < 60 && !world.has(aircraft, Aircraft.CRASHED); frame++) {
      desk.frames(1);
    }
    assertEquals(0.5, pad.heavy(), 0.02);
    desk.frames(90);
    assertEquals(0, pad.heavy());
  }

  @Test
  void aTouchdownThumpsAndAStallBuffets() {
    long aircraft = desk.park();
    desk.tap(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    world.set(
        aircraft, Pose.POSITION, world.get(aircraft, Pose.POSITION, new Vector3d()).add(0, 0.4, 0));
    float thump = 0;
    for (int frame = 0; frame < 60; frame++) {
      desk.frames(1);
      thump =
          world.get(aircraft, Instruments.ON_GROUND) != 0 ? Math.max(thump, pad.heavy()) : thump;
    }
    assertTrue(thump > 0.5, "The thump is " + thump);

    world.set(aircraft, Pose.POSITION, new Vector3d(3000, 900, 3000));
    world.set(aircraft, Motion.VELOCITY, new Vector3f(0, -10, -18));
    desk.frames(4);
    assertEquals(1, world.get(aircraft, Instruments.STALL_WARNING));
    assertTrue(pad.heavy() > 0.15);
  }
}

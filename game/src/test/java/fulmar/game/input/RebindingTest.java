package fulmar.game.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_START;

import com.sun.management.ThreadMXBean;
import fulmar.assets.text.Translations;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.devices.internal.Keymap;
import fulmar.systems.hud.HudActions;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Control;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.MouseButton;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.walker.WalkingActions;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLMouse;

/** The screens that rebind actions, worked by each device alone. */
class RebindingTest {
  private static final Action SMOKE =
      Action.button("airshow:smoke", WalkingActions.ON_FOOT).bind(Key.SEMICOLON);

  private final Desk desk = new Desk(app -> app.resource(Input.class).declare(SMOKE));
  private final Input input = desk.input;
  private final Keymap keymap = new Keymap(input);

  @BeforeEach
  void open() {
    desk.fly();
    desk.screens.open(Screens.BINDINGS);
    desk.frames(2);
  }

  @AfterEach
  void close() {
    desk.close();
  }

  private void resume() {
    desk.screens.closeAll();
    desk.frames(2);
  }

  @Test
  void theKeyboardAloneReplacesAKeyAndTheOldOneStopsWorking() {
    desk.tap(Key.ENTER, Key.ENTER, Key.DIGIT_9);
    resume();
    desk.key(Key.UP, true);
    assertEquals(0, input.value(FlyingActions.PITCH));
    desk.key(Key.DIGIT_9, true);
    assertEquals(-1, input.value(FlyingActions.PITCH));
  }

  @Test
  void aGamepadAloneBindsAChordAndStartDoesNotCloseTheScreenMeanwhile() {
    var pad = new VirtualGamepad();
    desk.frames(1);
    desk.tap(pad, SDL_GAMEPAD_BUTTON_SOUTH, SDL_GAMEPAD_BUTTON_SOUTH);
    pad.press(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, true);
    desk.frames(1);
    desk.tap(pad, SDL_GAMEPAD_BUTTON_START);
    pad.press(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, false);
    desk.frames(1);
    assertTrue(desk.shows("bindings.add"));
    assertTrue(
        desk.controls(FlyingActions.PITCH)
            .contains(new Chord(PadButton.LEFT_SHOULDER, PadButton.START)));
    resume();
    pad.press(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, true);
    desk.frames(1);
    assertEquals(-1, input.value(FlyingActions.YAW), "What lasts does not wait for the release");
    pad.press(SDL_GAMEPAD_BUTTON_START, true);
    desk.frames(1);
    assertEquals(
        List.of(-1f, 0f),
        List.of(input.value(FlyingActions.PITCH), input.value(FlyingActions.YAW)));
  }

  @Test
  void aGamepadTunesItsOwnStickWithoutMovingTheMenu() {
    var pad = new VirtualGamepad();
    desk.frames(1);
    desk.tap(
        pad,
        SDL_GAMEPAD_BUTTON_SOUTH,
        SDL_GAMEPAD_BUTTON_DPAD_DOWN,
        SDL_GAMEPAD_BUTTON_DPAD_DOWN,
        SDL_GAMEPAD_BUTTON_DPAD_RIGHT,
        SDL_GAMEPAD_BUTTON_SOUTH,
        SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    assertTrue(desk.shows("axis.asleep"));
    pad.move(SDL_GAMEPAD_AXIS_LEFTY, 1);
    desk.frames(3);
    assertTrue(desk.shows("axis.reading"));
    pad.move(SDL_GAMEPAD_AXIS_LEFTY, 0);
    desk.tap(pad, SDL_GAMEPAD_BUTTON_SOUTH);
    resume();
    pad.move(SDL_GAMEPAD_AXIS_LEFTY, 1);
    desk.frames(1);
    assertEquals(-1, input.value(FlyingActions.PITCH), 1e-4, "It was Invert that was picked");
  }

  @Test
  void theMouseAloneAddsTheWheelToAModsActionCancelsRemovesAndResets() {
    desk.click("bindings.on-foot");
    desk.mouse(SDLMouse.SDL_BUTTON_RIGHT, false, 600, 500);
    desk.wheel(-20);
    desk.frames(3);
    desk.click("action.airshow.smoke", "bindings.add", "bindings.cancel");
    assertEquals(List.of(Key.SEMICOLON), desk.controls(SMOKE));
    desk.click("bindings.add");
    desk.wheel(1);
    desk.frames(2);
    desk.click("bindings.remove");
    assertEquals(List.of(MouseButton.WHEEL_UP), desk.controls(SMOKE));
    desk.click("bindings.defaults");
    assertEquals(SMOKE.bindings(), input.bindings(SMOKE));
  }

  @Test
  void theWaitEndsByEscapeOrByItselfAndChangesNothing() {
    desk.tap(Key.ENTER, Key.ENTER, Key.ESCAPE);
    assertTrue(desk.shows("bindings.add") && !desk.shows("bindings.cancel"));
    desk.tap(Key.ENTER);
    assertTrue(desk.shows("bindings.cancel"));
    desk.frames(370);
    assertFalse(desk.shows("bindings.cancel"));
    assertEquals(FlyingActions.PITCH.bindings(), input.bindings(FlyingActions.PITCH));
  }

  @Test
  void aConflictIsShownAndCanBeSettled() {
    desk.tap(Key.ENTER, Key.ENTER, Key.G);
    assertEquals("action.gear", desk.find("bindings.also").orElseThrow().keys[0]);
    desk.tap(Key.ESCAPE);
    assertTrue(desk.shows("bindings.conflict"));
    desk.tap(Key.ENTER);
    desk.click("bindings.claim");
    assertFalse(desk.shows("bindings.also") || desk.controls(FlyingActions.GEAR).contains(Key.G));
  }

  @Test
  void onlyActionsThatCanApplyTogetherConflict() {
    assertNull(keymap.rival(WalkingActions.JUMP, new Binding(Key.G, false)));
    assertNull(keymap.rival(MenuActions.SECOND, new Binding(Key.M, false)));
    assertNull(keymap.rival(ReplayActions.HOLD, new Binding(Key.G, false)));
    assertEquals(HudActions.MAP, keymap.rival(WalkingActions.JUMP, new Binding(Key.M, false)));
    assertEquals(SMOKE, keymap.rival(HudActions.MAP, new Binding(Key.SEMICOLON, false)));
  }

  @Test
  void theMenusCannotLoseTheirLastKeyOrButton() {
    desk.click("bindings.menus");
    desk.tap(Key.F);
    assertTrue(desk.shows("bindings.needed"));
    assertEquals(MenuActions.UP.bindings(), input.bindings(MenuActions.UP));

    var pad = new VirtualGamepad();
    desk.click("bindings.flying", "direction.pitch.less", "bindings.add");
    desk.tap(pad, SDL_GAMEPAD_BUTTON_START);
    assertEquals("action.pause", desk.find("bindings.needed").orElseThrow().keys[0]);
    assertEquals(FlyingActions.PITCH.bindings(), input.bindings(FlyingActions.PITCH));
  }

  @Test
  void selectAndBackCanChangePlaces() {
    var pad = new VirtualGamepad();
    desk.click("bindings.menus", "action.menu-select", "bindings.gamepad");
    pad.press(SDL_GAMEPAD_BUTTON_EAST, true);
    desk.frames(3);
    assertTrue(
        desk.shows("bindings.exchanged") && !desk.shows("bindings.cancel"),
        "The press that binds does no more");
    assertTrue(desk.controls(MenuActions.SELECT).contains(PadButton.EAST));
    assertTrue(desk.controls(MenuActions.BACK).contains(PadButton.SOUTH));
    assertEquals(List.of(), keymap.stranded());
  }

  @Test
  void clearingEmptiesOneDirectionAndResettingRestoresIt() {
    desk.tap(Key.F);
    assertEquals(List.of(Key.DOWN, Key.S), desk.controls(FlyingActions.PITCH));
    desk.tap(Key.R);
    assertEquals(FlyingActions.PITCH.bindings(), input.bindings(FlyingActions.PITCH));
  }

  @Test
  void noTwoDefaultsInFlightShareAControlButTheDoorAndTheRelease() {
    // One works only at rest and the other is wanted only in motion, and a pad has no button to
    // spare.
    assertEquals(desk.controls(WalkingActions.BOARD), desk.controls(MissionActions.RELEASE));
    List<Control> all =
        input.actions().stream()
            .filter(action -> !action.equals(MissionActions.RELEASE))
            .filter(
                action ->
                    action.context().equals(InputContext.FLYING)
                        || action.context().equals(InputContext.GLOBAL))
            .flatMap(action -> desk.controls(action).stream())
            .toList();
    assertEquals(
        List.of(), all.stream().filter(each -> Collections.frequency(all, each) > 1).toList());
  }

  @Test
  void aStickThatStillSteersTheMenuIsNotTakenForTheAnswer() {
    var pad = new VirtualGamepad();
    desk.frames(1);
    pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, 1);
    desk.frames(2);
    desk.tap(pad, SDL_GAMEPAD_BUTTON_SOUTH, SDL_GAMEPAD_BUTTON_SOUTH);
    for (float place : new float[] {0.9f, 0, -1}) {
      assertTrue(desk.shows("bindings.cancel"));
      pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, place);
      desk.frames(2);
    }
    assertTrue(input.bindings(FlyingActions.PITCH).contains(new Binding(PadAxis.RIGHT_X, false)));
  }

  @Test
  void theScreensAndWhatIsDrawnInFlightAllocateNothing() {
    desk.plug("Grip", 8, 0, 0);
    assertSteady("bindings.reset");
    desk.click("bindings.sticks");
    assertSteady("sticks.usual");
    desk.click("bindings.flying", "direction.pitch.less");
    assertSteady("bindings.add");
    desk.click("bindings.tune");
    assertSteady("axis.curve");
    resume();
    desk.settings.set(GameSettings.TOUCH_CONTROLS, "on");
    var pad = new VirtualGamepad();
    desk.frames(1);
    pad.press(SDLGamepad.SDL_GAMEPAD_BUTTON_WEST, true);
    assertSteady("action.doors");
    assertTrue(desk.shows("touch.brake"));
  }

  private void assertSteady(String shown) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      desk.frames(10);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertTrue(desk.shows(shown), shown);
    assertEquals(0, least, shown);
  }

  @Test
  void everyBaseActionHasANameAndEachAxisTwo() {
    Translations translations = Desk.STAGE.content().translations();
    List<String> missing = new ArrayList<>();
    for (Action action : input.actions()) {
      String key = action.translationKey();
      missing.add(key);
      if (action.kind() == Action.Kind.AXIS) {
        missing.add(key.replace("action.", "direction.") + ".less");
        missing.add(key.replace("action.", "direction.") + ".more");
      }
    }
    missing.removeIf(translations::has);
    assertEquals(List.of("action.airshow.smoke"), missing);
  }
}

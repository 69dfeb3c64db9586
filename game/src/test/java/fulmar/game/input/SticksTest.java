package fulmar.game.input;

import static fulmar.systems.control.FlyingActions.BRAKES;
import static fulmar.systems.control.FlyingActions.PITCH;
import static fulmar.systems.control.FlyingActions.ROLL;
import static fulmar.systems.control.FlyingActions.THROTTLE_LEVER;
import static fulmar.systems.control.FlyingActions.YAW;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import fulmar.game.window.EventQueue;
import fulmar.systems.assist.internal.Assistance;
import fulmar.systems.camera.CameraActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Action;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Input;
import fulmar.systems.present.Key;
import fulmar.systems.present.Response;
import fulmar.systems.present.Response.Travel;
import fulmar.systems.present.StickControl;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLJoystick;

class SticksTest {
  private final Desk desk = new Desk();
  private final Input input = desk.input;
  private final long aircraft = desk.fly();

  @AfterEach
  void close() {
    desk.close();
  }

  private static StickControl axis(int stick, int number) {
    return new StickControl(stick, StickControl.Part.AXIS, number);
  }

  private float throttle() {
    return desk.world.get(aircraft, Assistance.THROTTLE_LEVER);
  }

  @Test
  void aStickAThrottleAndPedalsFlyTogetherAsTheyComeOutOfTheBox() {
    VirtualStick stick = desk.plug("Grip", 8, 0, 0);
    VirtualStick quadrant = desk.plug("Throttle quadrant", 4, 1, 1);
    VirtualStick pedals = desk.plug("Rudder pedals", 0, -1, -1, 0);
    stick.move(2, 1);
    stick.move(1, -1);
    pedals.move(3, 1);
    stick.hat(SDLJoystick.SDL_HAT_LEFT);
    desk.sweep(quadrant, 1, 1, -1);
    assertEquals(
        List.of(1f, -1f, 1f), List.of(input.value(PITCH), input.value(ROLL), input.value(YAW)));
    assertEquals(-1, input.value(CameraActions.LOOK_ACROSS));
    assertEquals(1, throttle());
    assertEquals(0, input.value(BRAKES));
    desk.sweep(pedals, 2, -1, 0.1f);
    assertEquals(0.5, input.value(BRAKES), 0.01);
    assertTrue(desk.devices.stickInHand());
  }

  @Test
  void unpluggingInFlightPausesAndCentresAndAnotherSlotKeepsTheBindings() {
    VirtualStick stick = desk.plug("Grip", 8, 0, 0, -1);
    input.rebind(ROLL, List.of(new Binding(axis(1, 1), true)));
    desk.sweep(stick, 3, -1, 0.5f);
    desk.sweep(stick, 1, 0, 1);
    float before = throttle();
    assertEquals(-1, input.value(ROLL));
    stick.unplug();
    desk.frames(2);
    assertTrue(desk.screens.isOnTop(Screens.PAUSE));
    desk.tap(Key.ESCAPE);
    desk.frames(2);
    assertEquals(0, input.value(ROLL));
    assertEquals(before, throttle(), "The lever does not go back to where it was first seen");

    desk.plug("Button box", 12);
    desk.sweep(desk.plug("Grip", 8, 0, 0, 0.5f), 1, 0, 1);
    assertEquals(-1, input.value(ROLL));
  }

  @Test
  void unpluggingAStickThatWasNeverTouchedDoesNotPause() {
    desk.plug("Grip", 8, 0, 0).unplug();
    desk.frames(2);
    assertFalse(desk.screens.anyOpen());
  }

  @Test
  void twoSticksOfOneModelAreToldApartAndCanChangePlaces() {
    VirtualStick right = desk.plug("Grip", 8, 0, 0);
    VirtualStick left = desk.plug("Grip", 8, 0, 0);
    input.rebind(YAW, List.of(new Binding(axis(2, 1), false)));
    desk.sweep(left, 1, 0, 1);
    assertEquals(List.of(0f, 1f), List.of(input.value(ROLL), input.value(YAW)));
    desk.sweep(left, 1, 1, 0);

    desk.screens.open(Screens.BINDINGS);
    desk.frames(2);
    desk.click("bindings.sticks", "sticks.swap");
    desk.screens.closeAll();
    desk.frames(2);
    desk.sweep(right, 1, 0, 1);
    assertEquals(List.of(0f, 1f), List.of(input.value(ROLL), input.value(YAW)));
  }

  @Test
  void aStickThatReportsMinusOneEverywhereDeflectsNothingUntilItMoves() {
    float before = throttle();
    VirtualStick stick = desk.plug("Grip", 8, -1, -1, -1, -1);
    for (int axis = 1; axis <= 4; axis++) {
      stick.move(axis, -0.98f);
    }
    desk.frames(3);
    assertEquals(
        List.of(0f, 0f, 0f), List.of(input.value(PITCH), input.value(ROLL), input.value(YAW)));
    assertEquals(Float.NaN, desk.rig.gauge.place(axis(1, 2)));
    assertTrue(before < 1);
    assertEquals(before, throttle());
    desk.sweep(stick, 2, 0, -1);
    assertEquals(List.of(-1f, 0f), List.of(input.value(PITCH), input.value(ROLL)));
  }

  @Test
  void aThrottleSweepsFromIdleToFullWithNoStepInEveryMixOfInvertAndHalfRange() {
    VirtualStick lever = desk.plug("Throttle", 2, 1);
    for (Travel travel : List.of(Travel.WHOLE, Travel.UPPER_HALF, Travel.LOWER_HALF)) {
      for (boolean inverted : List.of(false, true)) {
        var response = new Response(travel, inverted, 0.03f, 0);
        input.rebind(THROTTLE_LEVER, List.of(new Binding(axis(1, 1), false, response)));
        desk.sweep(lever, 1, 1, -1);
        double[] seen = new double[51];
        for (int step = 0; step <= 50; step++) {
          lever.move(1, step / 25f - 1);
          desk.frames(1);
          seen[step] = throttle();
          double change = step == 0 ? 0 : Math.abs(seen[step] - seen[step - 1]);
          assertTrue(change < 0.045, response + " steps at " + step);
          assertTrue(
              travel != Travel.WHOLE || step < 3 || step > 48 || change > 0.015,
              "It is flat at " + step);
        }
        boolean rises = inverted == (travel == Travel.LOWER_HALF);
        assertEquals(rises ? 0 : 1, seen[0], 1e-4, response.toString());
        assertEquals(rises ? 1 : 0, seen[50], 1e-4, response.toString());
      }
    }
  }

  @Test
  void keysMoveTheThrottleWhileTheLeverRestsAndAnOpenLeverDoesNotLeakPastAMenu() {
    VirtualStick lever = desk.plug("Throttle", 2, 1);
    desk.sweep(lever, 1, 1, -1);
    desk.key(Key.LEFT_CONTROL, true);
    desk.frames(100);
    desk.key(Key.LEFT_CONTROL, false);
    assertEquals(0, throttle());
    desk.tap(Key.ESCAPE, Key.ESCAPE);
    desk.sweep(lever, 1, -1, -0.98f);
    assertEquals(0, throttle(), "A tremble is no hand");
    desk.sweep(lever, 1, -0.98f, -0.5f);
    assertEquals(0.74, throttle(), 0.01);
  }

  private Binding capture(Action action, int direction, Runnable movement) {
    desk.rig.capture.begin(action, direction);
    desk.frames(2);
    movement.run();
    Binding found = Objects.requireNonNull(desk.rig.capture.take());
    desk.frames(1);
    return found;
  }

  @Test
  void amongThreeDevicesWithToeBrakesAtMinusOneTheMovedAxisIsTheOneBound() {
    VirtualStick stick = desk.plug("Grip", 8, -1, -1);
    VirtualStick quadrant = desk.plug("Throttle", 4, 0.3f, 1);
    VirtualStick pedals = desk.plug("Pedals", 0, -1, -1, 0);
    Binding rudder =
        capture(
            YAW,
            1,
            () -> {
              pedals.move(1, -0.9f);
              quadrant.move(2, 0.95f);
              desk.sweep(pedals, 3, 0, -1);
            });
    assertEquals(axis(3, 3), rudder.control());
    assertEquals(List.of(1f, -1f), List.of(rudder.response().of(-1), rudder.response().of(1)));

    Binding toe =
        capture(
            BRAKES,
            1,
            () -> {
              pedals.move(2, 1);
              desk.frames(1);
            });
    assertEquals(axis(3, 2), toe.control());
    assertEquals(List.of(0f, 1f), List.of(toe.response().of(-1), toe.response().of(1)));

    Binding lever = capture(THROTTLE_LEVER, 1, () -> desk.sweep(quadrant, 1, 0.3f, -1));
    assertEquals(axis(2, 1), lever.control());
    assertEquals(List.of(0f, 1f), List.of(lever.response().of(1), lever.response().of(-1)));

    Binding pitch =
        capture(
            PITCH,
            1,
            () -> {
              stick.move(1, 0);
              desk.sweep(stick, 2, 0, 1);
            });
    assertEquals(
        new Binding(axis(1, 2), false), pitch, "The leap of a stick that wakes is no move");
  }

  @Test
  void aFrameWithSticksInMotionAllocatesNothingInTheDevices() {
    VirtualStick stick = desk.plug("Grip", 8, 0, 0, 0, 1);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    try (var events = new EventQueue()) {
      for (int round = 0; round < 5; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < 100; frame++) {
          stick.move(2, frame / 99f);
          stick.move(4, frame / 99f);
          stick.press(1, frame % 2 == 0);
          stick.hat(frame % 2);
          events.drain(desk.devices);
          desk.devices.update();
        }
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
    }
    assertEquals(1, input.value(PITCH), 1e-4);
    assertEquals(0, least);
  }
}

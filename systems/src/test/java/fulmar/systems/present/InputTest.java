package fulmar.systems.present;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class InputTest {
  private static final Action SMOKE = Action.button("show:smoke", InputContext.FLYING).bind(Key.K);
  private static final Action WINCH = Action.axis("show:winch", InputContext.FLYING);

  private static Input input() {
    Input input = new Input();
    input.declare(SMOKE, WINCH);
    return input;
  }

  private static int ticksWithAPress(Input input, int ticks) {
    int presses = 0;
    for (int tick = 0; tick < ticks; tick++) {
      input.beginTick();
      presses += input.pressed(SMOKE) ? 1 : 0;
    }
    return presses;
  }

  @Test
  void aMenusPressesKeepTheirOrderThroughASlowFrame() {
    Action down = Action.button("show:down", InputContext.MENU);
    Action right = Action.button("show:right", InputContext.MENU);
    Input input = new Input();
    input.declare(down, right);
    input.setActive(InputContext.MENU, true);
    List.of(down, down, right, down).forEach(input::tap);
    var seen = new StringBuilder();
    for (int frame = 0; frame < 5; frame++) {
      input.beginFrame();
      seen.append(input.pressedThisFrame(down) ? "D" : "");
      seen.append(input.pressedThisFrame(right) ? "R," : ",");
    }
    assertEquals("D,D,R,D,,", seen.toString());
  }

  /** Each number is a frame, with up to three taps and up to eight ticks. */
  @Property(seed = "1", tries = 200)
  void everyPressReachesExactlyOneTickAtAnyFrameRate(
      @ForAll @Size(max = 30) List<@IntRange(max = 35) Integer> frames) {
    Input input = input();
    int made = 0;
    int seen = 0;
    for (int frame : frames) {
      for (int tap = 0; tap < frame % 4; tap++) {
        input.tap(SMOKE);
        made++;
      }
      seen += ticksWithAPress(input, frame / 4);
      input.beginFrame();
    }
    assertEquals(made, seen + ticksWithAPress(input, 100));
  }

  @Test
  void aTapBetweenTicksIsHeldForOneTick() {
    Input input = input();
    input.set(WINCH, -1);
    input.set(WINCH, 0);
    input.beginTick();
    assertTrue(input.held(WINCH));
    assertEquals(-1, input.value(WINCH));
    input.beginTick();
    assertFalse(input.held(WINCH));
    assertEquals(0, input.value(WINCH));
  }

  @Test
  void aTremblingTriggerIsOnePress() {
    Input input = input();
    for (float travel : new float[] {0.48f, 0.52f, 0.47f, 0.53f, 0.46f, 0.6f}) {
      input.setAnalog(SMOKE, travel);
    }
    assertEquals(1, ticksWithAPress(input, 10));
  }

  @Test
  void aPressInAPauseReachesAFrameButNoLaterTick() {
    Input input = input();
    input.tap(SMOKE);
    input.beginFrame();
    assertTrue(input.pressedThisFrame(SMOKE));
    input.dropWaitingPresses();
    input.beginFrame();
    assertFalse(input.pressedThisFrame(SMOKE));
    assertEquals(0, ticksWithAPress(input, 3));
  }

  @Test
  void aTapInTheLastTickIsNotHeldThroughAPause() {
    Input input = input();
    input.tap(SMOKE);
    input.beginTick();
    input.dropWaitingPresses();
    assertFalse(input.held(SMOKE));
  }

  @Test
  void aHeldKeyDoesNotCarryIntoOrOutOfAContext() {
    Input input = input();
    input.set(SMOKE, 1);
    input.setActive(InputContext.FLYING, false);
    assertFalse(input.held(SMOKE));
    input.setActive(InputContext.FLYING, true);
    input.set(SMOKE, 1);
    assertEquals(0, input.value(SMOKE));
    assertEquals(0, ticksWithAPress(input, 3));
    input.set(SMOKE, 0);
    input.set(SMOKE, 1);
    assertEquals(1, ticksWithAPress(input, 3));
  }

  @Test
  void anAxisAtRestRemembersWhatLastMovedIt() {
    Input input = input();
    input.setAnalog(WINCH, 0.2f);
    input.set(WINCH, 0);
    assertTrue(input.analog(WINCH));
    input.set(WINCH, 1);
    input.setAnalog(WINCH, 0);
    assertFalse(input.analog(WINCH));
  }

  @Test
  void valuesStayInRange() {
    Input input = input();
    input.setAnalog(WINCH, -7);
    input.setAnalog(SMOKE, Float.NaN);
    assertEquals(-1, input.value(WINCH));
    assertEquals(0, input.value(SMOKE));
  }

  @Test
  void mistakesInDeclaringAreNamed() {
    Input input = input();
    input.declare(SMOKE);
    assertEquals(List.of(SMOKE, WINCH), input.actions());
    Action stray = Action.button("show:stray", InputContext.GLOBAL);
    assertMentions("show:smoke", () -> input.declare(SMOKE.bind(Key.L)));
    assertMentions("Input.declare", () -> input.held(stray));
    assertMentions("mod:name", () -> Action.button("Smoke", InputContext.GLOBAL));
  }

  private static void assertMentions(String words, Runnable mistake) {
    String message = assertThrows(IllegalArgumentException.class, mistake::run).getMessage();
    assertTrue(message.contains(words), message);
  }
}

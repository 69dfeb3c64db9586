package fulmar.game.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.systems.camera.Cameras;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Start;
import fulmar.systems.replay.ReplayActions;
import org.junit.jupiter.api.Test;

class ReplayScreenTest {
  private static Seat watching(double seconds) {
    var seat = new Seat("wren", Start.aloft(0, 600, 0, 0));
    seat.input.set(FlyingActions.ROLL, 0.4f);
    seat.play(seconds - 0.1);
    seat.input.set(FlyingActions.ROLL, 0);
    seat.tap(ReplayActions.WATCH, ReplayActions.HOLD);
    return seat;
  }

  @Test
  void thePointerDragsTheTimelineWithoutTurningTheCameraOrHoldingUpAFrame() {
    try (var seat = watching(40)) {
      float left = seat.text("replay.title").x;
      float length = seat.text("replay.time").x - left;
      float y = seat.text("replay.title").y + 66;
      seat.point(left + 0.75f * length, y, true);
      assertTrue(seat.world.ticks() <= 11 * 120, "one frame goes only so far");
      seat.play(0.3);
      assertEquals(30 * 120, (double) seat.world.ticks(), 3);
      long hash = seat.world.stateHash();

      seat.input.pointer().move(-400, 0);
      seat.point(left + 0.1f * length, y - 300, true);
      assertEquals(4 * 120, (double) seat.world.ticks(), 3);
      assertEquals(0, seat.input.pointer().right());
      seat.point(left + 0.75f * length, y, false);
      assertEquals(hash, seat.world.stateHash(), "a moment once seen is a frame away");
      assertTrue(seat.shows("replay.title"), "it is still true to the recording");
    }
  }

  @Test
  void aStickScrubsBothWaysAndEachButtonTakesAClick() {
    try (var seat = watching(15)) {
      seat.input.setAnalog(ReplayActions.SCRUB, 1);
      seat.play(2);
      long ahead = seat.world.ticks();
      assertEquals(8 * 120, (double) ahead, 60);
      seat.input.setAnalog(ReplayActions.SCRUB, -0.25f);
      seat.play(1);
      assertEquals(ahead - 120.0, (double) seat.world.ticks(), 15);
      seat.input.set(ReplayActions.SCRUB, 0);
      seat.assertFits();
      seat.assertAllocatesNothing();

      seat.click("replay.skip", -30, 0);
      assertEquals(0, seat.world.ticks());
      seat.click("replay.play", 0, 0);
      seat.click("replay.pace", 30, 0);
      assertEquals(2, seat.director.pace());
      seat.click("replay.camera", 0, 0);
      assertEquals(Cameras.View.COCKPIT, seat.world.resource(Cameras.class).view());
      seat.click("replay.leave", 0, 0);
      assertEquals(15 * 120, (double) seat.world.ticks(), 4);
      assertTrue(seat.shows("hud.throttle"));
    }
  }
}

package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.game.loop.Attempt;
import fulmar.game.loop.Game;
import fulmar.systems.pilot.Skill;
import fulmar.systems.present.Canvas;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** When a mission lets the card of a landing show. */
class LandingCardTest {
  private static final int TICKS_A_FRAME = 120;

  private static boolean showsACard(String mission) {
    try (var game = new Game(Islands.STAGE.app(1).start())) {
      game.fit(1280, 720);
      Canvas canvas = game.world().resource(Canvas.class);
      var attempt = new Attempt(game.world(), Id.base(mission), Skill.BOT);
      for (int tick = 0; attempt.goesOn(); tick++) {
        attempt.tick();
        if (tick % TICKS_A_FRAME == 0) {
          game.lockstep(0);
          if (IntStream.range(0, canvas.markCount())
              .anyMatch(i -> canvas.mark(i).name.equals("report.open"))) {
            return true;
          }
        }
      }
      assertTrue(attempt.run().stars() > 0);
      return false;
    }
  }

  @Test
  void alightingOnAMissionsOwnMarkIsNotJudgedByTheChartedLane() {
    assertFalse(showsACard("off-the-water"));
  }

  @Test
  void aLandingOnARunwayStillIs() {
    assertTrue(showsACard("ridge-strip"));
  }
}

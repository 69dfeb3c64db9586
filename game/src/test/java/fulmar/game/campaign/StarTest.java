package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.ecs.World;
import fulmar.game.loop.Attempt;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Star;
import fulmar.systems.pilot.Skill;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class StarTest {
  /** The quick run flies one slip in so many. */
  private static final int SAMPLE = 8;

  @TestFactory
  Stream<DynamicTest> aSloppyRunCompletesItsMissionAndMissesItsStar() {
    List<Slip> all = Slips.all();
    String only = System.getProperty("fulmar.slips", ".*");
    return IntStream.range(0, all.size())
        .filter(i -> Islands.FULL || i % SAMPLE == 0)
        .mapToObj(all::get)
        .filter(slip -> slip.mission().matches(only))
        .map(slip -> DynamicTest.dynamicTest(slip.toString(), () -> fly(slip)));
  }

  private static void fly(Slip slip) {
    try (World world = Islands.open()) {
      Run run = world.resource(Run.class);
      new Attempt(world, Id.base(slip.mission()), Skill.BOT, it -> slip.fault().accept(run, it))
          .play();
      assertEquals(Run.Status.COMPLETED, run.status(), slip + ": " + run.failure());
      Star star =
          run.plan().stars().stream()
              .filter(
                  it -> it.limit() != null && it.limit().measure().name().equals(slip.measure()))
              .findFirst()
              .orElseThrow();
      assertFalse(star.holds(), slip + " came to " + star.limit().measure().get());
      assertTrue(run.stars() < 3);
    }
  }
}

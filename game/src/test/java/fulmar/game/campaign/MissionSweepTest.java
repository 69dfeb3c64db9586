package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.ecs.World;
import fulmar.game.loop.Attempt;
import fulmar.systems.mission.Limit;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Star;
import fulmar.systems.pilot.Skill;
import fulmar.systems.present.Input;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.traffic.AirTraffic;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every mission, with every pilot. The quick run takes a few of each. */
class MissionSweepTest {
  private static final List<MissionSpec> ALL = Islands.STAGE.content().missions().values();

  /** Seconds before a mission begins, which shift its gusts, its swell and the carrier. */
  private static final int LATER = 83;

  /** How much longer than the bot a person may take. */
  private static final double TIME_MARGIN = 1.12;

  private static Stream<Id> sample(List<MissionSpec> missions, int oneIn, int from) {
    return IntStream.range(0, missions.size())
        .filter(i -> Islands.FULL || i % oneIn == from)
        .mapToObj(i -> missions.get(i).id());
  }

  private static List<MissionSpec> of(MissionSpec.Kind kind) {
    return ALL.stream().filter(mission -> mission.kind() == kind).toList();
  }

  static Stream<Id> forBot() {
    return sample(ALL, 4, 0);
  }

  static Stream<Id> forNovice() {
    return sample(of(MissionSpec.Kind.STORY), 7, 2);
  }

  static Stream<Id> forIdle() {
    return sample(ALL, 18, 5);
  }

  static Stream<Id> forLateBot() {
    return sample(ALL, ALL.size(), 17);
  }

  @Test
  void theStoryHasItsTwentyMissionsInOrderAndThereAreTwelveOnTheSide() {
    assertEquals(
        "first-solo wren, circuit wren, lighthouse-mail wren, off-the-water teal, island-hop wren,"
            + " crop-lines hoopoe, ridge-strip pipit, canyon-race swift, ridge-lift albatross,"
            + " night-medevac puffin, wildfire pelican, search-and-rescue teal,"
            + " crosswind-commuter heron, supply-drop condor, air-show merlin, snowcap puffin,"
            + " executive kestrel, trap skua, dead-stick crane, heavy swan",
        of(MissionSpec.Kind.STORY).stream()
            .map(mission -> mission.id() + " " + mission.aircraft())
            .collect(Collectors.joining(", ")));
    assertTrue(of(MissionSpec.Kind.SIDE).size() >= 12);
  }

  @Test
  void everyMeasureThatAStarIsSetOnHasASloppyRun() {
    try (World world = Islands.open()) {
      Missions missions = world.resource(Missions.class);
      missions.readAll();
      Set<String> untried = new TreeSet<>();
      ALL.stream()
          .flatMap(mission -> missions.plan(mission.id()).stars().stream())
          .filter(star -> star.limit() != null)
          .forEach(star -> untried.add(star.limit().measure().name()));
      assertFalse(untried.isEmpty());
      Slips.all().forEach(slip -> untried.remove(slip.measure()));
      assertEquals(Set.of(), untried);
    }
  }

  @ParameterizedTest
  @MethodSource("forBot")
  void theBotEarnsThreeStarsWithTimeToSpareAndLeavesNothingBehind(Id mission) {
    try (World world = Islands.open()) {
      AirTraffic.park(world);
      int entities = world.entityCount();
      Run run = new Attempt(world, mission, Skill.BOT).play();
      assertEquals(3, run.stars(), describe(run));
      for (Star star : run.plan().stars()) {
        Limit limit = star.limit();
        if (limit != null && limit.measure().name().equals("time")) {
          assertTrue(limit.value() >= TIME_MARGIN * run.seconds(), describe(run));
        }
      }
      if (run.plan().spec().kind() == MissionSpec.Kind.STORY) {
        assertTrue(run.seconds() >= 120 && run.seconds() <= 360, describe(run));
      }
      Sorties.clear(world);
      assertEquals(entities, world.entityCount());
    }
  }

  @ParameterizedTest
  @MethodSource("forLateBot")
  void theBotEarnsThemAtAnotherMomentToo(Id mission) {
    try (World world = Islands.open()) {
      for (int tick = 0; tick < LATER * 120; tick++) {
        world.tick();
      }
      Run run = new Attempt(world, mission, Skill.BOT).play();
      assertEquals(3, run.stars(), describe(run));
    }
  }

  @ParameterizedTest
  @MethodSource("forNovice")
  void theNoviceEarnsAStarWithKeysThatAreOnlyOnOrOff(Id mission) {
    try (World world = Islands.open()) {
      AirTraffic.park(world);
      Input input = world.resource(Input.class);
      var attempt = new Attempt(world, mission, Skill.NOVICE);
      for (int tick = 0; attempt.goesOn(); tick++) {
        attempt.tick();
        for (int i = 0; tick % 7 == 0 && i < input.actions().size(); i++) {
          float value = input.value(input.actions().get(i));
          assertEquals(Math.signum(value), value);
        }
      }
      assertTrue(attempt.run().stars() >= 1, describe(attempt.run()));
    }
  }

  @ParameterizedTest
  @MethodSource("forIdle")
  void anIdlePilotCompletesNothingAndLeavesNothingBehind(Id mission) {
    try (World world = Islands.open()) {
      int entities = world.entityCount();
      Run run = new Attempt(world, mission, Skill.IDLE).play();
      assertNotEquals(Run.Status.COMPLETED, run.status());
      assertEquals(0, run.stars());
      Sorties.clear(world);
      assertEquals(entities, world.entityCount());
    }
  }

  private static String describe(Run run) {
    return run.plan().spec().id()
        + " "
        + run.status()
        + " "
        + run.failure()
        + run.plan().measures().stream().map(each -> each.name() + "=" + each.get()).toList();
  }
}

package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.assets.mission.Spot;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.game.loop.Attempt;
import fulmar.game.loop.Game;
import fulmar.systems.ghost.Ghost;
import fulmar.systems.ghost.PoseTrack;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Skill;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TimeTrialTest {
  private static final String COURSE =
      """
      aircraft = "swift"
      start = { landmark = "oil-rig", east = "-2 km", altitude = "80 m" }
      [[step]]
      do = "time-trial"
      par = "14 s"
      rings = [
        { landmark = "oil-rig", east = "-2 km", north = "300 m", altitude = "80 m" },
        { landmark = "oil-rig", east = "-1940 m", north = "700 m", altitude = "90 m" },
      ]
      """;
  private static final Id LAPS = Id.base("laps");
  private static final String KEY = "test:trial";

  /** What one start of the game saw and left. */
  private record Sitting(
      PoseTrack ghost, List<Vector3d> path, long hash, String lap, Career career) {
    double seconds() {
      return path.size() / 10.0;
    }

    /** The furthest that its ghost was from another sitting's aircraft, at the same time. */
    double ghostFrom(Sitting other) {
      var moment = new PoseTrack.Moment();
      return IntStream.range(0, other.path.size())
          .mapToDouble(i -> ghost.at(i / 10.0, moment).position.distance(other.path.get(i)))
          .max()
          .orElseThrow();
    }
  }

  private static Sitting play(String course, Career career, double throttle, boolean haunted) {
    App app = Islands.STAGE.app(1);
    Id id = Islands.add(app, course);
    try (Game game = new Game(app.start())) {
      World world = game.world();
      Profile profile = world.resource(Profile.class);
      profile.load(career);
      var attempt = new Attempt(world, id, Skill.BOT, guide -> guide.throttle(throttle));
      Ghost ghost = world.resource(Ghost.class);
      game.tickWith(attempt::tick);
      game.lockstep(0);
      PoseTrack track = Objects.requireNonNull(ghost.track());
      if (!haunted) {
        ghost.dismiss();
      }
      List<Vector3d> path = new ArrayList<>();
      while (attempt.goesOn()) {
        path.add(new Vector3d(attempt.run().position()));
        game.lockstep(12);
      }
      assertEquals(Run.Status.COMPLETED, attempt.run().status());
      assertNull(ghost.track());
      return new Sitting(
          track, path, world.stateHash(), profile.state(LAPS).text(KEY, ""), profile.career());
    }
  }

  private static Career fresh() {
    return new Profile().career();
  }

  private static void assertPar(Sitting sitting) {
    Vector3d end = sitting.ghost.at(14, new PoseTrack.Moment()).position;
    Spot lastRing = new Spot(5300 - 1940, 90, 200 - 700, 0);
    assertEquals(0, end.distance(lastRing.x(), lastRing.y(), lastRing.z()), 1);
  }

  private final Sitting first = play(COURSE, fresh(), 0.6, true);

  @Test
  void theGhostIsParAndThenTheBestLapOfAnyEarlierSitting() {
    assertPar(first);
    assertTrue(first.lap.length() < 100 + 27 * first.seconds(), first.lap);

    Sitting slower = play(COURSE, first.career, 0.3, true);
    assertTrue(slower.seconds() > first.seconds());
    assertEquals(0, slower.ghostFrom(first), 0.7);
    assertEquals(first.lap, slower.lap);

    Sitting faster = play(COURSE, slower.career, 1, true);
    assertNotEquals(first.lap, faster.lap);
  }

  @Test
  void aRunIsTheSameWithEitherGhostAndWithNone() {
    assertEquals(first.hash, play(COURSE, fresh(), 0.6, false).hash);
    assertEquals(first.hash, play(COURSE, first.career, 0.6, true).hash);
  }

  @Test
  void aLapThatIsDamagedOrOfAnotherCourseGivesWayToPar() {
    assertPar(play(COURSE.replace("300 m", "320 m"), first.career, 1, true));
    for (String damaged : List.of("not a lap", first.lap.substring(0, 64))) {
      var profile = new Profile();
      profile.state(LAPS).set(KEY, damaged);
      assertPar(play(COURSE, profile.career(), 1, true));
    }
  }
}

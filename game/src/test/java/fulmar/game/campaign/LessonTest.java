package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.ecs.App;
import fulmar.ecs.World;
import fulmar.game.loop.Attempt;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.Census;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Skill;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import fulmar.systems.walker.Walker;
import fulmar.systems.walker.WalkingActions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of the steps that the four lessons are made of. */
class LessonTest {
  private static final Map<Id, MissionSpec> WRITTEN = new HashMap<>();
  private static World world;
  private static Input input;
  private static Run run;

  @BeforeAll
  static void open() {
    App app = Islands.STAGE.app(1).headless();
    Missions.of(app).generate(id -> Optional.ofNullable(WRITTEN.get(id)));
    world = app.start();
    input = world.resource(Input.class);
    run = world.resource(Run.class);
  }

  @AfterAll
  static void close() {
    world.close();
  }

  private static Id write(String toml) {
    Id id = new Id("test", "lesson-" + WRITTEN.size());
    WRITTEN.put(id, Islands.head(id, toml + "\n[[star]]\n[[star]]\n[[star]]\n"));
    return id;
  }

  private static void begin(Id mission) {
    input.actions().forEach(action -> input.set(action, 0));
    input.dropWaitingPresses();
    world.resource(Missions.class).begin(world, mission);
  }

  private static void play(double seconds) {
    for (int tick = 0; tick < seconds / world.tickSeconds(); tick++) {
      input.beginTick();
      world.tick();
    }
  }

  private static double measure(String name) {
    return run.plan().measures().stream()
        .filter(measure -> measure.name().equals(name))
        .findFirst()
        .orElseThrow()
        .get();
  }

  private static void assertPrompts(String prompt) {
    assertEquals(prompt, run.objective().prompt());
  }

  private static void walkToTheDoor() {
    begin(Id.base("first-solo"));
    play(0.1);
    assertPrompts("lesson.walk");
    input.set(WalkingActions.WALK, 1);
    input.set(WalkingActions.RUN, 1);
    play(4);
    input.set(WalkingActions.WALK, 0);
    assertPrompts("lesson.board");
  }

  @Test
  void theFirstSoloAsksForOneThingAtATimeAndWaitsForIt() {
    walkToTheDoor();
    input.tap(WalkingActions.BOARD);
    play(3);
    assertEquals(1, run.get(Controls.DOORS));
    assertEquals(0, run.get(Aircraft.RUNNING));
    List<String> prompts =
        List.of("lesson.shut-doors", "lesson.fasten-belts", "lesson.lights-on", "lesson.start");
    List<Action> keys =
        List.of(
            FlyingActions.DOORS, FlyingActions.BELTS, FlyingActions.LIGHTS, FlyingActions.ENGINES);
    for (int i = 0; i < keys.size(); i++) {
      play(2);
      assertPrompts(prompts.get(i));
      input.tap(keys.get(i));
    }
    play(1);
    assertPrompts("taxi.roll");
    assertEquals(4, measure("lessons"));
    input.set(FlyingActions.THROTTLE, 1);
    for (int i = 0; i < 40 && !run.objective().prompt().equals("taxi.slow"); i++) {
      play(0.5);
    }
    assertPrompts("taxi.slow");
  }

  @Test
  void onlyWalkingAndTheThrottleAreNeededToGetGoingButHelpEarnsNothing() {
    walkToTheDoor();
    play(100);
    assertEquals("step.taxi", run.objective().task());
    assertTrue(Census.of(world, Walker.ON_FOOT).isEmpty());
    assertEquals(0, run.get(Controls.DOORS));
    assertEquals(1, run.get(Controls.ENGINES));
    assertEquals(0, measure("lessons"));
  }

  @Test
  void aPromptCountsOnlyItsOwnWayOfAnAxisHeldForLongEnough() {
    begin(
        write(
            """
            aircraft = "wren"
            start = { landmark = "oil-rig", altitude = "900 m" }
            step = [{ do = "prompt", text = "hint.rotate", action = "Pitch+", hold = "1 s" }]
            """));
    input.set(FlyingActions.PITCH, -1);
    play(1.5);
    input.set(FlyingActions.PITCH, 1);
    play(0.9);
    assertTrue(run.underWay());
    play(0.2);
    assertEquals(Run.Status.COMPLETED, run.status());
    assertEquals(1, measure("lessons"));
  }

  /** The lights turn white at 2.5, 2.83, 3.17 and 3.5 degrees, 1,000 m from here. */
  @ParameterizedTest
  @CsvSource({"40,very-low", "47,low", "53,on-path", "59,high", "66,very-high"})
  void theGlidePathIsReadFromTheRunwaysOwnLights(int height, String advice) {
    begin(
        write(
            """
            aircraft = "wren"
            start = { airport = "aloe", ahead = "-700 m", above = "%d m" }
            outset = "air"
            step = [{ do = "glide-path", airport = "aloe" }]
            """
                .formatted(height)));
    play(0.1);
    assertEquals("papi." + advice, run.objective().advice());
    // The 200 m before the start were not flown, and earn nothing.
    assertTrue(measure("glide-path") < 0.02, "" + measure("glide-path"));
  }

  @Test
  void aTaxiLineThatDoesNotDepartEndsAtRestOnItsLastArrow() {
    Id mission =
        write(
            """
            aircraft = "pipit"
            start = { airport = "aloe", ahead = "380 m" }
            outset = "parked"
            [[step]]
            do = "taxi"
            line = [
              { airport = "aloe", ahead = "385 m" },
              { airport = "aloe", ahead = "420 m" },
              { airport = "aloe", ahead = "420 m", right = "-70 m" },
            ]
            """);
    assertEquals(Run.Status.COMPLETED, new Attempt(world, mission, Skill.NOVICE).play().status());
    var runway = Islands.STAGE.landscape().airports().get("aloe").runways().getFirst();
    assertEquals(420, runway.along(run.position().x(), run.position().z()), 4);
    assertEquals(-70, runway.across(run.position().x(), run.position().z()), 10);
    assertTrue(run.velocity().length() < 1.1);
  }

  @Test
  void aLoadWeighsAndHangsUnderTheWingsUntilItIsLeftOnTheGround() {
    Id mission =
        write(
            """
            aircraft = "pipit"
            start = { airport = "aloe" }
            payload = "10 kg"
            step = [
              { do = "wait", for = "3 s" },
              { do = "unload", at = { airport = "aloe", ahead = "40 m" } },
            ]
            on = [{ do = "load", mass = "90 kg" }]
            """);
    begin(mission);
    play(2.9);
    assertEquals(100, run.get(Aircraft.PAYLOAD));
    double hung = highestOther();
    play(3);
    assertEquals(Run.Status.COMPLETED, run.status());
    assertEquals(10, run.get(Aircraft.PAYLOAD));
    assertTrue(hung > run.position().y() + 0.5);
    // The hook of a load that stands on the runway, which is 5 m up.
    assertEquals(6.05, highestOther(), 0.15);
  }

  private static double highestOther() {
    return Census.of(world, Pose.MOVING).stream()
        .filter(body -> body != run.aircraft())
        .map(body -> world.get(body, Pose.POSITION, new Vector3d()))
        .filter(at -> at.distance(run.position()) < 6)
        .mapToDouble(at -> at.y)
        .max()
        .orElseThrow();
  }

  @Test
  void aSeaplaneThatHasNotFlownHasNotAlighted() {
    begin(
        write(
            """
            aircraft = "teal"
            start = { airport = "aloe-dock" }
            step = [{ do = "alight", at = { airport = "aloe-dock" } }]
            """));
    play(3);
    assertTrue(run.underWay());
    assertFalse(run.objective().task().isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          wren | do = "prompt", text = "hint.rotate", action = "pich+" | pitch
          wren | do = "prompt", text = "hint.rotate", action = "doors-" | not an axis
          wren | do = "switch", switch = "wipers" | belts
          wren | do = "board", from = { airport = "aloe" } | parked
          wren | do = "taxi", line = [{ airport = "aloe" }] | two places
          wren | do = "taxi", line = [{ airport = "aloe" }, { airport = "aloe" }] | apart
          wren | do = "pattern", airport = "carrier" | carrier
          wren | do = "glide-path", airport = "skerry" | no PAPI
          wren | do = "alight", at = { airport = "aloe-dock" } | no floats
          teal | do = "alight", at = { airport = "aloe" } | on land
          teal | do = "moor", airport = "aloe" | no mooring
          wren | do = "load", mass = "10 kg" | [[on]]
          """)
  void aMistakeIsToldWithItsLine(String aircraft, String step, String words) {
    Id mission =
        write(
            """
            aircraft = "%s"
            start = { landmark = "oil-rig", altitude = "900 m" }
            step = [{ %s }]
            """
                .formatted(aircraft, step));
    String told = assertThrows(ContentException.class, () -> begin(mission)).getMessage();
    assertTrue(told.contains(".toml:3") && told.contains(words), told);
  }
}

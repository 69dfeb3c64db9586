package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.mission.Spot;
import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.mission.MissionActions;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Input;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Quaternionf;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of bridges, photographs, spot landings and banners, with the aircraft put in place. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ChallengeTest {
  private static final String HEAD =
      """
      aircraft = "wren"
      start = { landmark = "oil-rig", east = "-2 km", altitude = "60 m" }
      wind_speed = "0 kt"
      weather = "clear"
      [place]
      sea = { landmark = "oil-rig", east = "-2 km", north = "-1 km" }
      """;
  private static final String TOW =
      """
      [[step]]
      do = "snatch"
      at = "sea"
      [[step]]
      do = "parade"
      from = { place = "sea", ahead = "200 m", above = "30 m" }
      to = { place = "sea", ahead = "420 m", above = "30 m" }
      [[step]]
      do = "cast-off"
      at = { place = "sea", ahead = "1 km" }
      """;
  private static final String ARCH = "{ landmark = \"sea-arch\", heading = \"60 deg\" }";

  private final Map<Id, MissionSpec> written = new HashMap<>();
  private final Game game = new Game(Islands.STAGE.app(1).start());
  private final World world = game.world();
  private final Run run = world.resource(Run.class);
  private final Input input = world.resource(Input.class);
  private final Missions missions =
      world.resource(Missions.class).generate(id -> Optional.ofNullable(written.get(id)));

  @AfterAll
  void close() {
    game.close();
  }

  private void begin(String steps) {
    var id = new Id("test", "challenge-" + written.size());
    written.put(id, Islands.head(id, HEAD + steps));
    missions.begin(world, id);
    fly(1);
  }

  /** Returns the first step's goal, facing a heading in degrees. */
  private Spot goal(double degrees) {
    Vector3dc goal = run.objective().goal();
    return new Spot(goal.x(), goal.y(), goal.z(), Math.toRadians(degrees));
  }

  private void put(Spot at, double speed, double bankDegrees) {
    long aircraft = run.aircraft();
    float bank = (float) Math.toRadians(bankDegrees);
    world.set(aircraft, Pose.POSITION, at.x(), at.y(), at.z());
    world.set(
        aircraft, Pose.ORIENTATION, new Quaternionf().rotationYXZ((float) -at.heading(), 0, -bank));
    world.set(
        aircraft, Motion.VELOCITY, (float) (speed * at.east()), 0, (float) (speed * at.south()));
    world.set(aircraft, Motion.SPIN, 0, 0, 0);
  }

  private void fly(int ticks) {
    for (int i = 0; i < ticks; i++) {
      input.beginTick();
      world.tick();
    }
  }

  private void release() {
    input.tap(MissionActions.RELEASE);
    fly(1);
  }

  private double measure(String name) {
    return run.plan().measures().stream()
        .filter(measure -> measure.name().equals(name))
        .findFirst()
        .orElseThrow()
        .get();
  }

  @ParameterizedTest
  @CsvSource({
    "crater, 178, 50, 0, 0, false, notice.under",
    "crater, 178, 600, 0, 0, false, notice.under",
    "crater, 178, 50, 90, -10, false, notice.under",
    "crater, 178, 600, 0, 90, false, notice.under-missed",
    "crater, 178, 50, 0, 0, true, notice.under-backwards",
    "estuary, 120, 600, 0, 0, false, notice.under",
    "canyon, 112, 600, 0, 0, false, notice.under",
    "canyon, 112, 50, 0, 130, false, notice.under-missed",
    "arch, 60, 600, 0, 0, false, notice.under",
    "arch, 60, 50, -170, 20, false, notice.under-missed",
  })
  void onlyPassingBeneathCountsAtAnySpeed(
      String span,
      double heading,
      double speed,
      double right,
      double up,
      boolean back,
      String told) {
    String at = span.equals("arch") ? ARCH : "{ bridge = \"" + span + "\" }";
    begin("[[step]]\ndo = \"under\"\nat = " + at);
    Spot from = goal(heading).moved(back ? 7 : -7, right, up);
    put(from.facing(from.heading() + (back ? Math.PI : 0)), speed, 0);
    fly((int) (14 / speed * 120) + 1);
    assertEquals(told, run.radio().notice());
    assertEquals(1, run.radio().notices());
    boolean counts = told.equals("notice.under");
    assertEquals(counts ? Run.Status.COMPLETED : Run.Status.UNDER_WAY, run.status());
    assertEquals(counts ? Math.hypot(right, up) : 0, measure("off-centre"), 1.5);
  }

  @ParameterizedTest
  @CsvSource({
    "400, 0, 0, 0, notice.photo-fine",
    "560, 0, 0, 0, notice.photo-good",
    "650, 90, 0, 15, notice.photo-poor",
    "800, 0, 0, 0, notice.photo-far",
    "200, 0, 0, 0, notice.photo-near",
    "400, 100, 0, 0, notice.photo-outside",
    "400, 0, 70, 0, notice.photo-outside",
    "-400, 0, 0, 0, notice.photo-outside",
    "400, 0, 0, 30, notice.photo-crooked",
  })
  void aPictureIsJudgedFromTheAircraftsPose(
      double back, double right, double up, double bank, String verdict) {
    begin("[[step]]\ndo = \"photograph\"\nof = { landmark = \"oil-rig\", height = \"60 m\" }");
    put(goal(0).moved(-back, right, up + 0.14 * Math.abs(back)), 50, bank);
    release();
    assertEquals(verdict, run.radio().notice());
    boolean kept = run.radio().tone() != Radio.Tone.BAD;
    assertEquals(kept, run.status() == Run.Status.COMPLETED);
    assertEquals(kept ? 0 : 1, measure("film-wasted"));
  }

  @ParameterizedTest
  @CsvSource({"0, notice.photo-hidden", "180, notice.photo-fine"})
  void aSubjectBehindSomethingIsNoPicture(double turn, String verdict) {
    begin(
        "[[step]]\ndo = \"photograph\"\nsize = \"10 m\"\nof = { landmark = \"sea-arch\","
            + " east = \"74 m\", north = \"-38 m\", altitude = \"25 m\" }");
    put(goal(60 + turn).moved(-400, 0, 56), 50, 0);
    release();
    assertEquals(verdict, run.radio().notice());
  }

  @ParameterizedTest
  @CsvSource({"-80, notice.spot-short", "30, notice.spot-long", "300, notice.spot-missed"})
  void aSpotLandingIsMeasuredWhereTheWheelsFirstTouch(double ahead, String told) {
    begin("[[step]]\ndo = \"spot\"\nstop = false\nat = { airport = \"aloe\", ahead = \"900 m\" }");
    Spot target = goal(80);
    put(target.moved(ahead, 0, 1.6), 24, 0);
    for (int tick = 0; !run.onGround() && tick < 600; tick++) {
      assertEquals(0, run.radio().notices());
      fly(1);
    }
    double distance = target.distance(run.position().x(), run.position().z());
    fly(120);
    assertEquals(told, run.radio().notice());
    assertEquals(1, run.radio().notices());
    assertTrue(run.radio().noticeIsLength());
    assertEquals(distance, run.radio().noticeArgument(), 1e-6);
    assertEquals(ahead < 120, run.status() == Run.Status.COMPLETED);
    assertEquals(ahead < 120 ? distance : 0, measure("spot"), 1e-6);
  }

  /** Begins the tow, flies at the poles, and returns the middle of their window. */
  private Spot snatch(double right, double up) {
    begin(TOW);
    Spot window = goal(0);
    put(window.moved(-3, right, up), 40, 0);
    fly(20);
    return window;
  }

  @ParameterizedTest
  @CsvSource({
    "10, 5, notice.snatched",
    "0, 10, notice.snatch-high",
    "0, -9, notice.snatch-low",
    "20, 0, notice.snatch-wide"
  })
  void theHookCatchesOnlyBetweenThePoles(double right, double up, String told) {
    snatch(right, up);
    assertEquals(told, run.radio().notice());
    assertEquals(told.equals("notice.snatched") ? 1 : 0, run.step());
  }

  @Test
  void aBannerSlowsTheAircraftByItsDrag() {
    double[] speeds = new double[2];
    for (int missed = 0; missed < 2; missed++) {
      Spot window = snatch(20 * missed, 0);
      fly(120);
      put(window.moved(0, 900, 200), 40, 0);
      fly(60);
      speeds[missed] = run.velocity().length();
    }
    double slowing = 0.5 * 1.2 * 40 * 40 / run.get(Aircraft.MASS);
    assertEquals(slowing / 2, speeds[1] - speeds[0], 0.1);
  }

  @Test
  void aCrowdReadsOnlyWithinTheBandAndTheBannerIsKeptUntilItsTarget() {
    Spot window = snatch(0, 0);
    put(window.moved(190, 0, 60), 55, 0);
    fly(600);
    assertEquals("notice.parade-again", run.radio().notice());
    assertEquals(0, measure("audience"));
    put(window.moved(250, 0, 20), 55, 0);
    fly(480);
    assertEquals(0.8, measure("audience"), 0.01);
    assertEquals(2, run.step());
    release();
    assertEquals("notice.cast-off-far", run.radio().notice());

    put(window.moved(860, 0, 16), 45, 0);
    for (int tick = 0;
        !run.objective().prompt().equals("step.cast-off-now") && tick < 600;
        tick++) {
      fly(1);
    }
    fly(36);
    release();
    Snapshot falling = world.snapshot();
    fly(600);
    assertEquals(Run.Status.COMPLETED, run.status());
    assertTrue(measure("banner-drop") < 5, measure("banner-drop") + " m");
    long hash = world.stateHash();
    world.restore(falling);
    fly(600);
    assertEquals(hash, world.stateHash());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "do = 'under'; at = 'sea' | 9 | no clear way under",
        "do = 'under'; at = { bridge = 'crator' } | 9 | crater",
        "do = 'cast-off'; at = 'sea' | 8 | needs a banner",
        "do = 'snatch'; at = 'sea'; [[step]]; do = 'snatch'; at = 'sea' | 11 | one banner",
        "do = 'snatch'; at = 'sea'; [[step]]; do = 'parade'; from = 'sea'; to = 'sea' | 13 | 100 m",
        "do = 'spot'; at = 'sea'; paint = '30 m'; radius = '10 m' | 11 | 30",
        "do = 'photograph'; of = 'sea'; range = '5 m' | 10 | 30",
      })
  void aMistakeIsToldWithItsLine(String lines, int line, String words) {
    var thrown =
        assertThrows(ContentException.class, () -> begin("[[step]]\n" + lines.replace("; ", "\n")));
    assertTrue(thrown.getMessage().contains("trial.toml:" + line + ":"), thrown.getMessage());
    assertTrue(thrown.getMessage().contains(words), thrown.getMessage());
  }

  @Test
  void aPylonIsNoOpening() {
    List<Integer> refused = new ArrayList<>();
    for (int right = -60; right <= 60; right += 6) {
      try {
        begin("[[step]]\ndo = 'under'\nat = { bridge = 'fjord', right = '" + right + " m' }");
      } catch (ContentException _) {
        refused.add(right);
      }
    }
    assertFalse(refused.isEmpty());
    assertTrue(refused.getLast() - refused.getFirst() < 20, refused.toString());
  }

  @Test
  void aTowAndAViewfinderAllocateNothing() {
    begin(
        TOW
            + """
            [[on]]
            do = "photograph"
            of = { place = "sea", ahead = "700 m" }
            [[on]]
            do = "under"
            at = { bridge = "crater" }
            [[on]]
            do = "spot"
            at = "sea"
            [[on]]
            do = "time-trial"
            par = "60 s"
            rings = [{ place = "sea", ahead = "9 km" }]
            """);
    Spot window = goal(0);
    put(window.moved(-3, 0, 0), 40, 0);
    fly(20);
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    // The JIT itself allocates now and then, but a fault would show in every round.
    for (int round = 0; round < 40 && least > 0; round++) {
      put(window.moved(220, 0, 20), 50, 0);
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int frame = 0; frame < 100; frame++) {
        game.lockstep(2);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertEquals(1, run.step());
    assertFalse(measure("audience") == 0);
    assertEquals(0, least);
  }
}

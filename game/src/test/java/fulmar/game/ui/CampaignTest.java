package fulmar.game.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.ContentFile;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.mission.Spot;
import fulmar.ecs.World;
import fulmar.game.loop.Stage;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.beacon.BeaconPlugin;
import fulmar.systems.body.Pose;
import fulmar.systems.campaign.CampaignPlugin;
import fulmar.systems.campaign.internal.Campaign;
import fulmar.systems.campaign.internal.Listing;
import fulmar.systems.campaign.internal.Sites;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.daytime.Clock;
import fulmar.systems.daytime.DaytimeActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Start;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Session;
import fulmar.systems.present.internal.Mark;
import fulmar.systems.progress.Bookmark;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.saves.Saves;
import fulmar.systems.saves.internal.Desk;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.walker.WalkingActions;
import fulmar.systems.weather.Weather;
import fulmar.systems.weather.WeatherPlugin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** The way through the missions, with short ones before and after the base game's. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CampaignTest {
  private static final Id OPENING = new Id("trial", "opening");
  private static final Id SEQUEL = new Id("trial", "sequel");
  private static final Id FINALE = Id.base("finale");
  private static final Id ERRAND = new Id("trial", "errand");

  /** It lends an aircraft that nobody owns, and its last star cannot be won. */
  private static final String MISSION =
      """
      kind = "%s"
      order = %d
      aircraft = "swift"
      coins = 70000
      time = "17:00"
      weather = "overcast"
      start = { airport = "aloe", east = "%d m", height = "500 m" }
      outset = "air"
      [[step]]
      do = "wait"
      for = "1 s"
      [[step]]
      do = "wait"
      for = "1 s"
      checkpoint = true
      [[star]]
      [[star]]
      measure = "time"
      at_most = "10 s"
      [[star]]
      measure = "time"
      at_most = "1 s"
      [text.en]
      title = "Trial"
      """;

  private Stage stage;
  private Seat seat;
  private World world;
  private Run run;
  private Screens screens;
  private Profile profile;
  private Campaign campaign;

  @BeforeAll
  void load(@TempDir Path folder) throws IOException {
    Mods mods = with(Mods.base(), folder, OPENING, MISSION.formatted("story", -2, 9000));
    mods = with(mods, folder, SEQUEL, MISSION.formatted("story", -1, 9000));
    mods = with(mods, folder, FINALE, MISSION.formatted("story", 99, 9000));
    mods = with(mods, folder, ERRAND, MISSION.formatted("side", 0, -9000));
    stage = Stage.bare(Content.load(mods));
  }

  private static Mods with(Mods mods, Path folder, Id id, String text) throws IOException {
    Path file = Files.writeString(folder.resolve(id.name() + ".toml"), text);
    return mods.with("missions", new ContentFile(id, file));
  }

  @BeforeEach
  void start() {
    seat = new Seat(stage);
    world = seat.world;
    run = world.resource(Run.class);
    screens = world.resource(Screens.class);
    profile = world.resource(Profile.class);
    campaign = world.resource(Campaign.class);
  }

  @AfterEach
  void close() {
    seat.close();
  }

  private void begin(Id mission) {
    world.resource(Session.class).change(_ -> world.resource(Missions.class).begin(world, mission));
    seat.frame(0);
  }

  private void awaitResults() {
    for (int frame = 0; !screens.isOnTop(Screens.RESULTS); frame++) {
      assertTrue(frame < 100, "The results have not come.");
      seat.frame(0.1);
    }
    seat.play(3);
  }

  private void click(String key) {
    seat.click(key, 10, 0);
    seat.frame(0);
  }

  private Id flownType() {
    return stage.content().aircraft().ids().get(world.get(Sorties.aircraft(world), Aircraft.TYPE));
  }

  private List<Long> purse() {
    return List.of(profile.coins(), profile.stars());
  }

  @Test
  void aCompletionPaysOnceThroughAReplayAndARetry() {
    begin(OPENING);
    awaitResults();
    assertEquals(List.of(70_000L, 2L), purse());
    Mark earned = seat.text("results.coins-and-stars");
    assertEquals(List.of(70_000.0, 2.0), List.of(earned.numbers[0], earned.numbers[1]));
    assertTrue(seat.shows("results.afford") && seat.shows("results.first"));
    seat.assertAllocatesNothing();

    // With its record gone, a second payment would show.
    profile.load(Career.begin(""));
    click("pause.replay");
    assertTrue(seat.input.isActive(ReplayActions.WATCHING));
    seat.play(0.5);
    assertTrue(run.underWay());
    seat.play(6);
    assertEquals(Run.Status.COMPLETED, run.status());
    assertFalse(screens.anyOpen());
    seat.tap(ReplayActions.WATCH);
    awaitResults();
    assertEquals(List.of(0L, 0L), purse());

    for (int again = 0; again < 2; again++) {
      seat.tap(MenuActions.THIRD);
      assertTrue(run.underWay());
      awaitResults();
      assertEquals(List.of(70_000L, 2L), purse());
    }
    assertEquals(0, seat.text("results.coins").numbers[0]);
    assertFalse(seat.shows("results.afford"));
  }

  @Test
  void theTitleLeadsToTheFirstMissionAndItsResultsToTheNextOnesBriefing() {
    screens.open(Screens.TITLE);
    seat.play(0.2);
    seat.tap(MenuActions.SELECT);
    assertEquals(70_000, seat.text("campaign.coins").numbers[0]);
    seat.assertAllocatesNothing();
    seat.tap(MenuActions.SELECT);
    assertEquals(OPENING, run.plan().spec().id());
    awaitResults();
    seat.tap(MenuActions.SELECT);
    seat.play(1);
    Listing second = campaign.story().get(1);
    assertTrue(screens.isOnTop(Screens.BRIEFING) && seat.shows(second.title()));
    assertEquals(second.id(), run.plan().spec().id());
    assertEquals(0, run.seconds());
    click("campaign.fly");
    seat.play(0.3);
    assertTrue(run.seconds() > 0 && !screens.anyOpen());
    screens.open(Screens.TITLE);
    seat.frame(0);
    assertEquals(second.title(), seat.text("title.next").keys[0]);
  }

  @Test
  void theListOpensOnlyWhatHasBeenReachedOrFound() {
    screens.open(Screens.MISSIONS);
    seat.play(0.2);
    seat.tap(MenuActions.DOWN, MenuActions.SELECT);
    assertTrue(screens.isOnTop(Screens.MISSIONS) && seat.shows("campaign.locked"));
    seat.tap(MenuActions.NEXT, MenuActions.SELECT);
    assertTrue(screens.isOnTop(Screens.MISSIONS) && seat.shows("campaign.search"));
    profile.complete(OPENING, 1, 75);
    seat.tap(MenuActions.PREVIOUS);
    seat.assertAllocatesNothing();
    seat.tap(MenuActions.SELECT);
    assertEquals(campaign.story().get(1), campaign.briefed());
    seat.tap(MenuActions.BACK, MenuActions.DOWN, MenuActions.SELECT);
    assertTrue(screens.isOnTop(Screens.MISSIONS));
  }

  @Test
  void freeFlightGivesBackTheHourAndTheWeatherAndTakesBackTheAircraft() {
    world.resource(Clock.class).setTimeOfDay(7 * 3600);
    seat.frame(0);
    begin(OPENING);
    awaitResults();
    Vector3d left = new Vector3d(run.position());
    Bookmark bookmark = bookmark();
    assertEquals(Career.FIRST_AIRCRAFT, bookmark.aircraft());
    assertNull(bookmark.mission());
    assertEquals(7 * 3600, bookmark.timeOfDay(), 60);
    assertEquals(Id.base("fair"), bookmark.weather());
    click("title.free-flight");
    seat.play(0.2);
    assertEquals(Run.Status.NONE, run.status());
    assertEquals(Career.FIRST_AIRCRAFT, flownType());
    assertTrue(
        world.get(Sorties.aircraft(world), Pose.POSITION, new Vector3d()).distance(left) < 50);
    assertEquals(7 * 3600, world.resource(Clock.class).timeOfDay(), 60);
    assertEquals(Id.base("fair"), world.resource(Weather.class).conditions());
    assertFalse(screens.anyOpen());
  }

  @Test
  void continuingAMissionWhoseModHasGoneDoesNotKeepWhatItLent() {
    begin(OPENING);
    Bookmark left = bookmark();
    assertEquals(Id.base("swift"), left.aircraft());
    profile.setBookmark(
        new Bookmark(
            left.aircraft(),
            left.stance(),
            left.place(),
            left.airport(),
            left.fuel(),
            null,
            new Id("gone", "mission"),
            left.day(),
            left.timeOfDay(),
            left.weather(),
            left.weatherChanges(),
            left.assists()));
    world.resource(Saves.class).resume(world);
    assertEquals(Run.Status.NONE, run.status());
    assertEquals(Career.FIRST_AIRCRAFT, flownType());
  }

  private Bookmark bookmark() {
    world.resource(Desk.class).catchUp.run();
    return Objects.requireNonNull(profile.bookmark());
  }

  @Test
  void aFailurePaysNothingAndGoesBackToItsCheckpoint() {
    begin(OPENING);
    seat.play(1.5);
    run.fail("failure.time");
    awaitResults();
    assertTrue(seat.shows("failure.time") && !seat.shows("results.next"));
    assertEquals(List.of(0L, 0L), purse());
    assertEquals(OPENING, bookmark().mission());
    seat.tap(MenuActions.SELECT);
    assertTrue(run.underWay());
    assertEquals(1, run.seconds(), 0.1);
    awaitResults();
    assertEquals(List.of(70_000L, 2L), purse());
  }

  @Test
  void thePauseMenuShowsTheTasksAndRestartsOrAbandons() {
    begin(OPENING);
    seat.play(0.5);
    seat.tap(MenuActions.PAUSE);
    assertTrue(seat.shows("task.time") && !seat.shows("results.checkpoint"));
    seat.assertAllocatesNothing();
    click("pause.retry");
    assertEquals(0, run.seconds());
    seat.play(1.2);
    seat.tap(MenuActions.PAUSE);
    assertTrue(seat.shows("results.checkpoint"));
    click("pause.abandon");
    assertEquals(Run.Status.NONE, run.status());
    seat.tap(MenuActions.PAUSE);
    assertTrue(seat.shows("pause.restart"));
    assertFalse(seat.shows("pause.report"), "There has been no landing.");
  }

  @Test
  void theClockTheWeatherAndTheAutopilotAreTheMissionsUntilItEnds() {
    begin(OPENING);
    seat.tap(WeatherPlugin.NEXT);
    assertTrue(seat.shows("objective.no-weather"));
    seat.tap(FlyingActions.AUTOPILOT);
    assertTrue(seat.shows("objective.no-autopilot"));
    seat.tap(DaytimeActions.HOLD_TIME, WalkingActions.BOARD);
    seat.input.set(DaytimeActions.TIME, 1);
    seat.play(1);
    seat.input.set(DaytimeActions.TIME, 0);
    assertTrue(seat.shows("objective.no-time") && !seat.shows("walker.moving"));
    Clock clock = world.resource(Clock.class);
    assertEquals(17 * 3600 + 1, clock.timeOfDay(), 0.5);
    assertFalse(clock.frozen() || world.has(run.aircraft(), Autopilot.ENGAGED));
    assertEquals(Id.base("overcast"), world.resource(Weather.class).conditions());

    world.resource(Session.class).change(CampaignPlugin::flyFree);
    seat.frame(0);
    seat.tap(DaytimeActions.HOLD_TIME, WeatherPlugin.NEXT);
    assertTrue(clock.frozen());
    assertNotEquals(Id.base("fair"), world.resource(Weather.class).conditions());
  }

  @Test
  void flyingIntoABeaconFindsItsMissionAndOffersItWithoutTakingTheControls() {
    Listing errand = campaign.listing(stage.content().missions().get(ERRAND));
    Spot foot = Objects.requireNonNull(Sites.of(campaign, stage.landscape()).get(ERRAND));
    Sorties.beginAt(world, Career.FIRST_AIRCRAFT, Start.aloft(foot.x(), 200, foot.z() + 350, 0));
    seat.play(0.2);
    assertFalse(campaign.isOpen(errand) || seat.shows("campaign.offer"));
    seat.play(5);
    assertTrue(campaign.isOpen(errand) && seat.shows("campaign.offer") && !screens.anyOpen());
    seat.assertAllocatesNothing();
    profile.load(profile.career());
    assertTrue(campaign.isOpen(errand), "A save keeps it.");

    seat.tap(BeaconPlugin.BRIEFING, MenuActions.BACK);
    assertFalse(screens.anyOpen());
    screens.open(Screens.MISSIONS);
    seat.frame(0);
    seat.tap(MenuActions.NEXT);
    click(errand.title());
    seat.tap(MenuActions.BACK, MenuActions.SECOND, MenuActions.BACK);
    Markers markers = world.resource(Markers.class);
    assertEquals(foot.x(), markers.waypoint().x());

    seat.tap(BeaconPlugin.BRIEFING, MenuActions.SELECT);
    assertEquals(ERRAND, run.plan().spec().id());
    assertEquals(
        0, IntStream.range(1, markers.count()).filter(i -> markers.get(i).shown()).count());
  }

  @Test
  void theLastOfTheBaseGamesStoryLeadsToTheEndingAndTheCredits() {
    begin(FINALE);
    awaitResults();
    assertFalse(seat.shows("results.next"));
    seat.tap(MenuActions.SELECT);
    seat.play(4);
    assertTrue(seat.shows("epilogue.1.ines") && seat.shows("character.pell"));
    seat.assertAllocatesNothing();
    seat.tap(MenuActions.SELECT);
    assertTrue(screens.isOnTop(Screens.CREDITS));
    seat.tap(MenuActions.BACK, MenuActions.RIGHT, MenuActions.SELECT);
    assertEquals(Run.Status.NONE, run.status());
    assertFalse(screens.anyOpen());
  }
}

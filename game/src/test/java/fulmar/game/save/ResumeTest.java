package fulmar.game.save;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Placement;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.game.home.Folders;
import fulmar.game.loop.Attempt;
import fulmar.game.loop.Stage;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.assist.Assists;
import fulmar.systems.autopilot.Autopilot;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Player;
import fulmar.systems.daytime.Clock;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Start;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.photo.PhotoActions;
import fulmar.systems.pilot.Skill;
import fulmar.systems.present.Session;
import fulmar.systems.progress.Bookmark;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.MissionResult;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.saves.Saves;
import fulmar.systems.sortie.FreeFlight;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.walker.Walker;
import fulmar.systems.walker.WalkingActions;
import fulmar.systems.weather.Weather;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saves in one game, and goes on from the file in another, whose ships are elsewhere. */
class ResumeTest {
  private static final Id WREN = Id.base("wren");
  private static final Id CIRCUIT = Id.base("circuit");

  @TempDir static Path home;
  private static Stage stage;
  private static Shelf shelf;
  private static Sitting before;
  private static Sitting after;

  @BeforeAll
  static void start() {
    stage = Stage.load(Content.load(Mods.base()), Folders.of(System.getenv()), 2);
    shelf = new Shelf(home.resolve("before"));
    before = new Sitting(stage, shelf);
    after = new Sitting(stage, new Shelf(home.resolve("after")));
    assertFalse(before.world.resource(Saves.class).canContinue());
    before.play(20);
  }

  @AfterAll
  static void stop() {
    before.close();
    after.close();
  }

  @BeforeEach
  void clear() {
    before.world.resource(Session.class).change(Sorties::clear);
    before.settle();
  }

  private static Career onDisk() throws Exception {
    before.save();
    Path file = home.resolve("before/1/profile.json");
    return new SaveFormat().read(file, Files.readAllBytes(file)).career();
  }

  private static long carryOver() throws Exception {
    after.profile.load(onDisk());
    assertTrue(after.world.resource(Saves.class).canContinue());
    return after.resume();
  }

  private static long begin(String type, String field, FreeFlight.Outset outset) {
    return Sorties.begin(before.world, FreeFlight.of(Id.base(type), Id.base(field)).from(outset));
  }

  private static Vector3d place(Sitting sitting, long entity) {
    return sitting.world.get(entity, Pose.POSITION, new Vector3d());
  }

  private static long player(Sitting sitting) {
    Query players = sitting.world.query();
    players.with(Player.PLAYER);
    assertEquals(1, players.count());
    return players.first();
  }

  private static void flyToTheEnd() {
    for (int frame = 0; before.world.resource(Run.class).underWay(); frame++) {
      assertTrue(frame < 2400, "The mission has not ended in ten minutes.");
      before.frame(0.25);
    }
  }

  private static void assertWholeAndAtRest(long aircraft) {
    after.play(3);
    assertFalse(after.world.has(aircraft, Aircraft.CRASHED));
    assertEquals(1, after.world.get(aircraft, Instruments.ON_GROUND));
  }

  @Test
  void aFlightSavedInPhotoModeGoesOnWithItsAircraftFuelTimeWeatherAndAssists() throws Exception {
    World world = before.world;
    long old = Sorties.beginAt(world, Id.base("merlin"), Start.aloft(300, 3000, -200, 2));
    world.set(old, Aircraft.FUEL, 77);
    world.resource(Clock.class).setTimeOfDay(18.5 * 3600);
    world.resource(Weather.class).set(stage.content().weather().get("rain"));
    world.resource(Assists.class).set(AssistLevel.SPORT);
    double flown = onDisk().totals().seconds();
    before.play(2);
    before.press(PhotoActions.PHOTO);
    assertTrue(world.resource(Session.class).frozen());

    long aircraft = carryOver();
    assertEquals(0, place(before, old).distance(place(after, aircraft)), 0.01);
    assertEquals(world.get(old, Aircraft.TYPE), after.world.get(aircraft, Aircraft.TYPE));
    assertEquals(2, after.world.get(aircraft, Instruments.HEADING), 0.1);
    assertEquals(77, after.world.get(aircraft, Aircraft.FUEL), 1);
    assertEquals(18.5 * 3600 + 120, after.world.resource(Clock.class).timeOfDay(), 5);
    assertEquals(Id.base("rain"), after.world.resource(Weather.class).conditions());
    assertEquals(AssistLevel.SPORT, after.world.resource(Assists.class).level());
    assertEquals(2, after.profile.totals().seconds() - flown, 0.1);
    before.press(PhotoActions.PHOTO);
    assertFalse(world.resource(Session.class).frozen());
  }

  @Test
  void aSeaplaneGoesOnAfloatAndAnAircraftOnTheSnowSlopeStaysThere() throws Exception {
    for (String[] each : new String[][] {{"teal", "aloe-dock"}, {"puffin", "snowcap"}}) {
      long old = begin(each[0], each[1], FreeFlight.Outset.STAND);
      before.play(1);
      long aircraft = carryOver();
      assertWholeAndAtRest(aircraft);
      assertEquals(0, place(before, old).distance(place(after, aircraft)), 1.5, each[0]);
    }
  }

  @Test
  void aPilotOnTheDeckAndTheAircraftAreWhereTheyWereOnTheShip() throws Exception {
    long old = begin("skua", "carrier", FreeFlight.Outset.STAND);
    before.play(1);
    before.input.set(WalkingActions.WALK, -1);
    before.play(2);
    before.input.set(WalkingActions.WALK, 0);
    before.play(0.5);

    long aircraft = carryOver();
    assertWholeAndAtRest(aircraft);
    Placement then = before.world.resource(Airports.class).placement(Id.base("carrier"));
    Placement now = after.world.resource(Airports.class).placement(Id.base("carrier"));
    assertTrue(place(before, old).distance(place(after, aircraft)) > 20, "the ship has moved");
    assertEquals(
        0, then.toChart(place(before, old)).distance(now.toChart(place(after, aircraft))), 0.3);
    assertEquals(aircraft, after.world.get(player(after), Walker.AIRCRAFT));
    Vector3d feet = then.toChart(place(before, player(before)));
    assertEquals(0, feet.distance(now.toChart(place(after, player(after)))), 0.3);
  }

  @Test
  void aWreckedAirlinerWaitsWholeOnARunwayThatIsLongEnough() throws Exception {
    var strip = stage.landscape().airports().get("skerry").runways().getFirst();
    long old =
        Sorties.beginAt(before.world, Id.base("swan"), Start.aloft(strip.x(), 500, strip.z(), 0));
    before.world.add(old, Aircraft.CRASHED);
    before.play(0.25);
    long aircraft = carryOver();
    assertEquals(Id.base("skerry"), after.profile.bookmark().airport());
    assertWholeAndAtRest(aircraft);
    Vector3d at = place(after, aircraft);
    assertTrue(
        stage.landscape().airports().values().stream()
            .map(Airport::runways)
            .flatMap(runways -> runways.stream().filter(runway -> runway.length() > 2500))
            .anyMatch(runway -> Math.abs(runway.across(at.x, at.z)) < 1));
  }

  @Test
  void aPlaceOrAnAircraftThatHasGoneGivesWayToTheAirportAndALowPassIsLifted() {
    var peak = stage.landscape().airports().get("snowcap").runways().getFirst();
    var buried = new Bookmark.Place(peak.x(), 5, peak.z(), 0);
    for (Bookmark.Stance stance : Bookmark.Stance.values()) {
      for (Id type : new Id[] {WREN, Id.parse("gone:comet")}) {
        Id none = Id.parse("gone:thing");
        after.profile.load(Career.begin(""));
        after.profile.setBookmark(
            new Bookmark(
                type, stance, buried, Id.base("aloe"), 1e9, null, none, 0, 0, none, false, ""));
        long aircraft = after.resume();
        after.play(1);
        assertFalse(after.world.has(aircraft, Aircraft.CRASHED));
        if (stance == Bookmark.Stance.FLYING && type.equals(WREN)) {
          assertTrue(after.world.get(aircraft, Instruments.HEIGHT) > 90);
        } else {
          after.save();
          assertEquals(Id.base("aloe"), after.profile.bookmark().airport());
        }
      }
    }
  }

  @Test
  void aMissionBeginsAgainAndItsCompletionPaysOnceHoweverOftenItIsReplayed() throws Exception {
    World world = before.world;
    world.resource(Weather.class).set(stage.content().weather().get("clear"));
    long began = world.ticks();
    var attempt = new Attempt(world, CIRCUIT, Skill.BOT);
    before.pilot = attempt::steer;
    long aircraft = attempt.run().aircraft();
    before.play(20);
    carryOver();
    assertEquals(CIRCUIT, after.world.resource(Run.class).plan().spec().id());

    flyToTheEnd();
    before.settle();
    before.pilot = () -> {};
    long coins = stage.content().missions().get(CIRCUIT).coins();
    Career paid = onDisk();
    MissionResult result = paid.missions().get(CIRCUIT);
    assertNotNull(result);
    assertEquals(3, result.stars());
    assertEquals((world.ticks() - began) / 120.0, result.seconds(), 0.5);
    assertEquals(coins, paid.coins());
    assertEquals(3, paid.stars());
    assertEquals(1, paid.totals().landings());
    assertNull(paid.bookmark().mission());

    before.press(ReplayActions.WATCH);
    assertTrue(before.input.isActive(ReplayActions.WATCHING));
    before.play(30);
    assertEquals(0, world.get(aircraft, Instruments.ON_GROUND));
    Career watching = onDisk();
    assertEquals(0, watching.bookmark().place().y() - paid.bookmark().place().y(), 0.1);
    if (Boolean.getBoolean("fulmar.full")) {
      flyToTheEnd();
    }
    before.press(ReplayActions.WATCH);
    assertFalse(before.input.isActive(ReplayActions.WATCHING));
    assertEquals(paid.totals(), onDisk().totals());
    assertEquals(coins, onDisk().coins());
  }

  @Test
  void aRewindOverALandingDoesNotLogItAgain() {
    long aircraft = begin("wren", "aloe", FreeFlight.Outset.AIR);
    long landings = before.profile.totals().landings();
    Autopilot.flyTo(before.world, aircraft, Id.base("aloe"), List.of());
    for (int frame = 0; before.profile.totals().landings() == landings; frame++) {
      assertTrue(frame < 4000, "It has not landed.");
      before.frame(0.25);
    }
    // The rewind then ends just after the landing, and so simulates it again.
    before.play(10.25);
    before.press(ReplayActions.REWIND);
    assertEquals(landings + 1, before.profile.totals().landings());
  }

  @Test
  void aJobGoesOnFromItsStart() throws Exception {
    Id job = Id.parse("job:harbour-wren-3");
    before.world.resource(Session.class).change(it -> it.resource(Missions.class).begin(it, job));
    before.play(1);
    carryOver();
    assertEquals(job, after.world.resource(Run.class).plan().spec().id());
    assertEquals(
        before.world.resource(Run.class).plan().spec(),
        after.world.resource(Run.class).plan().spec());
  }
}

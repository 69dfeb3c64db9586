package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.mission.Errand;
import fulmar.assets.mission.MissionSpec;
import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.game.loop.Attempt;
import fulmar.systems.economy.Reward;
import fulmar.systems.flight.Wind;
import fulmar.systems.jobs.Jobs;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Plan;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Skill;
import fulmar.systems.progress.Profile;
import fulmar.systems.sortie.FreeFlight;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.weather.Weather;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the boards offer, and that it can be flown. */
class JobTest {
  private static final Content CONTENT = Islands.STAGE.content();
  private static final Catalog<Airport> FIELDS = Islands.STAGE.landscape().airports();
  private static final Airport ALOE = FIELDS.get("aloe");

  private final World world = Islands.open();
  private final Jobs jobs = world.resource(Jobs.class);
  private final Missions missions = world.resource(Missions.class);
  private final Profile profile = new Profile();

  @AfterEach
  void close() {
    world.close();
  }

  private void ownTheFleet() {
    CONTENT.aircraft().ids().forEach(type -> profile.buy(type, 0, 0));
  }

  private MissionSpec spec(Id job) {
    return missions.find(job).orElseThrow();
  }

  @Test
  void aBoardOffersOnlyOwnedAircraftThatSuitItsField() {
    assertEquals(Set.of(Id.base("wren")), types(ALOE));
    assertEquals(Set.of(), types(FIELDS.get("aloe-dock")));
    profile.buy(Id.base("teal"), 0, 0);
    profile.buy(Id.base("swan"), 0, 0);
    assertEquals(Set.of(Id.base("teal")), types(FIELDS.get("aloe-dock")));
    assertEquals(Set.of(Id.base("wren")), types(FIELDS.get("harbour")));
    assertEquals(Set.of(Id.base("wren"), Id.base("swan")), types(FIELDS.get("bracken")));
  }

  private Set<Id> types(Airport field) {
    return jobs.offered(profile, field).stream()
        .map(job -> spec(job).aircraft())
        .collect(Collectors.toSet());
  }

  @Test
  void aJobPaysOnceWithItsTipsAndAnotherTakesItsPlace() {
    List<Id> before = jobs.offered(profile, ALOE);
    MissionSpec job = spec(before.get(2));
    long pay = job.coins() + 2 * Math.round(job.coins() / 5.0);
    assertEquals(new Reward(pay, 0, false), Reward.pay(profile, job, 2, 200));
    profile.load(profile.career());
    assertEquals(new Reward(0, 0, false), Reward.pay(profile, job, 2, 190));
    assertEquals(List.of(pay, 0L), List.of(profile.coins(), profile.stars()));
    assertNull(profile.mission(job.id()));

    List<Id> after = new ArrayList<>(jobs.offered(profile, ALOE));
    assertFalse(before.contains(after.set(2, job.id())));
    assertEquals(before, after);
  }

  @Test
  void oneBoardGoesOnWithVariedWork() {
    Set<Id> seen = new HashSet<>();
    Set<String> titles = new HashSet<>();
    Set<Object> settings = new HashSet<>();
    for (int round = 0; round < 3; round++) {
      for (Id job : jobs.offered(profile, ALOE)) {
        Plan plan = missions.plan(job);
        seen.add(job);
        titles.add(plan.spec().textKey("title"));
        settings.add(List.of(plan.timeOfDay(), plan.weather()));
        assertTrue(Reward.pay(profile, plan.spec(), 0, 200).coins() > 100);
      }
    }
    assertEquals(15, seen.size());
    assertTrue(titles.size() >= 10 && settings.size() >= 12, titles + " " + settings);
  }

  @Test
  void anIdGivesTheSameFlightInAnotherWorldAtAnotherTime() {
    Id id = Id.parse("job:harbour-puffin-41");
    try (World other = Islands.open()) {
      Sorties.begin(other, FreeFlight.of(Id.base("wren"), Id.base("aloe")));
      other.resource(Weather.class).set(CONTENT.weather().get("storm"));
      other.resource(Wind.class).set(1, 25);
      other.tick();
      assertEquals(spec(id), other.resource(Missions.class).find(id).orElseThrow());
    }
  }

  @Test
  void anIdThatIsNoJobsIsUnknown() {
    for (String name :
        List.of(
            "aloe-wren",
            "aloe-wren-01",
            "aloe-wren-999999999",
            "aloe-wren-9999999999",
            "aloe-dodo-1",
            "skerry-swan-1",
            "carrier-skua-1",
            "aloe-teal-1")) {
      assertEquals(Optional.empty(), missions.find(new Id("job", name)), name);
    }
  }

  @Test
  void anUrgentJobFailsAtItsDeadline() {
    String urgent = Errand.textKey(Id.base("ice-cream"), "title");
    Id id =
        IntStream.range(0, 60)
            .mapToObj(number -> new Id("job", "aloe-skua-" + number))
            .filter(each -> spec(each).textKey("title").equals(urgent))
            .findFirst()
            .orElseThrow();
    var attempt = new Attempt(world, id, Skill.IDLE);
    Run run = attempt.run();
    while (run.underWay() && run.seconds() < 900) {
      attempt.tick();
    }
    assertEquals("jobs.late", run.failure());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tam.go|say = \"tom.go\"|eggs.toml:1",
        "tam.hello|say = \"tam.go\"|add tam.go",
        "tam.go|say = \"tam.go\"; hours = [18, 6]|eggs.toml:2",
        "tam.go|say = \"tam.go\"; tips = [\"speed\"]|up to two of time",
        "tam.go|say = \"tam.go\"; urgnet = true|urgent"
      })
  void aMistakeInAJobsFileIsTold(String line, String keys, String told, @TempDir Path mod)
      throws IOException {
    Files.writeString(mod.resolve("mod.toml"), "format = 1\nid = \"farm\"\n");
    Files.writeString(
        Files.createDirectory(mod.resolve("jobs")).resolve("eggs.toml"), keys.replace("; ", "\n"));
    Mods mods = Mods.base().with(Mod.open(mod));
    Predicate<String> isText =
        key ->
            CONTENT.translations().has(key)
                || key.matches("job.farm.eggs.(title|client|briefing|debrief|" + line + ")");
    String message =
        assertThrows(ContentException.class, () -> Errand.load(mods, isText)).getMessage();
    assertTrue(message.contains(told), message);
  }

  /** Every field's whole board, or else two jobs: down from the mountain, and off the water. */
  @Test
  void theBotFliesTheJobsOfEveryFieldAndEarnsTheirTips() {
    ownTheFleet();
    List<String> faults = new ArrayList<>();
    for (Airport field : FIELDS.values()) {
      List<Id> board = jobs.offered(profile, field);
      assertEquals(field.kind() == Airport.Kind.CARRIER ? 0 : 5, board.size(), "" + field.id());
      boolean sampled = List.of("snowcap", "aloe-dock").contains(field.id().name());
      for (Id job : Islands.FULL ? board : board.subList(0, sampled ? 1 : 0)) {
        Run run = new Attempt(world, job, Skill.BOT).play();
        if (run.status() != Run.Status.COMPLETED || run.stars() < run.plan().stars().size()) {
          faults.add(job + ": " + run.stars() + " tips " + run.failure());
        }
      }
    }
    assertEquals(List.of(), faults);
  }

  @Test
  void anEarlierJobsReplayCanBeWatchedFromALaterJobAndLeft() {
    missions.begin(world, Id.parse("job:aloe-wren-0"));
    Snapshot earlier = world.snapshot();
    long earlierHash = world.stateHash();
    Sorties.clear(world);
    missions.begin(world, Id.parse("job:aloe-wren-1"));
    Snapshot waiting = world.snapshot();
    long waitingHash = world.stateHash();
    world.restore(earlier);
    assertEquals(earlierHash, world.stateHash());
    world.restore(waiting);
    assertEquals(waitingHash, world.stateHash());
  }
}

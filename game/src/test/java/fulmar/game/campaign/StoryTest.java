package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.ecs.World;
import fulmar.game.loop.Attempt;
import fulmar.game.save.SaveException;
import fulmar.game.save.Shelf;
import fulmar.systems.economy.Currency;
import fulmar.systems.economy.Reward;
import fulmar.systems.economy.Shop;
import fulmar.systems.jobs.Jobs;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Skill;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The story in its order on a fresh profile, and the pace at which it buys aircraft. */
class StoryTest {
  private static final Content CONTENT = Islands.STAGE.content();
  private static final Catalog<AircraftSpec> FLEET = CONTENT.aircraft();
  private static final List<MissionSpec> STORY = missions(MissionSpec.Kind.STORY);

  // What a person takes, with briefings and retries: minutes for a mission, a job and a find.
  private static final double A_MISSION = 8;
  private static final double A_JOB = 6;
  private static final double A_COLLECTIBLE = 1.2;

  // The collectibles, and all that they pay.
  private static final int FEATHERS = 120;
  private static final int FEATHER_COINS = 4300;
  private static final int FEATHER_STARS = 18;

  @TempDir Path home;

  /** A mission's outcome. */
  private record Flown(int stars, double seconds) {}

  private static List<MissionSpec> missions(MissionSpec.Kind kind) {
    return CONTENT.missions().values().stream().filter(each -> each.kind() == kind).toList();
  }

  /** Buys, the cheapest first, whatever is within reach, and returns how many that was. */
  private static int goShopping(Profile profile, Currency preferred) {
    var shop = new Shop(FLEET, profile);
    int before = shop.owned();
    IntStream.range(0, FLEET.size())
        .boxed()
        .sorted(Comparator.comparingInt(type -> shop.price(type).coins()))
        .forEach(
            type -> {
              for (Currency currency : List.of(preferred, Currency.COINS, Currency.STARS)) {
                var _ = shop.buy(type, currency);
              }
            });
    return shop.owned() - before;
  }

  /** Plays each mission in a sitting of its own, and asserts the pace of the purchases. */
  private void play(Function<MissionSpec, Flown> pilot, Currency preferred) throws SaveException {
    var shelf = new Shelf(home);
    List<Integer> boughtAfter = new ArrayList<>();
    List<Career> left = new ArrayList<>();
    for (MissionSpec mission : STORY) {
      Sittings.play(
          shelf,
          profile -> {
            assertEquals(
                left.isEmpty() ? new Profile().career() : left.getLast(), profile.career());
            Flown flown = pilot.apply(mission);
            assertEquals(
                new Reward(mission.coins(), flown.stars(), true),
                Reward.pay(profile, mission, flown.stars(), flown.seconds()));
            boughtAfter.addAll(
                Collections.nCopies(goShopping(profile, preferred), mission.order()));
            left.add(profile.career());
          });
    }
    assertEquals(20, left.getLast().missions().size());
    String pace = "Aircraft were bought after missions " + boughtAfter;
    double each = (double) STORY.size() / boughtAfter.size();
    assertTrue(2 <= each && each <= 3, pace);
    int previous = 0;
    for (int mission : boughtAfter) {
      assertTrue(previous < mission && mission <= previous + 3, pace);
      previous = mission;
    }
    assertTrue(previous > STORY.size() - 3, pace);
  }

  /** The quick form flies the first mission, and credits the others as the bot wins them. */
  @Test
  void theBotPlaysItThroughAndBuysAnAircraftEveryTwoOrThreeMissions() throws SaveException {
    try (World world = Islands.open()) {
      play(
          mission -> {
            if (!Islands.FULL && mission.order() > 1) {
              return new Flown(3, 200);
            }
            Run run = new Attempt(world, mission.id(), Skill.BOT).play();
            assertEquals(Run.Status.COMPLETED, run.status(), mission.id() + " " + run.failure());
            return new Flown(run.stars(), run.seconds());
          },
          Currency.COINS);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, COINS", "1, STARS", "2, COINS", "2, STARS", "3, STARS"})
  void thePaceHoldsWhateverStarsAreWonAndWhicheverIsSpentFirst(int stars, Currency preferred)
      throws SaveException {
    play(_ -> new Flown(stars, 200), preferred);
  }

  @Test
  void aTwoStarPlayerOwnsEverythingInAboutTenHours() {
    var profile = new Profile();
    double minutes = 0;
    for (MissionSpec mission : CONTENT.missions().values()) {
      Reward.pay(profile, mission, 2, 200);
      goShopping(profile, Currency.COINS);
      minutes += A_MISSION;
    }
    profile.earn(FEATHER_COINS, FEATHER_STARS);
    minutes += FEATHERS * A_COLLECTIBLE;
    goShopping(profile, Currency.COINS);
    try (World world = Islands.open()) {
      List<Airport> fields = Islands.STAGE.landscape().airports().values();
      for (int visit = 0; new Shop(FLEET, profile).owned() < FLEET.size(); visit++) {
        for (Id job :
            world.resource(Jobs.class).offered(profile, fields.get(visit % fields.size()))) {
          MissionSpec spec = world.resource(Missions.class).find(job).orElseThrow();
          Reward.pay(profile, spec, 1, 200);
          minutes += A_JOB;
        }
        goShopping(profile, Currency.COINS);
      }
    }
    assertEquals(10, minutes / 60, 2);
  }
}

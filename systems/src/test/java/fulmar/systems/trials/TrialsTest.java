package fulmar.systems.trials;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mod;
import fulmar.systems.flight.Rig;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TrialsTest {
  private static final Content FLEET =
      Content.load(
          Rig.withTestFleet()
              .mods()
              .with(
                  Mod.open(
                      Path.of(
                          System.getProperty("fulmar.root"),
                          "systems/src/test/resources/handbooks"))));

  private static Trials trials(String type) {
    return new Trials(FLEET, Id.parse(type), 1);
  }

  private static void assertNear(double expected, Optional<Reading> measured, double share) {
    assertEquals(expected, measured.orElseThrow().value(), share * expected);
  }

  @Test
  void theCessnaFliesToItsHandbook() {
    try (Trials cards = trials("test:hawk")) {
      assertNear(27.266, Optional.of(cards.stall(false)), 0.05);
      assertNear(23.664, Optional.of(cards.stall(true)), 0.05);
      assertNear(66.878, cards.cruise(), 0.05);
      assertNear(4.42, cards.climb(), 0.2);
      assertNear(243.84, cards.takeOff(), 0.2);
      assertNear(188.98, cards.landing(), 0.2);
    }
  }

  static List<String> powered() {
    return FLEET.aircraft().ids().stream()
        .filter(id -> FLEET.aircraft().get(id).cruiseSpeed().isPresent())
        .map(Id::toString)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("powered")
  void everyTypeStallsAndCruisesAsItsFileSaysAndTakesOffAndLands(String type) {
    AircraftSpec spec = FLEET.aircraft().get(type);
    try (Trials cards = trials(type)) {
      spec.stallSpeed().ifPresent(v -> assertNear(v, Optional.of(cards.stall(false)), 0.01));
      spec.stallSpeedFlaps().ifPresent(v -> assertNear(v, Optional.of(cards.stall(true)), 0.01));
      assertNear(spec.cruiseSpeed().orElseThrow(), cards.cruise(), 0.01);
      double liftOff = cards.takeOff().orElseThrow().at().y();
      assertTrue(liftOff > cards.stall(true).value(), "left the ground at " + liftOff);
      assertTrue(cards.landing().isPresent());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "cub, 2.3, 9",
    "p51, 16.3, 14.6",
    "atr72, 6.9, 17",
    "b738, 19, 17",
    "b744, 17, 17",
    "beaver, 4.6, 9",
    "pitts, 13.7, 7"
  })
  void realAircraftClimbAndGlidePlausiblyFromTwelveLines(String type, double climb, double glide) {
    try (Trials cards = trials("handbook:" + type)) {
      assertNear(climb, cards.climb(), 0.2);
      assertNear(glide, Optional.of(cards.glide()), 0.15);
    }
  }

  @Test
  void aGliderGlidesAndLandsButNeitherTakesOffNorClimbs() {
    try (Trials cards = trials("handbook:ask21")) {
      assertEquals(33.5, cards.glide().value(), 1.5);
      assertTrue(cards.landing().isPresent());
      assertTrue(cards.takeOff().isEmpty() && cards.climb().isEmpty() && cards.cruise().isEmpty());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "swift, 300, 400",
    "skua, 180, 240",
    "merlin, 90, 120",
    "hoopoe, 60, 80",
    "wren, 45, 60",
    "kestrel, 40, 55",
    "albatross, 18, 30",
    "crane, 18, 25",
    "swan, 14, 18",
    "handbook:pitts, 240, 400",
    "handbook:f16, 200, 280",
    "handbook:p51, 80, 120",
    "handbook:cub, 35, 60",
    "handbook:ask21, 20, 35",
    "handbook:atr72, 18, 35",
    "handbook:b744, 14, 20"
  })
  void theRateOfRollSuitsTheClass(String type, double least, double most) {
    try (Trials cards = trials(type)) {
      double degrees = Math.toDegrees(cards.roll().value());
      assertTrue(degrees > least && degrees < most, degrees + " degrees a second");
    }
  }

  @ParameterizedTest
  @CsvSource({"crane, 0.7, 0.9", "swan, 0.7, 0.9", "kestrel, 0.55, 0.8", "skua, 0.95, 1.2"})
  void shockWavesLimitAJetsSpeedAtSeaLevel(String type, double leastMach, double mostMach) {
    try (Trials cards = trials(type)) {
      double mach = cards.climb().orElseThrow().trace().getLast().x() / 340.3;
      assertTrue(mach > leastMach && mach < mostMach, "Mach " + mach);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "pipit, 350",
    "puffin, 500",
    "heron, 1300",
    "condor, 2000",
    "skua, 2000",
    "crane, 2200",
    "swan, 3000"
  })
  void eachTypeRollsForLittleOverHalfOfItsShortestRunway(String type, double runway) {
    try (Trials cards = trials(type)) {
      assertTrue(cards.takeOff().orElseThrow().value() < 0.6 * runway);
      assertTrue(cards.landing().orElseThrow().value() < 0.6 * runway);
    }
  }
}

package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Mods;
import fulmar.assets.towns.Town;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SheetCommandTest {
  private static final boolean FULL = Boolean.getBoolean("fulmar.full");
  private static final Content CONTENT = Content.load(Mods.base());
  private static final int WIDTH = 96;
  private static final int HEIGHT = 54;

  @TempDir Path folder;

  private Outcome run(String command, Path out, String args) {
    return Outcome.of(
        Stream.concat(Stream.of(command, "--out", out.toString()), Stream.of(args.split(" ", -1)))
            .toArray(String[]::new));
  }

  private JsonNode validated(String command, Path out, String args) throws IOException {
    Outcome outcome = run(command, out, "--json --validate --size 96x54 " + args);
    assertEquals(0, outcome.status(), outcome.err());
    assertEquals(0, outcome.json().get("validation_messages").asInt());
    return outcome.json();
  }

  private int[] tile(String page, int column, int row) throws IOException {
    BufferedImage sheet = ImageIO.read(folder.resolve(page + ".png").toFile());
    return sheet.getRGB(
        4 + column * (WIDTH + 4), 4 + row * (HEIGHT + 24), WIDTH, HEIGHT, null, 0, WIDTH);
  }

  private static double mean(int[] pixels, ToIntFunction<Color> part) {
    return IntStream.of(pixels).mapToObj(Color::new).mapToInt(part).average().orElseThrow();
  }

  @Test
  void viewsAreDrawnAtFourTimesAndInEveryWeatherJustAsShotDrawsThem() throws IOException {
    JsonNode sheet =
        validated("sheet", folder, "--quality low --only views,weather --view aloe-coast,carrier");
    assertEquals(2 * 4 + 7, sheet.get("pictures").asInt());
    double noon = mean(tile("views-1", 1, 0), Color::getGreen);
    double night = mean(tile("views-1", 3, 0), Color::getGreen);
    assertTrue(night < noon / 2 && night > 10, "dark, but not black: " + night + ", " + noon);
    ToIntFunction<Color> blueness = c -> c.getBlue() - c.getRed();
    assertTrue(mean(tile("weather", 0, 0), blueness) > 1.5 * mean(tile("weather", 2, 1), blueness));

    Path alone = folder.resolve("alone.png");
    validated("shot", alone, "--quality low --view carrier --time 12:00");
    int[] shot = ImageIO.read(alone.toFile()).getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH);
    assertArrayEquals(shot, tile("views-1", 1, 1));
  }

  static Stream<String> presets() {
    return FULL ? Stream.of("low", "medium", "high", "ultra") : Stream.of("high");
  }

  @ParameterizedTest
  @MethodSource("presets")
  void everyViewAndWeatherIsFreeOfValidationMessages(String preset) throws IOException {
    String which = FULL ? "--only views,weather" : "--only views --view above-clouds,bracken-city";
    JsonNode sheet = validated("sheet", folder, "--quality " + preset + " --time 19:25 " + which);
    assertEquals(
        FULL ? CONTENT.world().views().size() + CONTENT.weather().size() : 2,
        sheet.get("pictures").asInt());
    assertTrue(sheet.get("draw_calls_max").asInt() <= 200);
  }

  @Test
  void everyAircraftAndScreenHasItsPlace() {
    var plan = new SheetPlan(CONTENT, CONTENT.weather().get("fair"));
    for (Portrait.Angle angle : Portrait.Angle.values()) {
      assertEquals(
          CONTENT.aircraft().ids(),
          plan.aircraft().stream()
              .flatMap(page -> page.tiles().stream().map(SheetPlan.Tile::shot))
              .filter(shot -> shot.angle() == angle)
              .map(Shot::aircraft)
              .toList());
    }
    assertEquals(
        CONTENT.aircraft().ids(),
        plan.cockpits().tiles().stream().map(tile -> tile.shot().aircraft()).toList());
    assertEquals(
        Subject.screens().values(),
        plan.screens().tiles().stream().map(tile -> tile.shot().screen()).toList());
  }

  @Test
  void everyAirportAndTownIsInFrontOfAView() {
    assertEquals(
        List.of(),
        Stream.concat(
                CONTENT.world().towns().values().stream()
                    .filter(town -> !isSeen(town.x(), town.z()))
                    .map(Town::id),
                CONTENT.world().airports().values().stream()
                    .filter(airport -> !isSeen(airport))
                    .map(Airport::id))
            .toList());
  }

  /** A dock's runway is open water, so it is known by its moorings. */
  private static boolean isSeen(Airport airport) {
    return airport.kind() == Airport.Kind.DOCK
        ? airport.stands().stream().anyMatch(stand -> isSeen(stand.x(), stand.z()))
        : airport.runways().stream()
            .anyMatch(way -> isSeen(way.xAt(way.length() / 2, 0), way.zAt(way.length() / 2, 0)));
  }

  private static boolean isSeen(double x, double z) {
    return CONTENT.world().views().values().stream()
        .anyMatch(
            view ->
                Math.hypot(x - view.x(), z - view.z()) < 2500
                    && Math.cos(Math.atan2(x - view.x(), view.z() - z) - view.heading()) > 0.7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--view aloe-cost|aloe-coast",
        "--weather strom|storm",
        "--only veiws|views",
        "--time 12:00,25:00|25:00",
        "--size 4000x2000|too large"
      })
  void badInputIsAUsageErrorThatWritesNothing(String args, String hint) {
    Outcome outcome = run("sheet", folder.resolve("never"), args);
    assertEquals(2, outcome.status());
    assertTrue(outcome.err().contains(hint), outcome.err());
    assertFalse(Files.exists(folder.resolve("never")));
  }

  @Test
  void aFileInPlaceOfTheFolderIsLeftAlone() throws IOException {
    Path file = Files.writeString(folder.resolve("notes"), "mine");
    Outcome outcome = run("sheet", file, "--only weather");
    assertEquals(2, outcome.status());
    assertTrue(outcome.err().contains("is not a folder"), outcome.err());
    assertEquals("mine", Files.readString(file));
  }

  @Test
  void aShotNamedAsAJpegIsOne() throws IOException {
    Path file = folder.resolve("Loading.JPG");
    validated("shot", file, "--screen loading");
    assertEquals(0xD8, Files.readAllBytes(file)[1] & 0xFF);
    assertEquals(WIDTH, ImageIO.read(file.toFile()).getWidth());
  }
}

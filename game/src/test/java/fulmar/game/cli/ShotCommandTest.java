package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShotCommandTest {
  @TempDir Path folder;

  private JsonNode shot(String... args) throws IOException {
    Outcome outcome =
        Outcome.of(
            Stream.concat(
                    Stream.of(
                        "shot",
                        "--json",
                        "--validate",
                        "--size",
                        "320x180",
                        "--out",
                        folder.resolve("shot.png").toString()),
                    Stream.of(args))
                .toArray(String[]::new));
    assertEquals(0, outcome.status(), outcome.err());
    assertEquals(0, outcome.json().get("validation_messages").asInt());
    return outcome.json();
  }

  /** The share of the pixels, between two heights given as shares, that pass a test. */
  private double share(double top, double bottom, Predicate<Color> test) throws IOException {
    BufferedImage image = ImageIO.read(folder.resolve("shot.png").toFile());
    int rows = (int) ((bottom - top) * image.getHeight());
    int[] pixels =
        image.getRGB(
            0, (int) (top * image.getHeight()), image.getWidth(), rows, null, 0, image.getWidth());
    return IntStream.of(pixels).mapToObj(Color::new).filter(test).count() / (double) pixels.length;
  }

  private static boolean isRed(Color c) {
    return c.getRed() > c.getGreen() + 50 && c.getRed() > c.getBlue() + 40;
  }

  @Test
  void theCoastShowsSkyForestAndSeaWithNoValidationMessage() throws IOException {
    JsonNode shot = shot("--view", "aloe-coast", "--msaa", "4");
    assertEquals(
        List.of(320, 180, 4),
        Stream.of("width", "height", "msaa").map(key -> shot.get(key).asInt()).toList());
    assertTrue(shot.get("trees_drawn").asInt() > 10_000, shot.toString());
    assertTrue(shot.get("draw_calls").asInt() < 200);
    assertTrue(share(0, 0.1, c -> c.getBlue() > 140 && c.getBlue() >= c.getRed()) > 0.8, "sky");
    assertTrue(
        share(
                0.3,
                1,
                c ->
                    c.getGreen() > c.getBlue() + 5
                        && c.getGreen() > c.getRed()
                        && c.getGreen() < 130)
            > 0.05,
        "forest");
    assertTrue(
        share(0.5, 1, c -> c.getBlue() > c.getRed() + 50 && c.getGreen() > c.getRed() + 40) > 0.1,
        "sea");
  }

  private void portrait(String args) throws IOException {
    shot(("--camera 0,900,20000,180,0 --time 12:00 --quality low " + args).split(" ", -1));
  }

  @Test
  void anAircraftFillsTheFrameAndStaysWithinIt() throws IOException {
    portrait("--aircraft swift --angle rear");
    BufferedImage image = ImageIO.read(folder.resolve("shot.png").toFile());
    var painted =
        IntStream.range(0, image.getWidth() * image.getHeight())
            .filter(i -> isRed(new Color(image.getRGB(i % image.getWidth(), i / image.getWidth()))))
            .mapToDouble(i -> (double) (i % image.getWidth()) / image.getWidth())
            .summaryStatistics();

    assertTrue(painted.getMin() > 0.04 && painted.getMax() < 0.96, painted.toString());
    assertTrue(painted.getMax() - painted.getMin() > 0.6, painted.toString());
  }

  @Test
  void anAircraftStandsBeforeTheCameraAndGreyscaleTakesItsColour() throws IOException {
    // The test above samples this. The sky and the sea are colour enough for what follows.
    if (Boolean.getBoolean("fulmar.full")) {
      portrait("--aircraft wren");
      assertTrue(share(0.3, 0.9, ShotCommandTest::isRed) > 0.003);
    }
    portrait("--aircraft wren --effect greyscale");
    assertEquals(1, share(0, 1, c -> Math.abs(c.getRed() - c.getBlue()) < 4));
    assertEquals(1, share(0, 1, c -> Math.abs(c.getRed() - c.getGreen()) < 4));
    assertTrue(share(0, 1, c -> c.getGreen() > 60) > 0.5, "grey, and not black");
  }

  @Test
  void screensShowAllOfTheirText() throws IOException {
    List<String> screens = Outcome.of("list", "screens", "--json").json().findValuesAsText("id");
    for (String screen : Boolean.getBoolean("fulmar.full") ? screens : List.of("runway")) {
      JsonNode shot = shot("--screen", screen, "--quality", "low");
      assertEquals(
          0, shot.get("missing_glyphs").asInt() + shot.get("clipped_texts").asInt(), screen);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--view aloe-cost|aloe-coast",
        "--aircraft wern|wren",
        "--screen puse|pause",
        "--camera 1,2,3|five numbers",
        "--camera 0,0,0,0,NaN|five numbers",
        "--camera 0,0,0,0,100|out of range",
        "--view aloe-coast --camera 0,0,0,0,0|one of them",
        "--lang xx|xx"
      })
  void badInputIsAUsageErrorThatWritesNothing(String args, String hint) {
    Path out = folder.resolve("never.png");
    Outcome outcome =
        Outcome.of(
            Stream.concat(
                    Stream.of("shot", "--out", out.toString()), Stream.of(args.split(" ", -1)))
                .toArray(String[]::new));
    assertEquals(2, outcome.status());
    assertTrue(outcome.err().contains(hint), outcome.err());
    assertFalse(Files.exists(out));
  }
}

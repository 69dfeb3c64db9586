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
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapCommandTest {
  @TempDir Path folder;

  @Test
  void itDrawsALetteredSheetAndGivesTheSameFiguresWithoutOneOnAnotherThreadCount()
      throws IOException {
    Path file = folder.resolve("chart.png");
    Outcome drawn =
        Outcome.of(
            "map", "--json", "--out", file.toString(), "--size", "900x700", "--threads", "2");
    assertEquals(0, drawn.status(), drawn.err());
    JsonNode world = drawn.json();
    assertTrue(world.get("land_km2").asDouble() >= 100);
    assertEquals(List.of("aloe", "bracken", "cairn"), world.get("islands").findValuesAsText("id"));
    assertEquals(
        world.get("land_km2").asDouble(),
        world.get("islands").findValues("area_km2").stream().mapToDouble(JsonNode::asDouble).sum(),
        1e-6);
    assertTrue(world.get("trees").asInt() >= 1_000_000, world.toString());
    assertTrue(world.get("buildings").asInt() >= 8000, world.toString());
    assertTrue(world.get("road_km").asDouble() >= 150, world.toString());

    BufferedImage sheet = ImageIO.read(file.toFile());
    assertEquals(List.of(900, 700), List.of(sheet.getWidth(), sheet.getHeight()));
    int[] title = sheet.getRGB(45, 58, 200, 18, null, 0, 200);
    long inked = IntStream.of(title).filter(pixel -> new Color(pixel).getGreen() < 90).count();
    assertTrue(inked > title.length / 12 && inked < title.length / 2, "the title's ink: " + inked);

    JsonNode counted = Outcome.of("map", "--json").json();
    assertEquals(world.get("hash"), counted.get("hash"));
    assertFalse(counted.has("file"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--size 10x900|from 200 to 6400",
        "--size 9000x900|from 200 to 6400",
        "--seed two|two",
        "--lang xx|xx"
      })
  void badInputIsAUsageErrorThatWritesNothing(String args, String hint) {
    Path out = folder.resolve("never.png");
    String[] words = args.split(" ", -1);
    Outcome outcome = Outcome.of("map", "--out", out.toString(), words[0], words[1]);
    assertEquals(2, outcome.status());
    assertTrue(outcome.err().contains(hint), outcome.err());
    assertFalse(Files.exists(out));
  }
}

package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlightTestCommandTest {
  private static final String HAWK =
      """
      name = "Hawk XP"
      wing = "high"
      gear = "tricycle"
      mass = "2550 lb"
      wing_area = "174 ft2"
      span = "11 m"
      stall_speed = "53 kt"
      stall_speed_flaps = "46 kt"
      cruise_speed = "130 kt"
      cruise_altitude = "6000 ft"

      [engines]
      kind = "piston"
      power = "195 hp"
      """;

  private static Outcome test(Path folder, String text, Charset charset) throws IOException {
    Path file = Files.writeString(folder.resolve("My Hawk.TOML"), text, charset);
    return Outcome.of("flight-test", file.toString(), "--json");
  }

  @Test
  void aFileFliesTheSameHoweverItIsTyped(@TempDir Path folder) throws IOException {
    JsonNode plain = test(folder, HAWK, StandardCharsets.UTF_8).json();
    assertEquals(27.27, plain.get("stall_m_s").asDouble(), 0.3);
    assertEquals(244, plain.get("takeoff_roll_m").asDouble(), 48);
    String typed =
        HAWK.replace("2550 lb", "2,550 lbs")
            .replace("174 ft2", "174 ft²")
            .replace("53 kt", "53 KTS")
            .replace("46 kt", "46knots")
            .replace("high", "High")
            .replace("\n", "\r\n");
    assertEquals(plain, test(folder, "\uFEFF" + typed, StandardCharsets.UTF_16LE).json());
  }

  @Test
  void aGliderHasNullForWhatNeedsAnEngine(@TempDir Path folder) throws IOException {
    String glider = HAWK.replace("piston", "none").replace("power = \"195 hp\"", "");
    Outcome outcome = test(folder, glider, StandardCharsets.UTF_8);
    assertEquals(0, outcome.status(), outcome.err());
    assertTrue(outcome.json().get("climb_m_s").isNull());
    assertTrue(outcome.json().get("takeoff_roll_m").isNull());
    assertFalse(outcome.json().get("landing_roll_m").isNull());
  }

  @Test
  void aBadFileIsRefusedWithItsLineAndTheFix(@TempDir Path folder) throws IOException {
    Outcome outcome = test(folder, HAWK.replace("11 m", "11"), StandardCharsets.UTF_8);
    assertEquals(1, outcome.status());
    assertTrue(outcome.err().contains("My Hawk.TOML:6"), outcome.err());
    assertTrue(outcome.err().contains("11 m"), outcome.err());
  }

  @Test
  void aCruiseBelowTheStallInThinAirIsRefused(@TempDir Path folder) throws IOException {
    Outcome outcome = test(folder, HAWK.replace("6000 ft", "45000 ft"), StandardCharsets.UTF_8);
    assertEquals(1, outcome.status());
    assertTrue(outcome.err().contains("too near the stall"), outcome.err());
  }

  @Test
  void aMissingFileAndAnUnknownIdAreWrongUsage() {
    Outcome missing = Outcome.of("flight-test", "nowhere.toml");
    assertEquals(2, missing.status());
    assertTrue(missing.err().contains("no file nowhere.toml"), missing.err());
    Outcome unknown = Outcome.of("flight-test", "wern");
    assertEquals(2, unknown.status());
    assertTrue(unknown.err().contains("wren"), unknown.err());
  }

  @Test
  void thePlotHasBothColoursOfCurve(@TempDir Path folder) throws IOException {
    Path plot = folder.resolve("wren.png");
    assertEquals(0, Outcome.of("flight-test", "wren", "--plot", plot.toString()).status());
    BufferedImage page = ImageIO.read(plot.toFile());
    int[] pixels = page.getRGB(0, 0, page.getWidth(), page.getHeight(), null, 0, page.getWidth());
    assertTrue(Arrays.stream(pixels).filter(pixel -> pixel == 0xff1f66b0).count() > 3000);
    assertTrue(Arrays.stream(pixels).filter(pixel -> pixel == 0xffd9601c).count() > 1000);
  }
}

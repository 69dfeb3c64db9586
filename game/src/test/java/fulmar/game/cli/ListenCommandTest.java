package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class ListenCommandTest {
  @TempDir Path folder;

  @Test
  void aViewIsRecordedTheSameEachTime() throws IOException {
    Path first = folder.resolve("first.wav");
    Path second = folder.resolve("second.wav");
    Outcome outcome = Outcome.of("listen", "--seconds", "1", "--out", first.toString(), "--json");
    JsonNode figures = outcome.json();
    assertEquals(0, outcome.status(), outcome.err());
    assertEquals(44 + 4 * 48_000, Files.size(first));
    assertEquals(-35, figures.get("rms_dbfs").asDouble(), 15);
    assertEquals(0, figures.get("clipped_samples").asInt());
    Outcome.of("listen", "--seconds", "1", "--out", second.toString());
    assertArrayEquals(Files.readAllBytes(first), Files.readAllBytes(second));
  }

  @Test
  void mistakesAreRefusedWithTheirCause() {
    String out = folder.resolve("out.wav").toString();
    Outcome music = Outcome.of("listen", "--music", "titel", "--out", out);
    assertEquals(2, music.status());
    assertTrue(music.err().contains("titel"), music.err());
    assertEquals(2, Outcome.of("listen", "--seconds", "0", "--out", out).status());
  }

  @Test
  @EnabledIfSystemProperty(named = "fulmar.full", matches = "true")
  void listeningToAFlightDoesNotChangeIt() throws IOException {
    Path file = folder.resolve("flight.wav");
    String flight = "fly --aircraft skua --from carrier --to carrier --json";
    JsonNode silent = Outcome.of(flight.split(" ", -1)).json();
    assertEquals(silent, Outcome.of((flight + " --sound " + file).split(" ", -1)).json());
    assertEquals(silent.get("seconds").asDouble(), Files.size(file) / (4 * 48_000.0), 15);
  }
}

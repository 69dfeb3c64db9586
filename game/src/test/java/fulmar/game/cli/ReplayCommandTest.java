package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
  @Test
  void aReplayGivesTheFlightsHashOnAnotherThreadCountAndATruncatedOneIsRefused(@TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("circuit.flight");
    JsonNode flown =
        Outcome.of(
                "fly",
                "--aircraft",
                "wren",
                "--from",
                "aloe",
                "--to",
                "aloe",
                "--weather",
                "rain",
                "--threads",
                "1",
                "--record",
                file.toString(),
                "--json")
            .json();
    Outcome replay = Outcome.of("replay", file.toString(), "--threads", "3", "--json");
    assertEquals(0, replay.status(), replay.err());
    assertEquals(flown.get("state_hash"), replay.json().get("state_hash"));
    assertEquals(flown.get("seconds").asDouble(), replay.json().get("seconds").asDouble(), 1e-9);

    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length - 1));
    Outcome cut = Outcome.of("replay", file.toString(), "--json");
    assertEquals(1, cut.status());
    assertTrue(cut.err().contains("truncated") && cut.err().contains("circuit.flight"), cut.err());
    assertFalse(cut.err().contains("Exception"), cut.err());
  }

  @Test
  void whatIsNoRecordingIsNamedAsSuch(@TempDir Path folder) throws IOException {
    assertEquals(2, Outcome.of("replay", folder.resolve("none").toString()).status());
    assertEquals(2, Outcome.of("replay", folder.toString()).status());
    Path text =
        Files.writeString(folder.resolve("notes.txt"), "Runway 08, wind calm, all day long.");
    assertTrue(Outcome.of("replay", text.toString()).err().contains("not a recording"));
    assertTrue(Outcome.of("--ghost", text.toString()).err().contains("not a recording"));
  }
}

package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListCommandTest {
  @ParameterizedTest
  @CsvSource({
    "aircraft, wren, /home, aloe",
    "airports, aloe, /kind, airport",
    "airports, aloe, /island, aloe",
    "airports, aloe, /runways/0/surface, asphalt",
    "views, aloe-coast, /id, aloe-coast",
    "mods, fulmar, /state, loaded"
  })
  void listsTheBaseContentUnderBareIds(String kind, String id, String key, String value)
      throws Exception {
    JsonNode rows = Outcome.of("list", kind, "--json").json();

    List<String> found =
        rows.valueStream()
            .filter(row -> row.get("id").asText().equals(id))
            .map(row -> row.at(key).asText())
            .toList();
    assertEquals(List.of(value), found);
  }

  @Test
  void aPersonGetsATableAndNoWorldIsGenerated(@TempDir Path folder) {
    Path cache = folder.resolve("cache");
    Map<String, String> environment = Map.of("FULMAR_CACHE", cache.toString());

    List<String> lines =
        Outcome.of(new FulmarCommand(), environment, "list", "missions").out().lines().toList();

    String kind = lines.get(1).substring(lines.getFirst().indexOf("KIND"));
    assertTrue(kind.matches("(story|side) .*"), kind);
    assertFalse(Files.exists(cache));
  }
}

package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileCommandTest {
  @TempDir Path folder;

  private Outcome profile(String... words) {
    Map<String, String> home = Map.of("FULMAR_HOME", folder.resolve("año 存档").toString());
    return Outcome.of(new FulmarCommand(), home, words);
  }

  private JsonNode json() throws Exception {
    return profile("profile", "--json").json();
  }

  @Test
  void aFreshHomeHasARealFileWhoseEditsOutlastItsDamage() throws Exception {
    JsonNode fresh = json();
    assertEquals("[\"wren\"]", fresh.get("aircraft").toString());
    assertFalse(fresh.get("restored_from_backup").asBoolean());
    Path file = Path.of(fresh.get("file").asText());
    String edited =
        Files.readString(file)
            .replace("\"coins\": 0", "\"coins\": 75")
            .replace(
                "\"missions\": {}", "\"missions\": {\"circuit\": {\"stars\": 2, \"seconds\": 9}}");
    Files.writeString(file, "\uFEFF" + edited.replace("\n", "\r\n"));
    assertEquals(2, json().at("/missions/circuit/stars").asInt());

    Files.writeString(file, edited.substring(0, 30));
    Outcome restored = profile("profile", "--json");
    assertEquals(0, restored.status());
    assertTrue(restored.json().get("restored_from_backup").asBoolean());
    assertEquals(75, restored.json().get("coins").asInt());
    assertTrue(restored.err().contains("It is kept as " + file + ".damaged-1"), restored.err());
    assertTrue(profile("profile").out().matches("(?s).*coins +75\\R.*backup +no\\R"));
  }

  @Test
  void aNewerSaveFailsWithTheReason() throws Exception {
    Path file = Path.of(json().get("file").asText());
    String newer = Files.readString(file).replace("\"version\": 1", "\"version\": \"99\"");
    Files.writeString(file, newer);
    Outcome refused = profile("profile", "--json");
    assertEquals(1, refused.status());
    assertTrue(refused.json().get("error").asText().contains("newer version"));
    assertEquals(newer, Files.readString(file));
  }

  @Test
  void aHomeThatCannotBeMadeSaysWhatToSet() throws Exception {
    Files.writeString(folder.resolve("año 存档"), "a file");
    Outcome refused = profile("profile");
    assertEquals(3, refused.status());
    assertTrue(refused.err().contains("FULMAR_HOME"), refused.err());
  }
}

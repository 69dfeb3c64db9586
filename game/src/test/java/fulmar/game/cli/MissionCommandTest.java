package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MissionCommandTest {
  @TempDir Path folder;

  private Outcome fulmar(String... words) {
    var environment = new HashMap<>(System.getenv());
    environment.put("FULMAR_HOME", folder.resolve("home").toString());
    return Outcome.of(new FulmarCommand(), environment, words);
  }

  /** The first example of the manual. */
  private static String example() throws IOException {
    String manual =
        Files.readString(Path.of(System.getProperty("fulmar.root"), "docs/missions.md"));
    int start = manual.indexOf("```toml\n") + "```toml\n".length();
    return manual.substring(start, manual.indexOf("```", start));
  }

  @Test
  void savingCreditsTheProfileAndASecondRunPaysNoMoreStars() throws IOException {
    Outcome first = fulmar("mission", "circuit", "--pilot", "bot", "--save", "--json");
    assertEquals(0, first.status(), first.err());
    JsonNode flown = first.json();
    assertTrue(flown.get("completed").asBoolean());
    assertEquals(3, flown.get("stars").asInt());
    assertEquals(0, flown.get("entities_left_behind").asInt());
    JsonNode profile = fulmar("profile", "--json").json();
    assertEquals(3, profile.get("stars").asInt());
    assertTrue(profile.get("coins").asInt() > 0);
    assertEquals(flown.get("coins_paid"), profile.get("coins"));
    assertEquals(flown.get("seconds"), profile.at("/missions/circuit/seconds"));

    JsonNode again = fulmar("mission", "circuit", "--save", "--threads", "3", "--json").json();
    assertEquals(flown.get("measures"), again.get("measures"));
    assertEquals(0, again.get("stars_paid").asInt());
  }

  @Test
  void theManualsExampleIsFlownFromItsFileAndAnIdlePilotFailsIt() throws IOException {
    Path file = Files.writeString(folder.resolve("Mi misión.toml"), example());
    Outcome bot = fulmar("mission", file.toString(), "--json");
    assertEquals(3, bot.json().get("stars").asInt(), bot.out());
    Outcome idle = fulmar("mission", file.toString(), "--pilot", "idle", "--json");
    assertEquals(1, idle.status());
    assertFalse(idle.json().get("completed").asBoolean());
    assertEquals("Time ran out", idle.json().get("failure").asText());
    assertEquals(2, fulmar("mission", file.toString(), "--save").status());
  }

  @Test
  void mistakesAreNamed() throws IOException {
    Outcome unknown = fulmar("mission", "circiut");
    assertEquals(2, unknown.status());
    assertTrue(unknown.err().contains("did you mean \"circuit\""), unknown.err());

    String wrong = example().replace("do = \"land\"", "do = \"lnad\"");
    long line = wrong.lines().takeWhile(each -> !each.contains("lnad")).count() + 1;
    Path file = Files.writeString(folder.resolve("wrong.toml"), wrong);
    Outcome faulty = fulmar("mission", file.toString());
    assertEquals(1, faulty.status());
    assertTrue(faulty.err().contains("wrong.toml:" + line + ":"), faulty.err());
  }
}

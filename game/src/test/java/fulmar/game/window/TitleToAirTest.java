package fulmar.game.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The whole game in a real window, with no key and no mouse. The quick run takes off by keys. */
@EnabledIfSystemProperty(named = "fulmar.full", matches = "true")
class TitleToAirTest {
  @Test
  void aGamepadAloneGoesFromTheTitleIntoTheAirAndQuitsWithTheFlightSaved() throws Exception {
    String[] arguments = {"--window", "192x108", "--quality", "low"};
    try (VirtualDisplay display = new VirtualDisplay();
        ChildJvm game = new ChildJvm(display.environment(), Sofa.class, arguments)) {
      game.await("At the title.");
      game.tell("plug");
      game.await("Connected:");
      // Free flight comes after the story and the mission list.
      game.tell("tap dpdown", "tap dpdown", "tap a", "tap a");
      game.await("Ready for take-off.");
      game.tell("move righttrigger 0", "move righttrigger 1", "move lefty 0.5", "move lefty 1");
      game.await("Airborne.");

      game.tell("unplug");
      game.await("Paused.");
      game.tell("plug");
      game.await("Connected:");
      // Up wraps round to the pause menu's last item, which is Quit.
      game.tell("tap dpup", "tap a");
      assertEquals(0, game.exitStatus(), game::transcript);
      assertFalse(game.transcript().contains("Crashed."), game::transcript);
      try (Stream<Path> files = Files.walk(display.home().resolve("profiles"))) {
        Path save =
            files.filter(file -> file.toString().endsWith(".json")).findFirst().orElseThrow();
        assertTrue(Files.readString(save).contains("\"flying\""), Files.readString(save));
      }
    }
  }
}

package fulmar.game.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.game.Main;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Two runs of the whole game in one home. */
@EnabledIfSystemProperty(named = "fulmar.full", matches = "true")
class ComingBackTest {
  @Test
  void aGameThatIsShutDownComesBackWithItsWindowItsWishesAndItsFlight() throws Exception {
    try (VirtualDisplay display = new VirtualDisplay()) {
      Path settings = display.home().resolve("settings.toml");
      Files.writeString(settings, "msaa = 8\nvsync = false\nframe-cap = 30\nguide = perhaps\n");
      String[] flight = {"--window", "320x180", "--aircraft", "pipit", "--comfort", "--msaa", "1"};
      try (ChildJvm game = new ChildJvm(display.environment(), Main.class, flight)) {
        game.await("settings.toml:4: ");
        game.await("Ready for take-off.");
        String window = display.focusGame();
        display.run("xdotool", "windowsize", window, "300", "170");
        display.run("xdotool", "key", "F11");
        game.await("Display: borderless.");
        display.run("xdotool", "key", "F11");
        game.await("Display: windowed.");
        game.terminate();
        game.exitStatus();
      }
      String saved = Files.readString(settings);
      for (String line : new String[] {"msaa = 8", "comfort-camera = false", "quality = \"low\""}) {
        assertTrue(saved.contains(line), saved);
      }

      Files.writeString(display.home().resolve("profiles/1/profile.json"), "");
      try (ChildJvm game =
          new ChildJvm(display.environment(), Main.class, "--json", "--validate")) {
        game.await("restored from its latest good backup");
        game.await("At the title.");
        String window = display.focusGame();
        assertTrue(display.run("xdotool", "getwindowgeometry", window).contains("300x170"));
        display.run("xdotool", "key", "Return");
        game.await("Ready for take-off.");
        display.run("xdotool", "key", "--delay", "0", "Escape", "Up", "Return");
        assertEquals(0, game.exitStatus(), game::transcript);
        assertTrue(
            game.transcript().contains("\"pipelines_created_in_play\" : 0"), game::transcript);
        assertTrue(
            game.transcript().contains("\"textures_created_in_play\" : 0"), game::transcript);
      }
      assertTrue(Files.readString(settings).contains("msaa = 8"));
      assertTrue(
          Files.readString(display.home().resolve("profiles/1/profile.json")).contains("pipit"));
    }
  }
}

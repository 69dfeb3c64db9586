package fulmar.game.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.game.Main;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** The whole game, as a person meets it. Every step waits for the game, never for the clock. */
class TakeOffTest {
  @Test
  void realKeysInARealWindowTakeOffChangeThePictureAndQuit() throws Exception {
    // A software driver is slow to draw each frame of the run, which a headwind shortens and a
    // bare islet makes lighter.
    String[] arguments = {
      "--window", "320x180", "--quality", "low", "--at", "skerry", "--wind", "60/30", "--validate"
    };
    try (VirtualDisplay display = new VirtualDisplay();
        ChildJvm game = new ChildJvm(display.environment(), Main.class, arguments)) {
      game.await("Ready for take-off.");
      String window = display.focusGame();
      takeAPhoto(display, game);
      display.run("xdotool", "keydown", "Shift_L", "keydown", "Down");
      display.run("xdotool", "windowsize", window, "256", "160");
      game.await("Airborne.");

      display.run("xdotool", "keyup", "Down", "keyup", "Shift_L");
      display.run("xdotool", "windowsize", window, "400", "120");
      display.run("xdotool", "key", "Escape");
      game.await("Paused.");
      // Settings is fourth from the end, and the picture's are on its third page.
      display.run("xdotool", "key", "Up", "Up", "Up", "Up", "Return", "e", "e", "Down");
      // This makes every pipeline again while frames go on, which takes longer than all the rest.
      if (Boolean.getBoolean("fulmar.full")) {
        display.run("xdotool", "key", "Right");
        assertFalse(game.await("Picture: low, MSAA").contains("MSAA 1,"), game::transcript);
      }
      display.run("xdotool", "key", "Down", "Left");
      game.await("scale 0.75.");
      display.run("xdotool", "key", "Escape", "Escape");
      game.await("Resumed.");
      // Typed within one frame. Up wraps round to the pause menu's last item, which is Quit.
      display.run("xdotool", "key", "--delay", "0", "Escape", "Up", "Return");
      assertEquals(0, game.exitStatus(), game::transcript);
      assertTrue(game.transcript().contains("Paused."), game::transcript);
      assertFalse(game.transcript().contains("Crashed."), game::transcript);
    }
  }

  private static void takeAPhoto(VirtualDisplay display, ChildJvm game) throws Exception {
    display.run("xdotool", "key", "F9");
    game.await("Photo mode.");
    display.run("xdotool", "key", "space");
    Path file = Path.of(game.await("Photo saved: ").split("saved: ", -1)[1]);
    assertEquals(display.home().resolve("photos"), file.getParent());
    BufferedImage photo = ImageIO.read(file.toFile());
    assertEquals(320, photo.getWidth());
    long blueOverRed = 0;
    for (int x = 0; x < photo.getWidth(); x++) {
      blueOverRed += (photo.getRGB(x, 0) & 0xFF) - (photo.getRGB(x, 0) >> 16 & 0xFF);
    }
    assertTrue(blueOverRed > 0, "the sky is blue, in whatever order the window keeps its colours");
    display.run("xdotool", "key", "Escape");
    game.await("Photo mode is over.");
  }
}

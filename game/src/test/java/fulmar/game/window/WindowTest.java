package fulmar.game.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.game.input.Devices;
import fulmar.render.host.MissingRequirementException;
import fulmar.systems.present.Action;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.Pointer;
import fulmar.systems.present.Session;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLMouse;

class WindowTest {
  /** Opens a window, and prints each change in what the game would see of it. */
  static final class Probe {
    private static final Action FORWARD =
        Action.button("test:forward", InputContext.GLOBAL).bind(Key.W);

    private Probe() {}

    public static void main(String[] arguments) throws InterruptedException {
      Input input = new Input();
      input.declare(FORWARD);
      try (Window window = Window.open("Probe", 320, 200);
          Devices devices = new Devices(input, new Session())) {
        String last = "";
        var typed = new StringBuilder();
        while (!window.closeRequested()) {
          window.poll(devices);
          input.beginFrame();
          Pointer pointer = input.pointer();
          // The left half of the window is a field for text.
          typed.append(pointer.pressX() < Canvas.WIDTH / 2 ? input.typing().take() : "");
          devices.update();
          String now =
              (window.pixelWidth() + "x" + window.pixelHeight())
                  + (" " + Character.toString(devices.character(Key.W)))
                  + (input.held(FORWARD) ? " held" : " free")
                  + (SDLMouse.SDL_CursorVisible() ? " pointer" : " clear")
                  + (" at " + Math.round(100 * pointer.pressX() / Canvas.WIDTH) + "% " + typed);
          if (!now.equals(last)) {
            System.out.println(now);
          }
          last = now;
          Thread.sleep(10);
        }
      } catch (MissingRequirementException e) {
        System.out.println("Missing: " + e.getMessage());
      }
    }
  }

  @Test
  void onAzertyTheKeyInWsPlaceWorksAndReadsZAndResizingIsSeen() throws Exception {
    try (VirtualDisplay display = new VirtualDisplay()) {
      display.run("setxkbmap", "fr");
      try (ChildJvm probe = new ChildJvm(display.environment(), Probe.class)) {
        probe.await("320x200 Z free");
        String window = display.focusGame();
        // X numbers keys by place, and 25 is the second letter of the top row.
        display.run("xdotool", "keydown", "25");
        probe.await("held clear");
        display.run("xdotool", "keyup", "25");
        probe.await("free");
        display.run("xdotool", "mousemove", "--window", window, "20", "20");
        probe.await("pointer");
        display.run("xdotool", "windowsize", window, "500", "120");
        probe.await("500x120");
        display.run("xdotool", "mousemove", "--window", window, "100", "20", "click", "1");
        probe.await("at 20%");
        display.run("xdotool", "key", "25", "38");
        probe.await("free clear at 20% zq");
      }
    }
  }

  @Test
  void aDriverThatShowsNothingCountsAsNoDisplay() throws Exception {
    for (String drivers : new String[] {"x11,offscreen", "dummy", "x11"}) {
      try (ChildJvm probe = new ChildJvm(Map.of("SDL_VIDEO_DRIVER", drivers), Probe.class)) {
        assertTrue(probe.await("Missing: There is no display").contains("DISPLAY"));
        assertEquals(0, probe.exitStatus());
      }
    }
  }

  @Test
  void aDisplayWithoutAVulkanDriverSaysWhatToInstall() throws Exception {
    try (VirtualDisplay display = new VirtualDisplay()) {
      Map<String, String> environment = new HashMap<>(display.environment());
      environment.put("VK_DRIVER_FILES", "no-such-driver.json");
      environment.put("VK_ICD_FILENAMES", "no-such-driver.json");
      try (ChildJvm probe = new ChildJvm(environment, Probe.class)) {
        assertTrue(probe.await("Missing: No Vulkan driver").contains("mesa-vulkan-drivers"));
      }
    }
  }
}

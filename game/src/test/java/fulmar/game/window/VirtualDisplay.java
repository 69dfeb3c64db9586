package fulmar.game.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** An X server of the test's own, on whichever display number is free. */
public final class VirtualDisplay implements AutoCloseable {
  private final Process server;
  private final String name;

  public VirtualDisplay() throws IOException {
    // Xvfb prints the number that it took once it accepts clients.
    server =
        new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1280x720x24",
                "-nolisten",
                "tcp",
                "-noreset")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String number = server.inputReader(UTF_8).readLine();
    assertNotNull(number, "Xvfb did not start");
    name = ":" + number.strip();
  }

  /** The variables that send a program's windows here. */
  public Map<String, String> environment() {
    return Map.of("DISPLAY", name, "SDL_VIDEO_DRIVER", "x11");
  }

  /** Runs an X client, such as xdotool, to its successful end, and returns what it printed. */
  public String run(String... command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(environment());
    Process client = builder.start();
    String output = new String(client.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, client.waitFor(), List.of(command) + " failed: " + output);
    return output.strip();
  }

  /** Gives the keyboard to the game's window, as a window manager would, and returns its id. */
  public String focusGame() throws IOException, InterruptedException {
    String window = run("xdotool", "search", "--onlyvisible", "--class", "fulmar");
    run("xdotool", "windowfocus", "--sync", window);
    return window;
  }

  @Override
  public void close() {
    server.destroy();
    server.onExit().join();
  }
}

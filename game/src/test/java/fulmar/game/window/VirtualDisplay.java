package fulmar.game.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An X server of the test's own, on whichever display number is free. */
public final class VirtualDisplay implements AutoCloseable {
  private final Process server;
  private final String name;
  private final Path home = Files.createTempDirectory("fulmar-home");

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

  /** The variables that send a program's windows here, and give it a home with nothing saved. */
  public Map<String, String> environment() {
    return Map.of("DISPLAY", name, "SDL_VIDEO_DRIVER", "x11", "FULMAR_HOME", home.toString());
  }

  /** Where a game on this display keeps its profiles and its settings. */
  public Path home() {
    return home;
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
    try (Stream<Path> files = Files.walk(home)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

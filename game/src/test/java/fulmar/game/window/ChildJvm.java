package fulmar.game.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A main class in a JVM of its own, which sees no display but the one it is given. */
public final class ChildJvm implements AutoCloseable {
  /** Only there to end a hang: far longer than the slowest machine needs. */
  private static final long PATIENCE_SECONDS = 480;

  private final Process process;
  private final BlockingQueue<Optional<String>> lines = new LinkedBlockingQueue<>();
  private final StringBuilder transcript = new StringBuilder();

  public ChildJvm(Map<String, String> environment, Class<?> main, String... arguments)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("--enable-native-access=ALL-UNNAMED");
    command.add("--sun-misc-unsafe-memory-access=allow");
    command.add("-Djdk.util.jar.version=24");
    command.add("-Ddominion.show-banner=false");
    // It is gone before the optimising compiler has paid for itself.
    command.add("-XX:TieredStopAtLevel=1");
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
    builder.environment().putAll(environment);
    process = builder.start();
    Thread.ofPlatform().daemon().start(this::readOutput);
  }

  /** Waits for the next line that contains these words, and returns it. */
  public String await(String words) throws InterruptedException {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (true) {
      Optional<String> line = lines.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
      if (line == null || line.isEmpty()) {
        return fail("No line said '" + words + "':\n" + transcript);
      }
      transcript.append(line.get()).append('\n');
      if (line.get().contains(words)) {
        return line.get();
      }
    }
  }

  /** Writes lines to its standard input. */
  public void tell(String... orders) throws IOException {
    process.outputWriter(UTF_8).append(String.join("\n", orders)).append('\n').flush();
  }

  /** Asks it to end, as a system that is shutting down does. */
  public void terminate() {
    process.toHandle().destroy();
  }

  /** Waits for it to end. */
  public int exitStatus() throws InterruptedException {
    assertTrue(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS), "It ran on:\n" + transcript);
    for (Optional<String> line = lines.take(); line.isPresent(); line = lines.take()) {
      transcript.append(line.get()).append('\n');
    }
    return process.exitValue();
  }

  /** What it has printed, as far as that has been waited for. */
  public String transcript() {
    return transcript.toString();
  }

  @Override
  public void close() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }

  private void readOutput() {
    try {
      process.inputReader(UTF_8).lines().forEach(line -> lines.add(Optional.of(line)));
    } finally {
      lines.add(Optional.empty());
    }
  }
}

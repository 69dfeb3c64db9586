package fulmar.game.home;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/** The log file. It never throws: a home folder that cannot be written costs only the log. */
public final class Log {
  /** Past this size the file is set aside, replacing the one set aside before. */
  private static final long ROTATE_BYTES = 1 << 20;

  private final Path file;

  /** A log that creates {@code file} when it first has something to say. */
  public Log(Path file) {
    this.file = file;
  }

  /** Where the entries go. */
  public Path file() {
    return file;
  }

  /** Appends an entry with a stack trace, and says whether it reached the file. */
  public boolean write(String message, Throwable thrown) {
    var trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    return write(message + System.lineSeparator() + trace);
  }

  /** Appends an entry, and says whether it reached the file. */
  public synchronized boolean write(String message) {
    String entry = Instant.now() + " " + message + System.lineSeparator();
    try {
      Files.createDirectories(file.resolveSibling(""));
      if (Files.exists(file) && Files.size(file) > ROTATE_BYTES) {
        Files.move(file, file.resolveSibling(file.getFileName() + ".old"), REPLACE_EXISTING);
      }
      Files.write(file, entry.getBytes(StandardCharsets.UTF_8), CREATE, APPEND);
      return true;
    } catch (IOException _) {
      return false;
    }
  }
}

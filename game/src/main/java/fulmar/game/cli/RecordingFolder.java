package fulmar.game.cli;

import fulmar.game.record.Recording;
import fulmar.game.record.RecordingFile;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Files the flights of a session, on a thread of its own so that no frame waits for the disk. */
final class RecordingFolder implements Consumer<Recording>, AutoCloseable {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT);

  private final Path folder;
  private final PrintWriter err;
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("recordings").factory());

  RecordingFolder(Path folder, PrintWriter err) {
    this.folder = folder;
    this.err = err;
  }

  @Override
  public void accept(Recording flight) {
    writer.execute(() -> file(flight));
  }

  private void file(Recording flight) {
    String name =
        STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + "-" + flight.aircraft().name();
    Path path = folder.resolve(name + RecordingFile.SUFFIX);
    for (int copy = 2; Files.exists(path); copy++) {
      path = folder.resolve(name + "-" + copy + RecordingFile.SUFFIX);
    }
    try {
      OutputFile.at(path).write(stream -> RecordingFile.write(flight, stream));
      err.println("Recorded in " + path);
    } catch (CommandException e) {
      err.println("The flight's recording is lost. " + e.getMessage());
    }
  }

  /** Waits until all are written. */
  @Override
  public void close() {
    writer.close();
  }
}

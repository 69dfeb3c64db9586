package fulmar.game.publisher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The publisher's set-up under {@code examples}. */
public final class ExampleSetUp {
  private ExampleSetUp() {}

  /** Copies it to a new folder, and returns that. */
  public static Path copyTo(Path folder) throws IOException {
    Path root = Path.of("").toAbsolutePath();
    while (!Files.isDirectory(root.resolve("examples/publisher"))) {
      root = Objects.requireNonNull(root.getParent());
    }
    Files.createDirectories(folder);
    try (var files = Files.newDirectoryStream(root.resolve("examples/publisher"))) {
      for (Path file : files) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
    return folder;
  }
}

package fulmar.game.cli;

import fulmar.assets.content.Catalog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Tells the path of a file from an id, where a command takes either. */
final class LooseFile {
  private LooseFile() {}

  /**
   * Returns the file, if a file is meant.
   *
   * @param one what the file holds, such as "an aircraft"
   * @param kind the word for {@code fulmar list}
   */
  static Optional<Path> named(String typed, Catalog<?> catalog, String one, String kind) {
    if (catalog.ids().stream().anyMatch(id -> id.toString().equals(typed))) {
      return Optional.empty();
    }
    // No id has these, and a mod's id has a colon that Windows refuses in a path.
    boolean pathLike = typed.chars().anyMatch(c -> c == '.' || c == '/' || c == '\\');
    if (!pathLike && (typed.contains(":") || !Files.isRegularFile(Path.of(typed)))) {
      return Optional.empty();
    }
    Path path = Path.of(typed);
    if (Files.isDirectory(path) || !Files.exists(path)) {
      throw new CommandException(
          ExitStatus.USAGE,
          (Files.exists(path) ? path + " is a folder." : "There is no file " + path + ".")
              + " Give %s's TOML file, or an id from 'fulmar list %s'.".formatted(one, kind));
    }
    return Optional.of(path);
  }
}

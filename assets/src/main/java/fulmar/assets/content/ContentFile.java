package fulmar.assets.content;

import java.nio.file.Path;
import java.util.function.Function;

/**
 * One TOML file of a mod.
 *
 * @param id the mod's id and the file's name
 * @param path where it is, which may be inside an archive
 */
public record ContentFile(Id id, Path path) {
  /** Reads the file as {@link Table#read(Path, Function)} does. */
  public <T> T read(Function<Table, T> reader) {
    return Table.read(path, reader);
  }
}

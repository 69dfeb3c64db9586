package fulmar.assets.content;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A folder of content with a {@code mod.toml}. Names of files and folders match in any letter case,
 * so that a mod behaves alike on every file system.
 *
 * @param id the prefix of every id that it defines
 * @param name its title
 * @param version its author's version label
 * @param root its folder, which may lie inside an archive
 */
public record Mod(String id, String name, String version, Path root) {
  /** The newest layout of mod files that this game reads. */
  public static final int FORMAT = 1;

  static final String MANIFEST = "mod.toml";
  private static final String SUFFIX = ".toml";

  /** Reads the manifest of the mod in a folder, or throws {@link ContentException}. */
  public static Mod open(Path root) {
    Path manifest =
        child(root, MANIFEST)
            .orElseThrow(
                () ->
                    new ContentException(
                        root.toString(),
                        0,
                        "this is not a mod: add a "
                            + MANIFEST
                            + " with format = "
                            + FORMAT
                            + " and an id"));
    return Table.read(manifest, table -> fromManifest(table, root));
  }

  private static Mod fromManifest(Table table, Path root) {
    int format = table.integer("format");
    if (format > FORMAT) {
      throw table.problem(
          "format",
          "this mod needs a newer game, which reads format " + format + ": update Fulmar");
    }
    if (format < 1) {
      throw table.problem("format", "there is no format " + format + ": write format = " + FORMAT);
    }
    String id = table.text("id");
    if (!Id.isValidPart(id)) {
      throw table.problem("id", "\"" + id + "\" cannot be an id: " + Id.RULE);
    }
    return new Mod(id, table.text("name", id), table.text("version", "0"), root);
  }

  /** Finds a file or folder by its path from the root, written with forward slashes. */
  public Optional<Path> find(String path) {
    Optional<Path> found = Optional.of(root);
    for (String step : path.split("/", -1)) {
      found = found.flatMap(folder -> child(folder, step));
    }
    return found;
  }

  /** Lists the TOML files in one of its folders, such as "aircraft", sorted by name. */
  public List<ContentFile> files(String kind) {
    List<ContentFile> files = new ArrayList<>();
    for (Path path : find(kind).map(Mod::children).orElse(List.of())) {
      String fileName = foldedName(path);
      // Editors and macOS leave hidden companions beside real files.
      if (!fileName.endsWith(SUFFIX) || fileName.startsWith(".")) {
        continue;
      }
      String stem = fileName.substring(0, fileName.length() - SUFFIX.length());
      if (!Id.isValidPart(stem)) {
        throw new ContentException(
            path.toString(), 0, "a file's name is its id, so rename it: " + Id.RULE);
      }
      if (!files.isEmpty() && files.getLast().id().name().equals(stem)) {
        throw new ContentException(
            path.toString(),
            0,
            "its name differs only in letter case from " + files.getLast().path() + ": rename one");
      }
      files.add(new ContentFile(new Id(id, stem), path));
    }
    return List.copyOf(files);
  }

  private static Optional<Path> child(Path folder, String name) {
    String wanted = name.toLowerCase(Locale.ROOT);
    return children(folder).stream().filter(path -> foldedName(path).equals(wanted)).findFirst();
  }

  private static List<Path> children(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> listing = Files.list(folder)) {
      return listing
          .sorted(Comparator.comparing(Mod::foldedName).thenComparing(Path::toString))
          .toList();
    } catch (IOException e) {
      throw new ContentException(
          folder.toString(), 0, "the folder cannot be read: check its permissions");
    }
  }

  private static String foldedName(Path path) {
    return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
  }
}

package fulmar.assets.content;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The mods in play, in load order: the base game, then the rest by id, however they were found. */
public final class Mods {
  private static final String BASE_FOLDER = "fulmar/assets/base";
  private static final Comparator<Mod> LOAD_ORDER =
      Comparator.comparing((Mod mod) -> !mod.id().equals(Id.BASE_MOD)).thenComparing(Mod::id);

  private record Loose(String kind, ContentFile file) {}

  private final List<Mod> mods;
  private final List<Loose> loose;

  private Mods(List<Mod> mods, List<Loose> loose) {
    this.mods = mods;
    this.loose = loose;
  }

  /** Returns the base game alone, opened from the class path. */
  public static Mods base() {
    return base(Mods.class.getClassLoader());
  }

  static Mods base(ClassLoader loader) {
    URL manifest = loader.getResource(BASE_FOLDER + "/" + Mod.MANIFEST);
    if (manifest == null) {
      throw new ContentException(
          BASE_FOLDER, 0, "the game's own content is missing: reinstall or rebuild it");
    }
    try {
      return of(List.of(Mod.open(folderOf(manifest))));
    } catch (IOException | URISyntaxException e) {
      throw new ContentException(
          manifest.toString(),
          0,
          "the game's own content cannot be opened ("
              + e.getMessage()
              + "): reinstall or rebuild it");
    }
  }

  private static Path folderOf(URL manifest) throws IOException, URISyntaxException {
    if (manifest.openConnection() instanceof JarURLConnection jar) {
      // Opened by path, so it is in no global registry, and lives as long as the paths into it.
      return FileSystems.newFileSystem(Path.of(jar.getJarFileURL().toURI())).getPath(BASE_FOLDER);
    }
    return Path.of(manifest.toURI()).resolveSibling("");
  }

  /** Puts mods in load order, and refuses two with the same id. */
  public static Mods of(List<Mod> mods) {
    List<Mod> ordered = mods.stream().sorted(LOAD_ORDER).toList();
    for (int i = 1; i < ordered.size(); i++) {
      Mod mod = ordered.get(i);
      Mod before = ordered.get(i - 1);
      if (mod.id().equals(before.id())) {
        throw new ContentException(
            mod.root().resolve(Mod.MANIFEST).toString(),
            0,
            "the id \""
                + mod.id()
                + "\" is also used by "
                + before.root()
                + ": remove or rename one");
      }
    }
    return new Mods(ordered, List.of());
  }

  /** Returns these mods and one more. */
  public Mods with(Mod mod) {
    List<Mod> more = new ArrayList<>(mods);
    more.add(mod);
    return new Mods(of(more).mods, loose);
  }

  /** Returns these mods, and a file from anywhere as if it were in the last one's folder. */
  public Mods with(String kind, ContentFile file) {
    return new Mods(mods, Stream.concat(loose.stream(), Stream.of(new Loose(kind, file))).toList());
  }

  /** Returns the mods in load order. */
  public List<Mod> all() {
    return mods;
  }

  /** Lists every mod's TOML files in a folder such as "aircraft", by load order and then name. */
  public List<ContentFile> files(String kind) {
    return Stream.concat(
            mods.stream().flatMap(mod -> mod.files(kind).stream()),
            loose.stream().filter(each -> each.kind.equals(kind)).map(Loose::file))
        .toList();
  }
}

package fulmar.game.save;

import fulmar.game.home.DurableFile;
import fulmar.systems.progress.Career;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The folder of profiles. Each has a numbered folder in it, so no name ever becomes a path. */
public final class Shelf {
  private static final String FIRST = "1";
  private static final String CURRENT = "current.txt";

  private final Path folder;
  private final DurableFile.Watcher watcher;
  private final SaveFormat format = new SaveFormat();

  /** The profiles in a folder, which need not exist yet. */
  public Shelf(Path folder) {
    this(folder, DurableFile.Watcher.NONE);
  }

  Shelf(Path folder, DurableFile.Watcher watcher) {
    this.folder = folder;
    this.watcher = watcher;
  }

  /** The profiles' ids, oldest first. A folder that a person has copied in counts too. */
  public List<String> ids() {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(Files::isDirectory)
          .map(each -> String.valueOf(each.getFileName()))
          .filter(id -> !id.startsWith("."))
          .filter(id -> isNumber(id) || Files.exists(folder.resolve(id).resolve(Save.NAME)))
          .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
          .toList();
    } catch (IOException | UncheckedIOException _) {
      return List.of();
    }
  }

  /** The id of the one that was last chosen; failing that the oldest, or the first to be. */
  public String current() {
    List<String> ids = ids();
    String chosen;
    try {
      chosen = Files.readString(folder.resolve(CURRENT)).strip();
    } catch (IOException _) {
      chosen = "";
    }
    return ids.contains(chosen) ? chosen : ids.isEmpty() ? FIRST : ids.getFirst();
  }

  void choose(String id) throws SaveException {
    try {
      DurableFile.write(folder.resolve(CURRENT), id + "\n");
    } catch (IOException e) {
      throw SaveException.unwritable(folder.resolve(CURRENT), e);
    }
  }

  /**
   * Reads a profile, and keeps other processes from writing it until it is closed. If another has
   * it already, it is read all the same, and a write is refused.
   */
  public Save open(String id) throws SaveException {
    return open(id, Save.PATIENT_TRIES);
  }

  Save open(String id, int tries) throws SaveException {
    var save = new Save(folder.resolve(id), format, watcher);
    try {
      save.claim(tries);
      save.read();
      return save;
    } catch (SaveException | RuntimeException e) {
      save.close();
      throw e;
    }
  }

  /** Makes a newcomer's profile, and returns its id. */
  String create(String name) throws SaveException {
    String id = reserve();
    try (Save save = open(id)) {
      save.write(Career.begin(name));
      return id;
    } catch (SaveException e) {
      remove(folder.resolve(id));
      throw e;
    }
  }

  /** Making a folder is one step, so two processes cannot take the same number. */
  private String reserve() throws SaveException {
    long last = ids().stream().filter(Shelf::isNumber).mapToLong(Long::parseLong).max().orElse(0);
    try {
      DurableFile.makeFolder(folder);
      for (long number = last + 1; ; number++) {
        try {
          Files.createDirectory(folder.resolve(Long.toString(number)));
          DurableFile.syncFolder(folder);
          return Long.toString(number);
        } catch (FileAlreadyExistsException _) {
          // Try the next.
        }
      }
    } catch (IOException e) {
      throw SaveException.unwritable(folder, e);
    }
  }

  /** Removes an open profile. It leaves the list in one step, so half of one is never found. */
  void delete(Save save) throws SaveException {
    Path gone = folder.resolve(".deleted-" + UUID.randomUUID());
    try {
      save.requireClaim();
      if (Files.exists(folder.resolve(save.id()))) {
        DurableFile.rename(folder.resolve(save.id()), gone);
      }
    } catch (IOException e) {
      throw SaveException.unwritable(save.file(), e);
    }
    remove(gone);
  }

  private static void remove(Path tree) {
    try (Stream<Path> files = Files.walk(tree)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    } catch (IOException | UncheckedIOException _) {
      // What is left only takes room.
    }
  }

  private static boolean isNumber(String id) {
    return id.matches("[0-9]{1,9}");
  }
}

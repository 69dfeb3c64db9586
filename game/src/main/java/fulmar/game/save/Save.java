package fulmar.game.save;

import fulmar.game.home.DurableFile;
import fulmar.game.save.SaveFormat.Contents;
import fulmar.game.save.SaveFormat.DamagedException;
import fulmar.systems.progress.Career;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One profile's save and its backups. Reading changes nothing. The first backup is a copy of the
 * latest save, so damage to one file loses nothing at all.
 */
public final class Save implements AutoCloseable {
  static final String NAME = "profile.json";
  static final int BACKUPS = 3;

  /** Another process that only looks at a profile has let go within these tries. */
  static final int PATIENT_TRIES = 40;

  /** A thousand times what a finished game needs. */
  private static final int LARGEST_BYTES = 32 << 20;

  private final Path folder;
  private final SaveFormat format;
  private final DurableFile.Watcher watcher;
  private final Claim claim;
  private final List<Damage> damage = new ArrayList<>();
  private Contents contents;

  /** The bytes that {@link #contents} was read from or written as; none for a new profile. */
  private byte[] bytes = {};

  private boolean restored;

  /**
   * A file that was no save.
   *
   * @param keptAs where it is moved by the next write
   */
  public record Damage(Path file, String fault, Path keptAs) {}

  Save(Path folder, SaveFormat format, DurableFile.Watcher watcher) {
    this.folder = folder;
    this.format = format;
    this.watcher = watcher;
    claim = new Claim(folder);
    contents = format.blank();
  }

  /** The name of its folder. */
  public String id() {
    return String.valueOf(folder.getFileName());
  }

  /** The latest save's file. */
  public Path file() {
    return generation(0);
  }

  /** What was last read or written. */
  public Career career() {
    return contents.career();
  }

  /** Whether it was read from a backup. */
  public boolean restored() {
    return restored;
  }

  /** The damaged files that have been met. */
  public List<Damage> damage() {
    return List.copyOf(damage);
  }

  /** Says what went wrong in reading, a line for each thing, or nothing. */
  public List<String> mishaps() {
    List<String> lines = new ArrayList<>();
    for (Damage each : damage) {
      Path kept = Files.exists(each.keptAs) ? each.keptAs : each.file;
      lines.add(each.file + " is damaged: " + each.fault + ". It is kept as " + kept + ".");
    }
    if (restored) {
      lines.add("The profile was restored from its latest good backup.");
    } else if (!damage.isEmpty()) {
      lines.add("No backup could be read, so the profile starts afresh.");
    }
    return lines;
  }

  /** Tries for the sole right to write, and returns false if another process has it. */
  boolean claim(int tries) {
    try {
      return claim.take(tries);
    } catch (IOException _) {
      // It can still be read. A write tries again, and says why not.
      return true;
    }
  }

  /** Reads the newest file that is whole. With none, it is a newcomer's profile. */
  void read() throws SaveException {
    for (int age = 0; age <= BACKUPS; age++) {
      Path file = generation(age);
      try {
        byte[] found = bytesOf(file);
        contents = format.read(file, found);
        bytes = found;
        restored = age > 0;
        return;
      } catch (DamagedException e) {
        note(file, e);
      } catch (IOException e) {
        if (!(e instanceof NoSuchFileException) && Files.isDirectory(folder)) {
          throw SaveException.unreadable(file, e);
        }
      }
    }
  }

  /** Makes the save and its first backup hold what was read, if they do not already. */
  public void mend() throws SaveException {
    if (!holds(file())) {
      write(career());
    } else if (!holds(generation(1))) {
      try {
        requireClaim();
        backUp();
      } catch (IOException e) {
        throw SaveException.unwritable(generation(1), e);
      }
    }
  }

  /** Saves. If it fails, or the process is killed, the last save or this one is there, whole. */
  public void write(Career career) throws SaveException {
    try {
      requireClaim();
      requireUnchanged();
      Contents next = format.update(contents, career);
      byte[] written = format.write(next);
      if (written.length > LARGEST_BYTES) {
        throw new IOException("a save may have " + (LARGEST_BYTES >> 20) + " MiB at most");
      }
      setDamageAside();
      try {
        DurableFile.write(file(), written, watcher);
      } finally {
        // A write can fail after its rename.
        if (holds(file(), written)) {
          contents = next;
          bytes = written;
        }
      }
      backUp();
    } catch (IOException e) {
      throw SaveException.unwritable(file(), e);
    }
  }

  void requireClaim() throws IOException, SaveException {
    if (!claim.take(1)) {
      throw SaveException.inUse(file());
    }
  }

  /** A good save that is not the one read here is somebody's progress. */
  private void requireUnchanged() throws IOException, SaveException {
    try {
      byte[] found = bytesOf(file());
      if (bytes.length == 0 || !Arrays.equals(found, bytes)) {
        format.read(file(), found);
        throw SaveException.changed(file());
      }
    } catch (DamagedException e) {
      note(file(), e);
    } catch (NoSuchFileException _) {
      // There is nothing to lose.
    }
  }

  private void note(Path file, DamagedException fault) {
    if (damage.stream().noneMatch(each -> each.file.equals(file) && !Files.exists(each.keptAs))) {
      int number = 1;
      while (Files.exists(keptAs(file, number))) {
        number++;
      }
      damage.add(new Damage(file, String.valueOf(fault.getMessage()), keptAs(file, number)));
    }
  }

  private static Path keptAs(Path file, int number) {
    return file.resolveSibling(file.getFileName() + ".damaged-" + number);
  }

  private void setDamageAside() throws IOException {
    for (Damage each : damage) {
      if (!Files.exists(each.keptAs) && Files.exists(each.file) && !holds(each.file)) {
        watcher.before(DurableFile.Step.RENAME, each.keptAs);
        DurableFile.rename(each.file, each.keptAs);
      }
    }
  }

  /** Only a full row rolls, so that a run of failed writes pushes no good backup off its end. */
  private void backUp() throws IOException {
    if (holds(generation(1))) {
      return;
    }
    int gap = 1;
    while (gap < BACKUPS && Files.exists(generation(gap))) {
      gap++;
    }
    for (int age = gap; age > 1; age--) {
      watcher.before(DurableFile.Step.RENAME, generation(age));
      DurableFile.rename(generation(age - 1), generation(age));
    }
    DurableFile.write(generation(1), bytes, watcher);
  }

  private boolean holds(Path file) {
    return holds(file, bytes);
  }

  private static boolean holds(Path file, byte[] expected) {
    try {
      return expected.length > 0 && Arrays.equals(bytesOf(file), expected);
    } catch (IOException | DamagedException _) {
      return false;
    }
  }

  private static byte[] bytesOf(Path file) throws IOException, DamagedException {
    if (Files.size(file) > LARGEST_BYTES) {
      throw new DamagedException("it is larger than any save");
    }
    return Files.readAllBytes(file);
  }

  private Path generation(int age) {
    return folder.resolve(age == 0 ? NAME : NAME + ".backup-" + age);
  }

  /** Lets other processes write it. */
  @Override
  public void close() {
    claim.close();
  }
}

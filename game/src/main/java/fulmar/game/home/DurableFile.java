package fulmar.game.home;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/**
 * Replaces a file so that, whenever the process or the power stops, it is wholly old or wholly new.
 * It waits for the disk, so keep it off the frame's thread.
 */
public final class DurableFile {
  private static final String DRAFT = ".draft";

  /** A draft of this age has no writer any more. */
  private static final Duration ABANDONED = Duration.ofMinutes(10);

  /** Windows refuses to replace a file while a virus scanner or an indexer reads it. */
  private static final int RENAME_TRIES = 6;

  private static final long RENAME_REST_NANOS = 40_000_000;

  /** The steps of a write, in order. The file changes at {@link #RENAME}, and not before. */
  public enum Step {
    MAKE_FOLDER,
    OPEN,
    WRITE,
    SYNC_FILE,
    RENAME,
    SYNC_FOLDER
  }

  /** Is told of each step before it is taken, and may fail it. */
  @FunctionalInterface
  public interface Watcher {
    /** Lets every step pass. */
    Watcher NONE = (_, _) -> {};

    /** Comes before a step in the writing of {@code file}. */
    void before(Step step, Path file) throws IOException;
  }

  private DurableFile() {}

  /** Replaces a file with a text in UTF-8, and makes its folder if need be. */
  public static void write(Path file, String text) throws IOException {
    write(file, text.getBytes(StandardCharsets.UTF_8), Watcher.NONE);
  }

  /** Replaces a file, and makes its folder if need be. A link stays, and its target is replaced. */
  public static void write(Path file, byte[] bytes, Watcher watcher) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    Path folder = target.resolveSibling("");
    watcher.before(Step.MAKE_FOLDER, file);
    makeFolder(folder);
    sweep(folder);
    Path draft = folder.resolve(target.getFileName() + "." + UUID.randomUUID() + DRAFT);
    try {
      watcher.before(Step.OPEN, file);
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        watcher.before(Step.WRITE, file);
        for (ByteBuffer left = ByteBuffer.wrap(bytes); left.hasRemaining(); ) {
          channel.write(left);
        }
        watcher.before(Step.SYNC_FILE, file);
        channel.force(true);
      }
      watcher.before(Step.RENAME, file);
      rename(draft, target);
    } finally {
      Files.deleteIfExists(draft);
    }
    watcher.before(Step.SYNC_FOLDER, file);
    syncFolder(folder);
  }

  /** Renames in one step, replacing what is there. */
  public static void rename(Path from, Path to) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        Files.move(from, to, ATOMIC_MOVE);
        return;
      } catch (AccessDeniedException e) {
        if (tries == RENAME_TRIES) {
          throw e;
        }
        LockSupport.parkNanos(RENAME_REST_NANOS);
      }
    }
  }

  /** Makes a folder and those above it, so that they outlast a power cut. */
  public static void makeFolder(Path folder) throws IOException {
    Path above = folder.toAbsolutePath().getParent();
    if (above != null && !Files.isDirectory(folder)) {
      makeFolder(above);
      Files.createDirectories(folder);
      syncFolder(above);
    }
  }

  /** Has a folder's list of files outlast a power cut, where the system can. */
  public static void syncFolder(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, READ)) {
      channel.force(true);
    } catch (IOException _) {
      // Windows cannot open a folder, and some network file systems cannot sync one.
    }
  }

  /** Removes the drafts of writers that were killed. */
  private static void sweep(Path folder) {
    Instant old = Instant.now().minus(ABANDONED);
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, "*" + DRAFT)) {
      for (Path draft : drafts) {
        if (Files.getLastModifiedTime(draft).toInstant().isBefore(old)) {
          Files.deleteIfExists(draft);
        }
      }
    } catch (IOException _) {
      // They only take room, and the next write tries again.
    }
  }
}

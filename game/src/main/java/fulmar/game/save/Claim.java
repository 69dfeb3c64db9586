package fulmar.game.save;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import fulmar.game.home.DurableFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The sole right to write a profile. It is a lock that the operating system holds, so it ends with
 * its process, however that ends.
 */
final class Claim implements AutoCloseable {
  private static final long REST_NANOS = 25_000_000;

  private final Path file;
  private @Nullable FileChannel held;

  /** The lock's file lies beside the folder, since Windows cannot remove a folder around it. */
  Claim(Path folder) {
    file = folder.resolveSibling(folder.getFileName() + ".lock");
  }

  /** Takes it, and returns false if another process still has it after so many tries. */
  boolean take(int tries) throws IOException {
    if (held != null) {
      return true;
    }
    DurableFile.makeFolder(file.resolveSibling(""));
    FileChannel channel = FileChannel.open(file, CREATE, WRITE);
    for (int left = tries; !lock(channel); left--) {
      if (left == 1) {
        channel.close();
        return false;
      }
      LockSupport.parkNanos(REST_NANOS);
    }
    held = channel;
    return true;
  }

  private static boolean lock(FileChannel channel) {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException _) {
      return false;
    } catch (IOException _) {
      // This file system has no locks. A save still refuses a file that has changed under it.
      return true;
    }
  }

  @Override
  public void close() {
    try {
      if (held != null) {
        held.close();
      }
    } catch (IOException _) {
      // Nothing was written through it.
    }
    held = null;
  }
}

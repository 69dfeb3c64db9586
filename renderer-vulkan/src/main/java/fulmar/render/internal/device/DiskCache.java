package fulmar.render.internal.device;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Files that only save time. Each carries a checksum, because drivers crash on damaged shaders and
 * pipeline caches; a file that is damaged, missing or unwritable is simply a miss.
 */
public final class DiskCache {
  private final @Nullable Path folder;

  /** Slow work begins with a miss here, so this is where it is asked whether it is still wanted. */
  private final Runnable beforeReading;

  DiskCache(@Nullable Path folder, Runnable beforeReading) {
    this.folder = folder;
    this.beforeReading = beforeReading;
  }

  /** Returns what was written under a name, or nothing. */
  public byte[] read(String name) {
    beforeReading.run();
    if (folder == null) {
      return new byte[0];
    }
    try {
      byte[] file = Files.readAllBytes(folder.resolve(name));
      if (file.length > Long.BYTES) {
        byte[] data = Arrays.copyOfRange(file, Long.BYTES, file.length);
        if (ByteBuffer.wrap(file).getLong() == checksum(data)) {
          return data;
        }
      }
      return new byte[0];
    } catch (IOException _) {
      return new byte[0];
    }
  }

  /** Writes a file whole or not at all, so that games running side by side can share the folder. */
  public void write(String name, byte[] data) {
    if (folder == null) {
      return;
    }
    byte[] file =
        ByteBuffer.allocate(Long.BYTES + data.length).putLong(checksum(data)).put(data).array();
    try {
      Path partial = Files.createTempFile(Files.createDirectories(folder), name, ".part");
      try {
        Files.move(
            Files.write(partial, file), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException _) {
      // The next start compiles again.
    }
  }

  /** Deletes the oldest files whose names start so, until the rest fit in so many bytes. */
  public void trim(String prefix, long bytes) {
    record Kept(File file, long modified) {}

    File[] files =
        folder == null ? null : folder.toFile().listFiles((_, name) -> name.startsWith(prefix));
    List<Kept> newestFirst =
        Stream.of(files == null ? new File[0] : files)
            .map(file -> new Kept(file, file.lastModified()))
            .sorted(Comparator.comparingLong(Kept::modified).reversed())
            .toList();
    long total = 0;
    for (Kept kept : newestFirst) {
      total += kept.file.length();
      if (total > bytes) {
        // One that cannot be deleted is tried again next time.
        kept.file.delete();
      }
    }
  }

  /** Returns a number for classes' code. A file named for the code that makes it is never stale. */
  public static long codeChecksum(Class<?>... makers) {
    var crc = new CRC32();
    for (Class<?> maker : makers) {
      try (InputStream code = maker.getResourceAsStream(maker.getSimpleName() + ".class")) {
        crc.update(Objects.requireNonNull(code, maker.getName()).readAllBytes());
      } catch (IOException e) {
        throw new UncheckedIOException("Cannot read " + maker.getName(), e);
      }
    }
    return crc.getValue();
  }

  private static long checksum(byte[] data) {
    var crc = new CRC32();
    crc.update(data);
    return crc.getValue();
  }
}

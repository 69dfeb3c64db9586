package fulmar.assets.world;

import static java.nio.charset.StandardCharsets.US_ASCII;

import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Unpacker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Keeps bundles on disk. A file is its key, its contents and a checksum. Whatever goes wrong with
 * one costs only the time to make it again.
 */
final class BundleCache {
  /** How many of each bundle stay on disk, for those who switch between seeds or sets of mods. */
  static final int KEPT = 6;

  private final Path folder;
  private final Set<Path> unusable = ConcurrentHashMap.newKeySet();
  private boolean writable = true;

  BundleCache(Path folder) {
    this.folder = folder.resolve("world");
  }

  <T> @Nullable T read(Bundle<T> bundle) {
    Path file = file(bundle);
    try {
      return Files.exists(file) ? decode(bundle, Files.readAllBytes(file)) : null;
    } catch (IOException e) {
      if (unusable.add(file)) {
        log("Generating " + file + " again, since it cannot be used: " + e.getMessage());
      }
      return null;
    }
  }

  /** If another process is making the same bundle, this waits for it and reads that. */
  <T> T readOrMake(Bundle<T> bundle, Supplier<T> make) {
    FileChannel turn = waitForTurn(bundle);
    try {
      T result = read(bundle);
      if (result == null) {
        result = make.get();
        write(bundle, result);
      }
      return result;
    } finally {
      endTurn(bundle, turn);
    }
  }

  private @Nullable FileChannel waitForTurn(Bundle<?> bundle) {
    FileChannel turn = null;
    try {
      Files.createDirectories(folder);
      turn = FileChannel.open(lock(bundle), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      turn.lock();
    } catch (IOException | OverlappingFileLockException _) {
      // Without a turn the work may be done twice, which is all.
    }
    return turn;
  }

  private void endTurn(Bundle<?> bundle, @Nullable FileChannel turn) {
    try (turn) {
      Files.deleteIfExists(lock(bundle));
    } catch (IOException _) {
      // An empty file stays behind, and the next to want the bundle removes it.
    }
  }

  private Path file(Bundle<?> bundle) {
    return folder.resolve(bundle.name + "-" + bundle.key + ".bin");
  }

  private Path lock(Bundle<?> bundle) {
    return folder.resolve(bundle.name + "-" + bundle.key + ".lock");
  }

  private static <T> T decode(Bundle<T> bundle, byte[] bytes) throws IOException {
    byte[] key = bundle.key.getBytes(US_ASCII);
    int end = bytes.length - Integer.BYTES;
    if (end < key.length
        || ByteBuffer.wrap(bytes).getInt(end) != checksum(ByteBuffer.wrap(bytes, 0, end))) {
      throw new IOException("it is damaged");
    } else if (!Arrays.equals(bytes, 0, key.length, key, 0, key.length)) {
      throw new IOException("it holds another world");
    }
    return bundle.format.read().apply(new Unpacker(ByteBuffer.wrap(bytes).position(key.length)));
  }

  /** Another process sees either no file or a whole one. */
  private <T> void write(Bundle<T> bundle, T result) {
    if (!writable) {
      return;
    }
    try {
      Path draft =
          Files.createTempFile(Files.createDirectories(folder), bundle.name + "-", ".part");
      try {
        var packer = new Packer();
        packer.room(bundle.key.length()).put(bundle.key.getBytes(US_ASCII));
        bundle.format.write().accept(result, packer);
        ByteBuffer bytes = packer.written();
        try (var out = Files.newOutputStream(draft)) {
          out.write(bytes.array(), bytes.arrayOffset(), bytes.limit());
          out.write(ByteBuffer.allocate(Integer.BYTES).putInt(checksum(bytes)).array());
        }
        Files.move(draft, file(bundle), StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
      deleteOldest(bundle);
    } catch (IOException | UncheckedIOException e) {
      writable = false;
      log(
          "Cannot cache the world in "
              + folder
              + " ("
              + e.getMessage()
              + "), so the next start is slow too. Set FULMAR_CACHE to a folder you can write to.");
    }
  }

  private void deleteOldest(Bundle<?> bundle) throws IOException {
    record Aged(Path path, long modified) {}
    List<Aged> oldest;
    try (Stream<Path> files = Files.list(folder)) {
      oldest =
          files
              .filter(
                  path -> path.getFileName().toString().matches(bundle.name + "-\\w+\\.(bin|part)"))
              .filter(path -> !path.equals(file(bundle)))
              .map(path -> new Aged(path, path.toFile().lastModified()))
              .sorted(Comparator.comparingLong(Aged::modified).reversed())
              .skip(KEPT - 1)
              .toList();
    }
    for (Aged old : oldest) {
      Files.deleteIfExists(old.path());
    }
  }

  private static int checksum(ByteBuffer bytes) {
    var crc = new CRC32C();
    crc.update(bytes);
    return (int) crc.getValue();
  }

  private static void log(String message) {
    System.getLogger(BundleCache.class.getName()).log(Level.WARNING, message);
  }
}

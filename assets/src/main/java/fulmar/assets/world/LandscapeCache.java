package fulmar.assets.world;

import static java.nio.charset.StandardCharsets.US_ASCII;

import fulmar.assets.plants.Forest;
import fulmar.assets.world.Generator.Harvest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Keeps generated worlds on disk. A file is its key, the heights, the layers, the forest and a
 * checksum. Whatever goes wrong with it costs only the time to generate the world again.
 */
final class LandscapeCache {
  /** How many worlds stay on disk, for those who switch between sets of mods. */
  static final int KEPT = 6;

  private static final String PREFIX = "world-";

  private final WorldRecipe recipe;
  private final Path folder;
  private final byte[] key;
  private final Path file;

  LandscapeCache(WorldRecipe recipe, Path folder) {
    String name = CacheKey.of(recipe);
    this.recipe = recipe;
    this.folder = folder;
    this.key = name.getBytes(US_ASCII);
    this.file = folder.resolve(PREFIX + name + ".bin");
  }

  Harvest readOrGenerate(int threads) {
    Harvest harvest = read();
    if (harvest == null) {
      harvest = Generator.generate(recipe, threads);
      write(harvest);
    }
    return harvest;
  }

  private @Nullable Harvest read() {
    try {
      return Files.exists(file) ? decode(Files.readAllBytes(file)) : null;
    } catch (IOException e) {
      log("Generating the world again, since " + file + " cannot be used: " + e.getMessage());
      return null;
    }
  }

  private Harvest decode(byte[] bytes) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int end = bytes.length - Integer.BYTES;
    if (end < key.length || in.getInt(end) != checksum(bytes, end)) {
      throw new IOException("it is damaged");
    } else if (!Arrays.equals(bytes, 0, key.length, key, 0, key.length)) {
      throw new IOException("it holds another world");
    }
    var heights = new float[recipe.setting().grid().count()];
    var layers = new byte[Terrain.LAYERS][heights.length];
    in.position(key.length).asFloatBuffer().get(heights);
    in.position(key.length + heights.length * Float.BYTES);
    for (byte[] layer : layers) {
      in.get(layer);
    }
    return new Harvest(heights, layers, Forest.read(in, recipe.species()));
  }

  private byte[] encode(Harvest harvest) {
    int samples = harvest.heights().length;
    int end = key.length + samples * (Float.BYTES + Terrain.LAYERS) + harvest.forest().byteSize();
    ByteBuffer out = ByteBuffer.allocate(end + Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    out.put(key).asFloatBuffer().put(harvest.heights());
    out.position(key.length + samples * Float.BYTES);
    for (byte[] layer : harvest.layers()) {
      out.put(layer);
    }
    harvest.forest().write(out);
    return out.putInt(checksum(out.array(), end)).array();
  }

  /** Another process sees either no file or a whole one. */
  private void write(Harvest harvest) {
    try {
      Path draft = Files.createTempFile(Files.createDirectories(folder), PREFIX, ".part");
      try {
        Files.write(draft, encode(harvest));
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
      deleteOldest();
    } catch (IOException | UncheckedIOException e) {
      log(
          "Cannot cache the world in "
              + folder
              + " ("
              + e.getMessage()
              + "), so the next start is slow too. Set FULMAR_CACHE to a folder you can write to.");
    }
  }

  private void deleteOldest() throws IOException {
    record Aged(Path path, long modified) {}
    List<Aged> oldest;
    try (Stream<Path> files = Files.list(folder)) {
      oldest =
          files
              .filter(path -> path.getFileName().toString().matches(PREFIX + "\\w+\\.(bin|part)"))
              .filter(path -> !path.equals(file))
              .map(path -> new Aged(path, path.toFile().lastModified()))
              .sorted(Comparator.comparingLong(Aged::modified).reversed())
              .skip(KEPT - 1)
              .toList();
    }
    for (Aged old : oldest) {
      Files.deleteIfExists(old.path());
    }
  }

  private static int checksum(byte[] bytes, int length) {
    var crc = new CRC32C();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }

  private static void log(String message) {
    System.getLogger(LandscapeCache.class.getName()).log(Level.WARNING, message);
  }
}

package fulmar.assets.world;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LandscapeCacheTest {
  @TempDir Path mod;
  @TempDir Path cache;
  private Islet islet;

  @BeforeEach
  void writeTheMod() throws IOException {
    islet = new Islet(mod);
  }

  private List<Object> load() {
    return Islet.contents(Landscape.load(islet.recipe(), cache, 2));
  }

  private Path file() {
    return cache.resolve("world-" + CacheKey.of(islet.recipe()) + ".bin");
  }

  @Test
  void theSecondLoadReadsTheSameWorldAndWritesNothing() throws IOException {
    List<Object> generated = load();
    FileTime longAgo = FileTime.fromMillis(1_000_000);
    Files.setLastModifiedTime(file(), longAgo);
    assertEquals(generated, load());
    assertEquals(longAgo, Files.getLastModifiedTime(file()));
  }

  @Test
  void aDamagedFileIsRebuilt() throws IOException {
    List<Object> generated = load();
    byte[] sound = Files.readAllBytes(file());
    byte[] flipped = sound.clone();
    flipped[sound.length / 3] ^= 4;
    for (byte[] damaged :
        List.of(new byte[0], new byte[sound.length], Arrays.copyOf(sound, 5000), flipped)) {
      Files.write(file(), damaged);
      assertEquals(generated, load());
      assertArrayEquals(sound, Files.readAllBytes(file()));
    }
  }

  @Test
  void aChangedRecipeIsNeverServedTheOldWorldEvenUnderItsOwnName() throws IOException {
    List<Object> before = load();
    Path old = file();
    islet.edit("islands/holm.toml", "220]", "221]");
    assertNotEquals(old, file());
    Files.copy(old, file(), StandardCopyOption.REPLACE_EXISTING);
    assertNotEquals(before, load());
  }

  @Test
  void movingAViewKeepsTheCachedWorld() throws IOException {
    Path before = file();
    islet.edit("views/top.toml", "300", "400");
    assertEquals(before, file());
  }

  @Test
  void theKeyCoversAllOfTheGeneratorsCode() {
    var code = CacheKey.code();
    for (String name :
        List.of("world/Erosion", "world/Island$Ridge", "world/Soil", "plants/Scatter")) {
      assertTrue(code.getOrDefault("fulmar/assets/" + name, new byte[0]).length > 0, name);
    }
  }

  @Test
  void theKeyCoversNothingThatPrintsAsAnAddress() {
    assertEquals(islet.recipe().fingerprint(), islet.recipe().fingerprint());
  }

  @Test
  void anUnwritableCacheOnlyCostsTime() throws IOException {
    Path blocked = Files.writeString(cache.resolve("file"), "").resolve("cache");
    assertEquals(load(), Islet.contents(Landscape.load(islet.recipe(), blocked, 2)));
  }

  @Test
  void theOldestWorldsAreDeletedAndOtherFilesAreLeft() throws IOException {
    for (int i = 0; i < 10; i++) {
      Path old = Files.writeString(cache.resolve("world-" + i + ".bin"), "");
      Files.setLastModifiedTime(old, FileTime.fromMillis(1_000_000L * (i + 1)));
    }
    Path other = Files.writeString(cache.resolve("shaders.bin"), "");
    Files.setLastModifiedTime(other, FileTime.fromMillis(0));
    load();
    try (Stream<Path> files = Files.list(cache)) {
      assertEquals(LandscapeCache.KEPT + 1, files.count());
    }
    assertTrue(Files.exists(other) && Files.exists(file()));
    assertTrue(Files.exists(cache.resolve("world-9.bin")));
    assertFalse(Files.exists(cache.resolve("world-0.bin")));
  }
}

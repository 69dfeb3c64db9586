package fulmar.assets.world;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.Mods;
import fulmar.assets.internal.Workers;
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
  private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000);
  private static final List<String> BUNDLES =
      List.of("forest", "ground", "islands", "land", "roads", "towns");

  @TempDir Path mod;
  @TempDir Path cache;
  private Islet islet;

  @BeforeEach
  void writeTheMod() throws IOException {
    islet = new Islet(mod);
    islet.write(
        "towns/ham.toml",
        "island = \"holm\"\nkind = \"village\"\nat = [-150, 20]\nradius = \"150 m\"\n");
    islet.edit("islands/holm.toml", "150, 200, -200, 220]", "15, 200, -200, 22]");
  }

  private String load() {
    return Landscape.load(islet.recipe(), cache, 2).hash();
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(cache.resolve("world"))) {
      return files.sorted().toList();
    }
  }

  private Path file(String bundle) throws IOException {
    return files().stream().filter(file -> bundleOf(file).equals(bundle)).findFirst().orElseThrow();
  }

  private static String bundleOf(Path file) {
    return file.getFileName().toString().replaceFirst("-.*", "");
  }

  /** Loads, and returns the bundles that had to be made. */
  private List<String> remade() throws IOException {
    for (Path file : files()) {
      Files.setLastModifiedTime(file, LONG_AGO);
    }
    load();
    return files().stream()
        .filter(file -> file.toFile().lastModified() != LONG_AGO.toMillis())
        .map(LandscapeCacheTest::bundleOf)
        .toList();
  }

  @Test
  void theSecondLoadReadsTheSameWorldAndWritesNothing() throws IOException {
    String generated = load();

    assertEquals(BUNDLES, files().stream().map(LandscapeCacheTest::bundleOf).toList());
    assertEquals(List.of(), remade());
    assertEquals(generated, load());
    Landscape fresh = Landscape.generate(islet.recipe(), 1);
    assertEquals(generated, fresh.hash());
    assertFalse(fresh.buildings().isEmpty() || fresh.roads().isEmpty());
  }

  @Test
  void aDamagedFileIsRebuilt() throws IOException {
    String generated = load();
    Path file = file("ground");
    byte[] sound = Files.readAllBytes(file);
    byte[] flipped = sound.clone();
    flipped[sound.length / 3] ^= 4;

    for (byte[] damaged :
        List.of(new byte[0], new byte[sound.length], Arrays.copyOf(sound, 5000), flipped)) {
      Files.write(file, damaged);
      assertEquals(generated, load());
      assertArrayEquals(sound, Files.readAllBytes(file));
    }
  }

  @Test
  void eachBundleIsRebuiltFromTheOthersAsTheyWereStored() throws IOException {
    String generated = load();

    for (String bundle : List.of("towns", "islands", "ground", "forest")) {
      Files.delete(file(bundle));
      assertEquals(List.of(bundle), remade());
      assertEquals(generated, load());
    }
  }

  @Test
  void aChangedRecipeIsNeverServedTheOldWorldEvenUnderItsOwnName() throws IOException {
    String before = load();
    List<Path> old = files();
    islet.edit("islands/holm.toml", "22]", "23]");
    String after = load();

    for (Path file : files()) {
      if (!old.contains(file)) {
        Files.copy(
            old.get(BUNDLES.indexOf(bundleOf(file))), file, StandardCopyOption.REPLACE_EXISTING);
      }
    }

    assertNotEquals(before, after);
    assertEquals(after, load());
  }

  @Test
  void movingAViewKeepsAllAndMovingARunwayKeepsTheLand() throws IOException {
    load();
    islet.edit("views/top.toml", "300", "400");
    assertEquals(List.of(), remade());

    islet.edit("airports/strip.toml", "350 m", "340 m");
    assertEquals(List.of("forest", "ground", "islands", "roads", "towns"), remade());
  }

  @Test
  void theKeysCoverAllOfTheGeneratorsCode() {
    var keys = new CacheKey();
    try (var workers = new Workers(1)) {
      var _ = new Generator(islet.recipe(), keys, null, workers);
    }

    for (String name :
        List.of(
            "land/internal/Erosion",
            "land/internal/Stamp$Ridge",
            "airports/internal/Earthworks",
            "plants/Scatter")) {
      assertTrue(keys.code().getOrDefault("fulmar/assets/" + name, new byte[0]).length > 0, name);
    }
  }

  @Test
  void theBaseRecipeHoldsNothingThatPrintsAsAnAddress() {
    assertEquals(keyOfTheBaseGame(), keyOfTheBaseGame());
  }

  private static String keyOfTheBaseGame() {
    var keys = new CacheKey();
    try (var workers = new Workers(1)) {
      var _ = new Generator(Content.load(Mods.base()).world(), keys, null, workers);
    }
    return keys.next(Object.class);
  }

  @Test
  void anUnwritableCacheOnlyCostsTime() throws IOException {
    Path blocked = Files.writeString(cache.resolve("file"), "").resolve("cache");

    assertEquals(load(), Landscape.load(islet.recipe(), blocked, 2).hash());
  }

  @Test
  void theOldestBundlesAreDeletedAndOtherFilesAreLeft() throws IOException {
    Path folder = Files.createDirectories(cache.resolve("world"));
    for (int i = 0; i < 10; i++) {
      Path old = Files.writeString(folder.resolve("land-" + i + ".bin"), "");
      Files.setLastModifiedTime(old, FileTime.fromMillis(1_000_000L * (i + 1)));
    }
    Path other = Files.writeString(folder.resolve("notes.bin"), "");
    Files.setLastModifiedTime(other, FileTime.fromMillis(0));

    load();

    assertEquals(
        BundleCache.KEPT, files().stream().filter(file -> bundleOf(file).equals("land")).count());
    assertTrue(Files.exists(other) && Files.exists(folder.resolve("land-9.bin")));
    assertFalse(Files.exists(folder.resolve("land-0.bin")));
  }
}

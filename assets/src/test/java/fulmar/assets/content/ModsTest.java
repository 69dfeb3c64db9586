package fulmar.assets.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.text.Translations;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModsTest {
  @TempDir Path folder;

  /** Writes a mod from alternating paths and texts. */
  private Mod mod(String id, String... files) throws IOException {
    Path root = folder.resolve("my mods " + id);
    write(root.resolve("mod.toml"), "format = 1\nid = \"" + id + "\"");
    for (int i = 0; i < files.length; i += 2) {
      write(root.resolve(files[i]), files[i + 1]);
    }
    return Mod.open(root);
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private static Catalog<Integer> boats(Mods mods) {
    return Catalog.load(mods, "boats", "boat", (_, table) -> table.integer("crew"));
  }

  @Test
  void theBaseGameOpensAlikeFromAJarAndAFolderWithSpaces() throws IOException {
    Path classes = folder.resolve("Program Files 100%");
    Path jar = Files.createDirectories(classes).resolve("the game+.jar");
    var files = Map.of("mod.toml", "format = 1\nid = \"fulmar\"", "boats/skiff.toml", "crew = 1");
    try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (var file : files.entrySet()) {
        write(classes.resolve("fulmar/assets/base/" + file.getKey()), file.getValue());
        zip.putNextEntry(new ZipEntry("fulmar/assets/base/" + file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    for (Path entry : List.of(classes, jar, jar)) {
      try (var loader = new URLClassLoader(new URL[] {entry.toUri().toURL()}, null)) {
        assertEquals(1, boats(Mods.base(loader)).get("skiff"));
      }
    }
  }

  @Test
  void loadOrderIgnoresDiscoveryOrder() throws IOException {
    Mod base = mod("fulmar", "boats/yawl.toml", "crew = 2", "boats/cutter.toml", "crew = 4");
    Mod early = mod("abc", "boats/raft.toml", "crew = 1");
    Mod late = mod("xyz", "boats/ark.toml", "crew = 8");
    for (var found : List.of(List.of(late, base, early), List.of(early, late, base))) {
      assertEquals("[cutter, yawl, abc:raft, xyz:ark]", boats(Mods.of(found)).ids().toString());
    }
  }

  @Test
  void aBareIdResolvesInItsOwnModAndThenTheBaseGame() throws IOException {
    Mod base = mod("fulmar", "boats/yawl.toml", "crew = 2", "boats/raft.toml", "crew = 4");
    var boats = boats(Mods.of(List.of(base, mod("sea", "boats/raft.toml", "crew = 1"))));
    assertEquals(new Id("sea", "raft"), boats.resolve("raft", "sea"));
    assertEquals(Id.base("yawl"), boats.resolve("yawl", "sea"));
    assertEquals(Id.base("raft"), boats.resolve("fulmar:raft", "sea"));
    assertEquals(4, boats.get("raft"));
    assertEquals(
        "Unknown boat \"ywal\": did you mean \"yawl\"?",
        assertThrows(UnknownIdException.class, () -> boats.get("ywal")).getMessage());
    assertEquals(
        "Unknown boat \"no such!\". Choose from: raft, yawl, sea:raft.",
        assertThrows(UnknownIdException.class, () -> boats.get("no such!")).getMessage());
  }

  @Test
  void letterCaseMakesNoDifferenceEvenInTurkish() throws IOException {
    Locale original = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      Mod mod = mod("fulmar", "Boats/SKIFF.TOML", "crew = 1", "Boats/._skiff.toml", "junk");
      assertEquals(1, boats(Mods.of(List.of(mod))).get("SKIFF"));
      assertTrue(mod.find("boats/skiff.toml").isPresent());
    } finally {
      Locale.setDefault(original);
    }
  }

  @Test
  void everyBadFileIsListed() throws IOException {
    Mods mods =
        Mods.of(List.of(mod("sea", "boats/a.toml", "crew = 1.5", "boats/b.toml", "crew =")));
    assertEquals(2, assertThrows(ContentException.class, () -> boats(mods)).problems().size());
  }

  @Test
  void badManifestsAreRefusedWithTheFix() throws IOException {
    assertTrue(
        assertThrows(ContentException.class, () -> Mod.open(folder))
            .getMessage()
            .contains("add a mod.toml"));
    write(folder.resolve("mod.toml"), "format = 2\nid = \"future\"\nnovelty = true");
    assertTrue(
        assertThrows(ContentException.class, () -> Mod.open(folder))
            .getMessage()
            .contains("update Fulmar"));
    Mod twin = mod("twin");
    assertThrows(ContentException.class, () -> Mods.of(List.of(twin, twin)));
  }

  @Test
  void translationsFallBackOnEnglishAndLaterModsWin() throws IOException {
    Mod base =
        mod(
            "fulmar",
            "lang/en.toml",
            "[hud]\nspeed = \"Speed\"\nheight = \"Height\"",
            "lang/zh.toml",
            "hud.speed = \"速度\"");
    Mod other = mod("sea", "lang/en.toml", "\"hud.height\" = \"Altitude\"");
    Translations chinese = Translations.load(Mods.of(List.of(other, base))).in("zh");
    assertEquals("速度", chinese.text("hud.speed"));
    assertEquals("Altitude", chinese.text("hud.height"));
    assertEquals("hud.absent", chinese.text("hud.absent"));
    assertThrows(UnknownIdException.class, () -> chinese.in("xx"));
  }
}

package fulmar.game.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.game.home.DurableFile;
import fulmar.game.save.SaveException.Reason;
import fulmar.systems.progress.Bookmark;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.MissionResult;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.Totals;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveTest {
  private static final Career FIXTURE =
      new Career(
          "Inés 飞行员",
          1250,
          4,
          Set.of(Id.parse("airshow:comet"), Id.base("teal"), Id.base("wren")),
          Set.of(Id.parse("airshow:poster-3"), Id.base("aloe-shell-1")),
          Map.of(Id.base("circuit"), new MissionResult(3, 187.25)),
          new Totals(5400.5, 17, 0.25),
          Map.of(
              Id.parse("airshow:programme"), Map.of("loops", 12.0, "smoke", true, "tune", "waltz")),
          new Bookmark(
              Id.base("teal"),
              Bookmark.Stance.RESTING,
              new Bookmark.Place(-1200.5, 1.5, 9000.25, 1.5),
              Id.base("aloe-dock"),
              61.5,
              new Bookmark.Place(-1210, 1.25, 9004, -0.5),
              Id.base("circuit"),
              3,
              63_000,
              Id.base("fair"),
              true,
              "sport"));

  private Path folder;
  private Path file;
  private Shelf shelf;

  @BeforeEach
  void makeShelf(@TempDir Path home) {
    folder = home.resolve("mis partidas é 存档");
    file = folder.resolve("1/profile.json");
    shelf = new Shelf(folder);
  }

  private static String fixture() throws IOException {
    try (InputStream in = SaveTest.class.getResourceAsStream("format-1.json")) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }

  private void install(String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private Career load() throws SaveException {
    try (Save save = shelf.open("1")) {
      return save.career();
    }
  }

  private void play(Consumer<Profile> play) throws SaveException {
    try (Save save = shelf.open("1")) {
      var profile = new Profile();
      profile.load(save.career());
      play.accept(profile);
      save.write(profile.career());
    }
  }

  private static Career withCoins(long coins) {
    var profile = new Profile();
    profile.earn(coins, 0);
    return profile.career();
  }

  private Map<String, String> files() throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.list(file.getParent())) {
      for (Path each : files.toList()) {
        contents.put(each.getFileName().toString(), Arrays.toString(Files.readAllBytes(each)));
      }
    }
    return contents;
  }

  /** The fixture is never made again: every later version must open it as it is. */
  @Test
  void aVersion1SaveOpens() throws Exception {
    install(fixture());
    assertEquals(FIXTURE, load());
  }

  @Test
  void theSameBytesAreWrittenAndReadInGermanAndInTurkish() throws Exception {
    Locale usual = Locale.getDefault();
    try {
      for (String language : List.of("de-DE", "tr-TR")) {
        Locale.setDefault(Locale.forLanguageTag(language));
        try (Save save = shelf.open(language)) {
          save.write(FIXTURE);
          assertEquals(fixture(), Files.readString(save.file()));
        }
        try (Save save = shelf.open(language)) {
          assertEquals(FIXTURE, save.career());
        }
      }
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void unknownDataIsKeptAtEveryDepth() throws Exception {
    List<String> places =
        List.of(
            "\"coins\"",
            "\"seconds\": 187",
            "\"landings\"",
            "\"loops\"",
            "\"x\": -1200",
            "\"fuel\"");
    String text = fixture().replace("\"fulmar:teal\",\n    \"f", "7, \"Not An Id\", \"teal\", \"f");
    for (int i = 0; i < places.size(); i++) {
      String extra = "\"later-" + i + "\": {\"deep\": [0.1000000000000000000" + i + ", null]}, ";
      text = text.replace(places.get(i), extra + places.get(i));
    }
    install(text.replace("\"smoke\"", "\"seed\": 9007199254740993, \"smoke\""));
    play(profile -> profile.complete(Id.base("circuit"), 3, 100));
    play(profile -> profile.state(Id.parse("airshow:programme")).remove("tune"));

    String saved = Files.readString(file).replaceAll("\n *", "");
    for (int i = 0; i < places.size(); i++) {
      String kept = "\"later-" + i + "\": {\"deep\": [0.1000000000000000000" + i + ",null]}";
      assertTrue(saved.contains(kept), saved);
    }
    assertTrue(saved.contains("\"fulmar:wren\",7,\"Not An Id\"]"), saved);
    assertTrue(saved.contains("9007199254740993") && !saved.contains("waltz"), saved);
    assertEquals(Map.of(Id.base("circuit"), new MissionResult(3, 100)), load().missions());
  }

  @Test
  void aModsAircraftStaysOwnedAndACollectiblePaysOnceAcrossSaves() throws Exception {
    Id comet = Id.parse("airshow:comet");
    Id shell = Id.base("shell");
    play(profile -> assertTrue(profile.collect(shell, 500, 1) && profile.buy(comet, 200, 0)));
    play(profile -> assertFalse(profile.collect(shell, 500, 1) || profile.buy(comet, 200, 0)));
    assertEquals(Set.of(comet, Id.base("wren")), load().aircraft());
    assertEquals(List.of(300L, 1L), List.of(load().coins(), load().stars()));
  }

  @Test
  void aDamagedSaveLoadsItsBackupAndIsKept() throws Exception {
    List<UnaryOperator<String>> damages =
        List.of(
            _ -> "",
            text -> text.substring(0, text.length() / 2),
            text -> "\0".repeat(text.length()),
            text -> text + "}",
            _ -> "[]",
            _ -> "{}",
            text -> text.replace("\"coins\"", "\"cpins\""),
            text -> text.replace("\"stars\": 0", "\"stars\": -1"),
            text -> text.replace("\"stars\": 0", "\"stars\": 0, \"stars\": 9"));
    long coins = 0;
    for (UnaryOperator<String> damage : damages) {
      play(profile -> profile.earn(1, 0));
      String bad = damage.apply(Files.readString(file));
      Files.writeString(file, bad);
      try (Save save = shelf.open("1")) {
        save.mend();
        assertTrue(save.restored(), bad);
        assertEquals(++coins, save.career().coins());
        assertEquals(bad, Files.readString(save.damage().getFirst().keptAs()));
      }
      try (Save save = shelf.open("1")) {
        assertEquals(List.of(), save.mishaps());
      }
    }
    assertEquals(1 + Save.BACKUPS + damages.size(), files().size());
  }

  @Test
  void damageToTheBackupsGoesFurtherBackAndAtLastStartsAfreshWithEveryFileKept() throws Exception {
    List<String> names = List.of("", ".backup-1", ".backup-2", ".backup-3");
    for (int spoilt = 2; spoilt <= 4; spoilt++) {
      try (Save save = shelf.open("" + spoilt)) {
        for (int coins = 1; coins <= 5; coins++) {
          save.write(withCoins(coins));
        }
        for (String name : names.subList(0, spoilt)) {
          Files.writeString(Path.of(save.file() + name), "spoilt" + name);
        }
      }
      try (Save save = shelf.open("" + spoilt)) {
        save.mend();
        assertEquals(spoilt == 4 ? 0 : 6 - spoilt, save.career().coins());
        assertEquals(spoilt < 4, save.restored());
        for (String name : names.subList(0, spoilt)) {
          assertEquals(
              "spoilt" + name, Files.readString(Path.of(save.file() + name + ".damaged-1")));
        }
      }
    }
  }

  @Test
  void aBookmarkThatMakesNoSenseCostsOnlyItself() throws Exception {
    install(fixture().replace("resting", "orbiting"));
    play(profile -> assertNull(profile.bookmark()));
    assertEquals(1250, load().coins());
    assertTrue(Files.readString(file).contains("orbiting"));
  }

  @Test
  void aNewerSaveIsRefusedUntouchedEvenBehindADamagedOne() throws Exception {
    play(_ -> {});
    String newer = "{\"version\": 2, \"coins\": {\"gold\": 3}}";
    try (Save save = shelf.open("1")) {
      Files.writeString(file, newer);
      assertEquals(
          Reason.NEWER, assertThrows(SaveException.class, () -> save.write(FIXTURE)).reason());
    }
    assertEquals(newer, Files.readString(file));
    for (int round = 0; round < 2; round++) {
      Map<String, String> before = files();
      assertEquals(Reason.NEWER, assertThrows(SaveException.class, this::load).reason());
      assertEquals(before, files());
      Files.writeString(Path.of(file + ".backup-1"), newer);
      Files.writeString(file, "{\"vers");
    }
  }

  @Test
  void aWriteThatFailsAtAnyStepLeavesTheLastSaveOrThisOneAndTheNextSucceeds() throws Exception {
    Set<DurableFile.Step> failed = EnumSet.noneOf(DurableFile.Step.class);
    int[] stepsLeft = {-1};
    var failing =
        new Shelf(
            folder,
            (step, _) -> {
              if (stepsLeft[0]-- == 0) {
                failed.add(step);
                throw new IOException("No space left on device");
              }
            });
    List<Long> survivors = new ArrayList<>();
    for (int step = 0; stepsLeft[0] < 0; step++) {
      try (Save save = failing.open("1")) {
        for (int coins = 1; coins <= 4; coins++) {
          save.write(withCoins(coins));
        }
        stepsLeft[0] = step;
        try {
          save.write(withCoins(5));
          break;
        } catch (SaveException e) {
          assertTrue(e.getMessage().contains("No space left"), e.getMessage());
        }
        try (Save other = shelf.open("1", 1)) {
          assertEquals(List.of(), other.mishaps());
          survivors.add(other.career().coins());
        }
        assertTrue(files().keySet().stream().noneMatch(name -> name.contains("draft")));
        byte[] whole = Files.readAllBytes(file);
        Files.write(file, new byte[whole.length]);
        try (Save other = shelf.open("1", 1)) {
          assertTrue(other.restored() && other.career().coins() >= 4, "at step " + step);
        }
        Files.write(file, whole);
        save.write(withCoins(6));
      }
      assertEquals(6, load().coins());
    }
    assertEquals(EnumSet.allOf(DurableFile.Step.class), failed);
    assertEquals(List.of(4L, 4L, 4L, 4L, 4L, 5L), survivors.subList(0, 6));
    assertEquals(Set.of(5L), Set.copyOf(survivors.subList(6, survivors.size())));
  }

  @Test
  void aSecondCopyCannotWriteWhileTheFirstRunsNorOverWhatItLeft() throws Exception {
    play(_ -> {});
    Save first = shelf.open("1");
    try (Save second = shelf.open("1", 1)) {
      assertEquals(
          Reason.IN_USE, assertThrows(SaveException.class, () -> second.write(FIXTURE)).reason());
      assertThrows(SaveException.class, () -> shelf.delete(second));
      first.write(withCoins(7));
      first.close();
      assertEquals(
          Reason.CHANGED, assertThrows(SaveException.class, () -> second.write(FIXTURE)).reason());
    }
    assertEquals(7, load().coins());
  }

  @Test
  void noNameBecomesAPath() throws Exception {
    List<String> names = List.of("<Jump>", "{0}", "CON", "../x", "飞行员", "a\"b\\c", "🛩", "CON");
    for (String name : names) {
      try (Save save = shelf.open(shelf.create(name))) {
        assertEquals(name, save.career().name());
      }
    }
    assertEquals(List.of("1", "2", "3", "4", "5", "6", "7", "8"), shelf.ids());
    Files.writeString(folder.resolve("current.txt"), "../..");
    assertEquals("1", shelf.current());
  }

  @Test
  void mangledBytesAreReadOrCalledDamagedAndWhatIsReadIsWrittenBackTheSame() throws Exception {
    var format = new SaveFormat();
    var random = new Random(7);
    byte[] good = fixture().getBytes(UTF_8);
    byte[] odd = "0-e.\"[]{}:, nZ\0".getBytes(UTF_8);
    int read = 0;
    for (int i = 0; i < 2000; i++) {
      byte[] bytes = good.clone();
      bytes[random.nextInt(bytes.length)] = odd[random.nextInt(odd.length)];
      SaveFormat.Contents contents;
      try {
        contents = format.read(file, bytes);
      } catch (SaveFormat.DamagedException | SaveException _) {
        continue;
      }
      read++;
      byte[] again = format.write(format.update(contents, contents.career()));
      SaveFormat.Contents second = format.read(file, again);
      assertEquals(contents.career(), second.career());
      assertArrayEquals(again, format.write(format.update(second, second.career())));
    }
    assertTrue(read > 100 && read < 1500, read + " were read");
  }
}

package fulmar.game.settings;

import static fulmar.systems.settings.GameSettings.FIELD_OF_VIEW;
import static fulmar.systems.settings.GameSettings.LANGUAGE;
import static fulmar.systems.settings.GameSettings.MASTER_VOLUME;
import static fulmar.systems.settings.GameSettings.MSAA;
import static fulmar.systems.settings.GameSettings.QUALITY;
import static fulmar.systems.settings.GameSettings.UNITS;
import static fulmar.systems.settings.GameSettings.VSYNC;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Mods;
import fulmar.assets.content.Problem;
import fulmar.assets.text.Translations;
import fulmar.ecs.App;
import fulmar.systems.bulletin.Bulletin;
import fulmar.systems.bulletin.Bulletins;
import fulmar.systems.settings.Setting;
import fulmar.systems.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tomlj.Toml;

class PreferencesTest {
  private static final Translations ENGLISH = Translations.load(Mods.base());
  private static final Setting.Toggle TRAILS =
      new Setting.Toggle("airshow:trails", Setting.Page.GAME, true);

  private final List<String> log = new CopyOnWriteArrayList<>();
  private Path file;
  private App app;

  @BeforeEach
  void nameTheFile(@TempDir Path home) {
    file = home.resolve("año 设置/settings.toml");
  }

  private void install(String text) throws Exception {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  /** Starts a game, plays and quits, and returns its settings as they were left. */
  private Settings run(BiConsumer<Preferences, Settings> play) {
    app = new App();
    try (var preferences = new Preferences(file, ENGLISH, log::add)) {
      preferences.join(app);
      preferences.update(0);
      play.accept(preferences, Settings.of(app));
    }
    return Settings.of(app);
  }

  private Settings run() {
    return run((_, _) -> {});
  }

  @Test
  void everySettingOutlastsARestartInValidTomlInGermanAndInTurkish() throws Exception {
    Locale usual = Locale.getDefault();
    try {
      for (String language : List.of("de-DE", "tr-TR")) {
        Locale.setDefault(Locale.forLanguageTag(language));
        Map<Setting, Object> chosen = new HashMap<>();
        run(
            (preferences, settings) -> {
              for (Setting setting : settings.all()) {
                chosen.put(setting, another(settings, setting));
                Values.set(settings, setting, chosen.get(setting));
              }
              preferences.rememberWindow(900, 500);
            });
        assertEquals(List.of(), Toml.parse(file).errors());
        run(
            (preferences, settings) -> {
              chosen.forEach(
                  (setting, value) -> assertEquals(value, Values.get(settings, setting)));
              assertEquals(500, preferences.window(Preferences.WINDOW_HEIGHT));
            });
      }
    } finally {
      Locale.setDefault(usual);
    }
    assertEquals(List.of(), log);
    assertTrue(Files.readString(file).contains("# A number from 40 to 90.\nfield-of-view = "));
  }

  private static Object another(Settings settings, Setting setting) {
    return switch (setting) {
      case Setting.Toggle toggle -> !settings.get(toggle);
      case Setting.Range range -> (settings.get(range) + range.least()) / 2 + 0.25;
      case Setting.Choice choice -> {
        List<String> words = settings.offered(choice);
        yield words.get((words.indexOf(settings.get(choice)) + 1) % words.size());
      }
    };
  }

  @Test
  void eachMistakeCostsOnlyItsLineWhichIsNamedAndTheFileIsLeftAlone() throws Exception {
    String text =
        """
        version = 1
        [game
        units = "metric"
        [display]
        field-of-view = 500
        vsync = "maybe
        quality = low
        msaa = 2
        mastr-volume = 10
        music-volume = 12,5
        master-volume = 30
        master-volume = 35
        """;
    install(text);
    Settings settings = run();
    assertEquals(
        List.of("metric", "high", "2"),
        List.of(settings.get(UNITS), settings.get(QUALITY), settings.get(MSAA)));
    assertEquals(
        List.of(55.0, 35.0), List.of(settings.get(FIELD_OF_VIEW), settings.get(MASTER_VOLUME)));
    List<Problem> problems = Preferences.check(file, ENGLISH);
    assertEquals(List.of(2, 5, 6, 7, 9, 10, 11), problems.stream().map(Problem::line).toList());
    assertTrue(
        log.contains(file + ":5: field-of-view must be a number from 40 to 90"), log::toString);
    assertTrue(log.getLast().endsWith("did you mean \"master-volume\"?"), log::toString);
    assertEquals(
        Bulletin.warning("file.mistake", "settings.toml", 2, "[game"), Bulletins.of(app).shown());
    assertEquals(text, Files.readString(file));

    run((_, menu) -> menu.set(QUALITY, "medium"));
    assertTrue(Files.readString(file).contains("# quality = low\nquality = \"medium\"\n"));
    assertTrue(Files.readString(file).contains("\nvsync = \"maybe\n"));
    assertEquals("medium", run().get(QUALITY));
  }

  @Test
  void theWaysThatPeopleTypeAndSaveItAllWork() throws Exception {
    install("");
    String text =
        String.join(
            "\r\n",
            "version = \"1\"",
            "display.vsync = 'Off'",
            "[GRAPHICS]",
            "Quality\u00a0= \"ULTRA\" # why not",
            "master_volume=\"40 %\"");
    Files.write(file, text.getBytes(UTF_16));
    Settings settings = run();
    assertEquals(List.of(), log);
    assertFalse(settings.get(VSYNC));
    assertEquals("ultra", settings.get(QUALITY));
    assertEquals(40, settings.get(MASTER_VOLUME));
  }

  @Test
  void commentsUnknownKeysAModsKeysAndEditsMadeMeanwhileAreKept() throws Exception {
    String foreign = "[mine]\nquality = 3\nlist = [\n  1, # one\n  [2],\n]\n";
    install(
        "# Mine.\n[game]\n\"airshow:trails\" = false\nquality = \"low\"  # quiet fan\n" + foreign);
    run(
        (_, settings) -> {
          settings.set(QUALITY, "ultra");
          try {
            Files.writeString(file, Files.readString(file) + "[display]\nvsync = false\n");
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
    String saved = Files.readString(file);
    assertTrue(saved.startsWith("# Mine.\n") && saved.contains(foreign), saved);
    assertTrue(saved.contains("quality = \"ultra\"  # quiet fan\n"), saved);
    assertEquals(List.of(), Toml.parse(saved).errors());

    run(
        (preferences, settings) -> {
          assertFalse(settings.get(VSYNC));
          settings.declare(TRAILS);
          preferences.update(0);
          assertFalse(settings.get(TRAILS));
          settings.set(TRAILS, true);
        });
    assertTrue(Files.readString(file).contains("\"airshow:trails\" = true"));
    assertEquals(List.of(), log);
  }

  @Test
  void whatIsImposedForOneRunIsNotSavedButThePlayersOwnChangeIs() throws Exception {
    install("msaa = 8\n");
    run(
        (preferences, settings) -> {
          settings.set(UNITS, "metric");
          preferences.impose(each -> each.set(MSAA, "4"));
          preferences.impose(each -> each.set(QUALITY, "low"));
          preferences.update(Preferences.QUIET);
        });
    Settings next = run();
    assertEquals(
        List.of("8", "high", "metric"),
        List.of(next.get(MSAA), next.get(QUALITY), next.get(UNITS)));
  }

  @Test
  void aNewerFileIsReadAndNeverWrittenAndAnUnwritableOneIsTold() throws Exception {
    String newer = "version = 2\nunits = \"metric\"\nwarp = 9\n";
    install(newer);
    assertEquals("metric", run((_, settings) -> settings.set(VSYNC, false)).get(UNITS));
    assertEquals(newer, Files.readString(file));
    assertEquals(1, log.size());

    file = file.resolve("below-a-file.toml");
    run(
        (preferences, _) -> {
          preferences.flush();
          preferences.update(0);
        });
    assertEquals("file.unwritable", Bulletins.of(app).shown().key());
  }

  @Test
  void theSystemsLanguageIsTakenOnlyWhileTheFileHasNone() throws Exception {
    String other = ENGLISH.languages().getLast();
    Map<String, String> variables = Map.of("LC_ALL", "C.UTF-8", "LANG", other + "_XX.UTF-8");
    assertEquals(other, language(variables, Locale.ENGLISH));
    assertEquals(other, language(Map.of(), Locale.of(other)));
    assertEquals("en", language(Map.of(), Locale.GERMAN));
    install("language = \"en\"\n");
    assertEquals("en", language(variables, Locale.of(other)));
  }

  private String language(Map<String, String> variables, Locale system) {
    try (var preferences = new Preferences(file, ENGLISH, log::add)) {
      preferences.suggestLanguage(variables, system);
      return preferences.settings().get(LANGUAGE);
    }
  }
}

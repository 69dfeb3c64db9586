package fulmar.assets.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.ContentException;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranslationsTest {
  private static final String ENGLISH =
      """
      language.name = "English"
      [hud]
      speed = "Speed {0}"
      jump = "Press <Jump> to jump"
      rings = { one = "{0} ring", other = "{0} rings" }
      """;

  private Translations load(Path folder, String code, String text) throws IOException {
    return Translations.load(
        Mods.of(List.of(mod(folder, "fulmar", "en", ENGLISH), mod(folder, "extra", code, text))));
  }

  private static Mod mod(Path folder, String id, String code, String text) throws IOException {
    Path root = Files.createTempDirectory(folder, id);
    Files.writeString(root.resolve("mod.toml"), "format = 1\nid = \"" + id + "\"\n");
    Files.writeString(Files.createDirectory(root.resolve("lang")).resolve(code + ".toml"), text);
    return Mod.open(root);
  }

  @Test
  void everyShippedLanguageHasEveryKeyWithTheSameArgumentsAndTags() {
    Translations english = Translations.load(Mods.base(), true);
    assertEquals(List.of("en", "es", "zh"), english.languages());
    for (String code : english.languages()) {
      Translations other = english.in(code);
      List<String> keys = english.keys();
      assertEquals(List.of(), keys.stream().filter(key -> !other.translates(key)).toList(), code);
      assertEquals(
          List.of(), other.keys().stream().filter(key -> !english.has(key)).toList(), code);
      for (String key : keys) {
        assertEquals(marks(english.text(key)), marks(other.text(key)), code + " " + key);
      }
    }
  }

  private static List<String> marks(String text) {
    return Pattern.compile("\\{.*?}|<.*?>")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .sorted()
        .toList();
  }

  @Test
  void aModsLanguageNamesItselfAndFallsBackOnEnglishWithEnglishPlurals(@TempDir Path folder)
      throws IOException {
    Translations english =
        load(folder, "ja", "language.name = '日本語'\nhud.speed = '速度 {0}'\nboats.sunk = 'x'");
    assertEquals("日本語", english.text("setting.language.ja"));
    Translations japanese = english.in("ja_JP");
    assertEquals("速度 {0}", japanese.text("hud.speed"));
    assertEquals("English", japanese.text("setting.language.en"));
    assertEquals("{0} ring", japanese.text("hud.rings", 1, 0));
  }

  @Test
  void pluralsFollowEachLanguagesRulesForTheNumberAsItIsWritten(@TempDir Path folder)
      throws IOException {
    assertEquals("OTHER ONE OTHER OTHER OTHER", forms("en", 0, 0, 1, 2, 21, 1e6));
    assertEquals("OTHER ONE OTHER OTHER MANY", forms("es", 0, 0, 1, 2, 21, 1e6));
    assertEquals("ONE ONE OTHER", forms("fr", 1, 0, 1.5, 2));
    assertEquals("OTHER OTHER", forms("zh", 0, 1, 2));
    assertEquals("ONE FEW MANY MANY MANY ONE FEW", forms("ru", 0, 1, 2, 5, 11, 12, 21, 104));
    assertEquals("ONE FEW MANY MANY FEW", forms("pl", 0, 1, 4, 14, 21, 22));
    Translations english = load(folder, "es", "[hud.rings]\none = 'un aro'\nother = '{0} aros'");
    assertEquals("{0} ring", english.text("hud.rings", 1.4, 0));
    assertEquals("{0} rings", english.text("hud.rings", 1, 1));
    assertEquals("un aro", english.in("es").text("hud.rings", -1, 1));
    assertEquals("{0} aros", english.in("es").text("hud.rings", 1e6, 0));
  }

  private static String forms(String language, int decimals, double... numbers) {
    return String.join(
        " ",
        DoubleStream.of(numbers).mapToObj(n -> Plural.of(language, n, decimals).name()).toList());
  }

  @Test
  void aDecimalCommaAloneTurnsTheGroupingToPoints(@TempDir Path folder) throws IOException {
    assertEquals(
        new NumberStyle(',', '.', 4),
        load(folder, "de", "number.decimal = ','").in("de").numbers());
  }

  @Test
  void aMistakeInAModIsNamedWithItsFileLineAndFix(@TempDir Path folder) {
    String[][] mistakes = {
      {"hud.speed = 'Tempo'", "has no argument or tag, but the English has {0}"},
      {"hud.speed = 'Tempo {1}'", "has {1}, but the English has {0}"},
      {"hud.speed = 'Tempo {0:0,0}'", "\"{0:0,0}\" is not an argument"},
      {"hud.speed = 'Tempo {0'", "is not an argument"},
      {"hud.speed = ''", "this is empty"},
      {"hud.speed = 3", "text in quotes"},
      {"hud.jump = 'Drücke <Springen>'", "has <springen>, but the English has <jump>"},
      {"hud.sped = 'Tempo {0}'", "did you mean \"hud.speed\""},
      {"HUD.Speed = 'Tempo {0}'", "did you mean \"hud.speed\""},
      {"hud.rings = { one = '{0} Ring' }", "a plural with the form \"other\""},
      {"number.decimal = ''", "give one character"},
    };
    for (String[] mistake : mistakes) {
      Problem problem =
          assertThrows(
                  ContentException.class, () -> load(folder, "de", "# Deutsch\n\n" + mistake[0]))
              .problems()
              .getFirst();
      assertTrue(problem.file().endsWith("de.toml"), problem.toString());
      assertEquals(3, problem.line(), problem.toString());
      assertTrue(problem.message().contains(mistake[1]), problem.toString());
    }
  }
}

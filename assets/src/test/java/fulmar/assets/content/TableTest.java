package fulmar.assets.content;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
  private enum Rig {
    GAFF_KETCH,
    SLOOP
  }

  private record Boat(String name, Rig rig, double sail, List<Integer> crews) {}

  private static final String GOOD =
      """
      name = "Éider"
      rig = "Gaff ketch"
      sail_area = "30 m²"

      [[watch]]
      crew = 2

      [[watch]]
      crew = 3
      """;
  private static final Boat EIDER = new Boat("Éider", Rig.GAFF_KETCH, 30, List.of(2, 3));

  private static Boat boat(Table table) {
    return new Boat(
        table.text("name"),
        table.choice("rig", Rig.SLOOP),
        table.quantity("sail_area", Dimension.AREA, 1, 1000),
        table.tables("watch").stream().map(watch -> watch.integer("crew")).toList());
  }

  @Test
  void anAccentStoredApartFromItsLetterJoinsIt() {
    assertEquals(EIDER, Table.parse("boat.toml", GOOD.replace("É", "E\u0301"), TableTest::boat));
  }

  @Test
  void aCopiedCodeFenceIsNamed() {
    String fenced = "```toml\n" + GOOD + "```\n";
    var refusal =
        assertThrows(ContentException.class, () -> Table.parse("b.toml", fenced, TableTest::boat));
    assertTrue(refusal.getMessage().matches("b.toml:1: .*remove the lines of backticks.*"));
  }

  @Test
  void anIdTypedInFullWidthLettersIsFound() {
    var boats = Catalog.of("boat", new LinkedHashMap<>(Map.of(Id.base("eider"), EIDER)));
    assertEquals(EIDER, boats.get("ｅｉｄｅｒ"));
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-16LE,false",
    "windows-1252,false"
  })
  void readsWhateverNotepadSaves(String charset, boolean mark, @TempDir Path folder)
      throws IOException {
    String text = (mark ? "\uFEFF" : "") + GOOD.replace("\n", "\r\n");
    Path file = Files.write(folder.resolve("boat.toml"), text.getBytes(Charset.forName(charset)));
    assertEquals(EIDER, Table.read(file, TableTest::boat));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sail_area    | sail_aera | 3 | did you mean "sail_area"?
      rig =        | Rig =     | 2 | did you mean "rig"?
      rig =        | keel =    | 2 | remove it, or use one of name, rig
      Gaff ketch   | slop      | 2 | did you mean "sloop"?
      "30 m²"      | 30        | 3 | the unit is missing
      "30 m²"      | 30 m2     | 3 | go in quotes
      "30 m²"      | nan       | 3 | finite
      "Éider"      | “Éider”   | 1 | straight quotes
      crew = 3     | crew = "3" | 9 | watch.crew: this must be a whole number
      crew = 3     | # nobody  | 8 | "watch.crew" is missing
      crew = 3     | crw = 3   | 9 | did you mean "crew"?
      """)
  void aMistakeIsReportedWithItsLineAndFix(String right, String wrong, int line, String fix) {
    Problem problem =
        assertThrows(
                ContentException.class,
                () -> Table.parse("boat.toml", GOOD.replace(right, wrong), TableTest::boat))
            .problems()
            .getFirst();
    assertEquals("boat.toml", problem.file());
    assertEquals(line, problem.line(), problem.message());
    assertTrue(problem.message().contains(fix), problem.message());
  }

  @Test
  void aMissingFileIsAProblemLikeAnyOther(@TempDir Path folder) {
    var error =
        assertThrows(
            ContentException.class, () -> Table.read(folder.resolve("no.toml"), TableTest::boat));
    assertTrue(error.getMessage().contains("no.toml: there is no such file"));
  }
}

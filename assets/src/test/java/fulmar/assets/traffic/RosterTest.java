package fulmar.assets.traffic;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterTest {
  private static final Content CONTENT = Content.load(Mods.base());
  private static final String FILE =
      """
      airport = "aloe"
      parked = ["wren"]

      [[service]]
      aircraft = "heron"
      to = ["harbour"]
      """;

  @ParameterizedTest
  @CsvSource({"wren,wrem,2,wren", "harbour,harbor,6,harbour", "harbour,carrier,6,sealed field"})
  void aMistakeGetsItsLineAndItsFix(String right, String wrong, int line, String fix) {
    String text = FILE.replace(right, wrong);
    String message =
        assertThrows(
                ContentException.class,
                () ->
                    Table.parse(
                        "a.toml",
                        text,
                        file ->
                            Roster.read(
                                "fulmar", file, CONTENT.aircraft(), CONTENT.world().airports())))
            .getMessage();
    assertTrue(message.contains("a.toml:" + line) && message.contains(fix), message);
  }
}

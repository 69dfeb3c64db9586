package fulmar.game.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.text.Translations;
import fulmar.systems.present.Action;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.InputContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** What a mark comes to, and where its lines break. An action is written as @ and an icon as *. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PhraseTest {
  private Translations translations;
  private Phrase phrase;

  @BeforeAll
  void load(@TempDir Path mod) throws IOException {
    Files.writeString(mod.resolve("mod.toml"), "format = 1\nid = \"test\"\n");
    Files.writeString(
        Files.createDirectory(mod.resolve("lang")).resolve("en.toml"),
        """
        rings = { one = "{0} has {1} ring", other = "{0} has {1} rings" }
        litres = { one = "{0:0.0} litre", other = "{0:0.0} litres" }
        hours = { one = "an hour", other = "{0} hours" }
        """);
    translations = Translations.load(Mods.base().with(Mod.open(mod)));
    phrase = new Phrase(translations, List.of(Action.button("test:jump", InputContext.GLOBAL)));
  }

  private String say(String language, Consumer<Canvas> drawing) {
    Canvas canvas = new Canvas();
    drawing.accept(canvas);
    phrase.speak(translations.in(language));
    phrase.compose(canvas.mark(0));
    return written(0, phrase.length());
  }

  private String written(int from, int to) {
    var text = new StringBuilder();
    for (int at = from; at < to; at++) {
      int token = phrase.token(at);
      text.appendCodePoint(Phrase.isCharacter(token) ? token : Phrase.isIcon(token) ? '*' : '@');
    }
    return text.toString();
  }

  /** Every token is one wide. */
  private List<String> lines(String text, int room) {
    say("en", canvas -> canvas.text(text, 0, 0));
    var paragraph = new Paragraph(phrase);
    for (int at = 0; at < phrase.length(); at++) {
      paragraph.setAdvance(at, 1);
    }
    assertTrue(paragraph.fill(room, Paragraph.MAX_LINES), text);
    List<String> lines = new ArrayList<>();
    for (int line = 0; line < paragraph.lines(); line++) {
      lines.add(written(paragraph.start(line), paragraph.end(line)));
    }
    return lines;
  }

  @Test
  void numbersAreWrittenAsTheLanguageWritesThem() {
    Consumer<Canvas> numbers =
        canvas ->
            canvas
                .arg(1234567.89)
                .arg(1234)
                .arg(9999.6)
                .arg(0.4)
                .text("{0:#,0.0} {1:#,0} {2:#,0} {2} {1:+0} {3:+0}", 0, 0);
    assertEquals("1,234,567.9 1,234 10,000 10000 +1234 0", say("en", numbers));
    assertEquals("1.234.567,9 1234 10.000 10000 +1234 0", say("es", numbers));
    assertEquals("−2,50", say("es", canvas -> canvas.number(-2.5, 1, 2, 0, 0)));
  }

  @Test
  void theFirstNumberAsItIsShownPicksThePlural() {
    assertEquals("Al has 1 ring", say("en", c -> c.argLiteral("Al").arg(1.2).text("rings", 0, 0)));
    assertEquals("Al has 2 rings", say("en", c -> c.argLiteral("Al").arg(1.6).text("rings", 0, 0)));
    assertEquals("1.0 litres", say("en", c -> c.arg(1).text("litres", 0, 0)));
    assertEquals("3 an hour", say("en", c -> c.arg(3).arg("hours", 1).text("{0} {1}", 0, 0)));
  }

  @Test
  void whatAPlayerTypedIsNeverReadAsATagAnArgumentOrAKey() {
    String typed = "<Jump>{1}<icon:coin>";
    assertEquals("@7*", say("en", c -> c.arg(0).arg(7).text(typed, 0, 0)));
    assertEquals(typed, say("en", c -> c.literal(typed, 0, 0)));
    assertEquals(typed + " 7", say("en", c -> c.argLiteral(typed).arg(7).text("{0} {1}", 0, 0)));
    assertEquals("<Jump>", say("en", c -> c.argLiteral("Jump").text("<{0}>", 0, 0)));
    assertEquals("hours", say("en", c -> c.argLiteral("hours").text("{0}", 0, 0)));
    assertEquals("a b", say("en", c -> c.literal("a\n\u200Db", 0, 0)));
  }

  @Test
  void linesBreakAtSpacesAndHyphensAndKeepAKeycapWithItsPunctuation() {
    assertEquals(List.of("Press @", "to jump"), lines("Press <Jump> to jump", 8));
    assertEquals(List.of("Press", "(@)."), lines("Press (<jump>).", 9));
    assertEquals(List.of("Colour-", "blind", "safe"), lines("Colour-blind\nsafe", 10));
    assertEquals(List.of("按", "@。", "飞"), lines("按<jump>。飞", 2));
  }

  @Test
  void noChineseLineStartsWithClosingPunctuationOrEndsWithOpening() {
    Random random = new Random(7);
    List<String> pieces = List.of("飞机", "跑道，", "起飞。", "（襟翼）", "“自动”", "按<jump>，", "120节", "好！");
    for (int trial = 0; trial < 200; trial++) {
      var text = new StringBuilder();
      random.ints(20, 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
      int room = random.nextInt(6, 30);
      List<String> lines = lines(text.toString(), room);
      assertEquals(text.toString().replace("<jump>", "@"), String.join("", lines));
      for (String line : lines) {
        assertTrue(line.length() <= room, line);
        assertFalse(line.matches("[，。）”！20].*|.*[（“12]"), line);
      }
      assertTrue(lines.getFirst().length() > room - 5, "Lines are filled");
    }
  }
}

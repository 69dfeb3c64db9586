package fulmar.game.ui;

import fulmar.assets.text.Translations;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The characters that the atlas holds. None can be added in play, which loads no texture. */
final class Repertoire {
  /** Pairs of first and last: Latin, Greek and Cyrillic, Vietnamese, punctuation, and the euro. */
  private static final int[] ALPHABETS = {
    0xA0, 0x24F, 0x386, 0x45F, 0x1EA0, 0x1EF9, 0x2010, 0x203A, 0x20AC, 0x20AC
  };

  // GB 2312 has 94 characters to a row: punctuation and kana first, and later 6,763 hanzi.
  private static final int FIRST_BYTE = 0xA1;
  private static final int LAST_BYTE = 0xFE;
  private static final int LAST_KANA_ROW = 0xA5;
  private static final int FIRST_HANZI_ROW = 0xB0;
  private static final int LAST_HANZI_ROW = 0xF7;

  /** Common in given names, and yet not in GB 2312. */
  private static final String NAMES = "喆堃玥珺璟旻昇暐祎赟頔燚甯婳媖嫚嬛晞曈沄浛湉澔珅珮琤瑄璠祐禛芃苒蒨蕤訢镕飏骉犇翀翛彧劼勍偲俶垚";

  private Repertoire() {}

  /** ASCII, what numbers are written with, and every character of every language. */
  static int[] shown(Translations translations) {
    IntStream written =
        translations.languages().stream()
            .map(translations::in)
            .flatMap(words -> words.keys().stream().flatMap(key -> words.forms(key).stream()))
            .flatMapToInt(String::codePoints);
    return Stream.of(IntStream.rangeClosed(' ', '~'), Phrase.SYMBOLS.codePoints(), written)
        .flatMapToInt(characters -> characters)
        .filter(character -> !Character.isISOControl(character))
        .distinct()
        .toArray();
  }

  /** Letters that a player may type, or find on a key. */
  static int[] letters() {
    return IntStream.range(0, ALPHABETS.length / 2)
        .flatMap(i -> IntStream.rangeClosed(ALPHABETS[2 * i], ALPHABETS[2 * i + 1]))
        .toArray();
  }

  /** The letters, and the Chinese that a player may type. */
  static int[] typed() {
    var bytes = new ByteArrayOutputStream();
    for (int row = FIRST_BYTE; row <= LAST_HANZI_ROW; row++) {
      boolean wanted = row <= LAST_KANA_ROW || row >= FIRST_HANZI_ROW;
      for (int column = FIRST_BYTE; wanted && column <= LAST_BYTE; column++) {
        bytes.write(row);
        bytes.write(column);
      }
    }
    // GB 18030 includes GB 2312, and is in every Java runtime.
    String chinese = bytes.toString(Charset.forName("GB18030")) + NAMES;
    return IntStream.concat(IntStream.of(letters()), chinese.codePoints()).toArray();
  }
}

package fulmar.game.ui;

import fulmar.game.ui.FontFile.Letter;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/**
 * Puts together the letters that the font lacks, such as most Polish, Czech and Turkish ones, from
 * its plain letters and the accents of those that it has. Lengths are in ems, with y down.
 */
final class Accents {
  /** Only accents lie wholly above this. */
  private static final float ABOVE_SMALL_LETTERS = -0.58f;

  private static final float GAP = 0.07f;

  private static final int DOUBLE_ACUTE = 0x30B;
  private static final int CARON = 0x30C;
  private static final int COMMA_BELOW = 0x326;
  private static final int CEDILLA = 0x327;
  private static final int OGONEK = 0x328;

  /** Letters that lend their accent. */
  private static final String LENDERS = "àáâãāăäåǎ";

  /** Their caron is written as an apostrophe. */
  private static final String TALL = "dltL";

  private final FontFile font;

  Accents(FontFile font) {
    this.font = font;
  }

  /** A letter that the font lacks, or null if it cannot be made. */
  @Nullable Letter on(int character) {
    String parts = Normalizer.normalize(Character.toString(character), Normalizer.Form.NFD);
    if (character == 'ı') {
      return dotless('i');
    } else if (character == 'ł' || character == 'Ł') {
      Letter plain = font.letter(character == 'ł' ? 'l' : 'L');
      plain.outline().through(0.01, -0.27, 0.01, -0.37, 0.33, -0.56, 0.33, -0.46).fill();
      return plain;
    } else if (parts.length() != 2 || !font.has(parts.charAt(0))) {
      return null;
    }
    char base = parts.charAt(0);
    int mark = parts.charAt(1);
    if (mark == CEDILLA || mark == OGONEK || mark == COMMA_BELOW) {
      return hung(font.letter(base), mark);
    } else if (mark == CARON && TALL.indexOf(base) >= 0) {
      return withApostrophe(font.letter(base), base == 'L');
    }
    Outline accent = accent(mark);
    Letter letter = base == 'i' || base == 'j' ? dotless(base) : font.letter(base);
    Outline outline = letter.outline();
    outline.add(accent, 1, 1, middle(outline) - middle(accent), outline.top - GAP - accent.bottom);
    return accent.size() == 0 ? null : letter;
  }

  private Outline accent(int mark) {
    if (mark == DOUBLE_ACUTE) {
      Outline acute = lent('á');
      return new Outline().add(acute, 0.75f, 1, 0, 0).add(acute, 0.75f, 1, 0.2f, 0);
    }
    for (int i = 0; i < LENDERS.length(); i++) {
      if (Normalizer.normalize(LENDERS.substring(i, i + 1), Normalizer.Form.NFD).charAt(1)
          == mark) {
        return lent(LENDERS.charAt(i));
      }
    }
    return mark == 0x307 ? lent('i') : new Outline();
  }

  private Outline lent(char lender) {
    return font.letter(lender).outline().part(ABOVE_SMALL_LETTERS, true);
  }

  private Letter dotless(char dotted) {
    Letter letter = font.letter(dotted);
    return new Letter(letter.outline().part(ABOVE_SMALL_LETTERS, false), letter.advance());
  }

  /** An ogonek is a cedilla's mirror image, under the letter's right side. */
  private Letter hung(Letter letter, int mark) {
    Outline outline = letter.outline();
    Outline tail = font.letter(mark == COMMA_BELOW ? ',' : '¸').outline();
    if (mark == OGONEK) {
      outline.add(tail, -1, 1, outline.right + tail.left, -0.03f - tail.top);
    } else {
      float scale = mark == COMMA_BELOW ? 0.65f : 1;
      float drop = mark == COMMA_BELOW ? GAP : -0.01f;
      float x = middle(outline) - scale * middle(tail);
      outline.add(tail, scale, scale, x, outline.bottom + drop - scale * tail.top);
    }
    return letter;
  }

  private Letter withApostrophe(Letter letter, boolean inside) {
    Outline tick = font.letter(',').outline();
    float x = inside ? middle(letter.outline()) : letter.outline().right;
    letter.outline().add(tick, 0.7f, 0.7f, x + 0.04f - 0.7f * tick.left, -0.82f - 0.7f * tick.top);
    return new Letter(letter.outline(), letter.advance() + (inside ? 0 : 0.1f));
  }

  private static float middle(Outline outline) {
    return (outline.left + outline.right) / 2;
  }
}

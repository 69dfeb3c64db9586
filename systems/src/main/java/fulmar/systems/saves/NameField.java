package fulmar.systems.saves;

import fulmar.systems.present.Typing;
import java.text.Normalizer;

/** A name as it is being typed: any characters but controls, and never a space at its start. */
final class NameField {
  /** In code points. */
  static final int LONGEST = 20;

  private final StringBuilder text = new StringBuilder(2 * LONGEST);

  CharSequence text() {
    return text;
  }

  int count() {
    return text.codePointCount(0, text.length());
  }

  boolean isAtWordStart() {
    return text.isEmpty() || isSpace(text.charAt(text.length() - 1));
  }

  void set(String name) {
    text.setLength(0);
    type(name);
  }

  void type(CharSequence typed) {
    for (int i = 0; i < typed.length(); ) {
      int character = Character.codePointAt(typed, i);
      i += Character.charCount(character);
      if (character == Typing.ERASE) {
        erase();
      } else if (count() < LONGEST && isAllowed(character)) {
        text.appendCodePoint(isSpace(character) ? ' ' : character);
      }
    }
  }

  private boolean isAllowed(int character) {
    return !Character.isISOControl(character)
        && Character.getType(character) != Character.SURROGATE
        && !(isSpace(character) && isAtWordStart());
  }

  private static boolean isSpace(int character) {
    return Character.isSpaceChar(character);
  }

  void erase() {
    if (!text.isEmpty()) {
      text.setLength(text.offsetByCodePoints(text.length(), -1));
    }
  }

  /** Accents are joined to their letters, since the fonts would draw them beside. */
  String finished() {
    return Normalizer.normalize(text, Normalizer.Form.NFC).strip();
  }
}

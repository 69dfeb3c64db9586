package fulmar.game.ui;

import fulmar.assets.text.NumberStyle;
import fulmar.assets.text.Translations;
import fulmar.systems.present.Action;
import fulmar.systems.present.Icon;
import fulmar.systems.present.internal.Mark;
import java.util.Arrays;
import java.util.List;

/**
 * A mark's text with its arguments filled in, as a reused row of tokens. A token is a code point,
 * or, when negative, an action with a direction, an icon, or the mark's own control.
 */
final class Phrase {
  /** Shown for a number that is not finite, or has more digits than a long. */
  static final char NO_NUMBER = '–';

  static final char MINUS = '−';

  /** The characters beyond ASCII that no translation need hold for them to be shown. */
  static final String SYMBOLS = "–−\u00A0";

  /** The token of a {@link Mark.Kind#CONTROL}. */
  static final int CONTROL = -1;

  private static final List<Icon> ICONS = List.of(Icon.values());
  private static final List<String> ICON_TAGS =
      ICONS.stream().map(icon -> "icon:" + icon.name().replace('_', '-')).toList();
  private static final int FIRST_ICON = -2;
  private static final int FIRST_ACTION = FIRST_ICON - ICONS.size();

  private static final int MAX_DECIMALS = 9;
  private static final int MAX_DIGITS = 18;
  private static final double LARGEST_NUMBER = 1e18;

  /** For {@link #expand}: the text is the mark's own, and not one of its arguments. */
  private static final int OUTERMOST = -1;

  private final List<Action> actions;
  private Translations translations;
  private int[] tokens = new int[1024];
  private int length;
  private boolean unfilled;

  Phrase(Translations translations, List<Action> actions) {
    this.translations = translations;
    this.actions = actions;
  }

  void speak(Translations language) {
    translations = language;
  }

  void compose(Mark mark) {
    length = 0;
    unfilled = false;
    switch (mark.kind) {
      case NUMBER -> number(mark.numbers[0], (int) mark.values[0], (int) mark.values[1], false);
      case LITERAL -> literal(mark, 0);
      case CONTROL -> add(CONTROL);
      case BINDING -> {
        if (!tag(mark.name, 0, mark.name.length())) {
          add(NO_NUMBER);
        }
      }
      default -> expand(mark.name, mark, OUTERMOST);
    }
  }

  int length() {
    return length;
  }

  int token(int index) {
    return tokens[index];
  }

  /** Whether the translation held braces or brackets that named no argument or action. */
  boolean unfilled() {
    return unfilled;
  }

  static boolean isCharacter(int token) {
    return token >= 0;
  }

  static boolean isIcon(int token) {
    return token <= FIRST_ICON && token > FIRST_ACTION;
  }

  static Icon icon(int token) {
    return ICONS.get(FIRST_ICON - token);
  }

  Action action(int token) {
    return actions.get((FIRST_ACTION - token) / 3);
  }

  /** The way that the action is to be pushed: 1 or -1, or 0 for both ways of an axis. */
  int direction(int token) {
    return action(token).kind() == Action.Kind.AXIS ? (FIRST_ACTION - token) % 3 - 1 : 1;
  }

  /**
   * Braces and angle brackets that name no argument or action are ordinary text.
   *
   * @param inner the argument that this text is, whose number is then its {@code {0}}
   */
  private void expand(String key, Mark mark, int inner) {
    String text = form(key, mark, inner);
    int at = 0;
    while (at < text.length()) {
      int character = text.codePointAt(at);
      int close = character == '{' || character == '<' ? closing(text, at) : -1;
      boolean replaced =
          close > at + 1
              && (character == '{'
                  ? argument(text, at + 1, close, mark, inner)
                  : tag(text, at + 1, close));
      if (replaced) {
        at = close + 1;
      } else {
        unfilled |= close > at + 1 && text.charAt(at + 1) != ' ';
        character(character);
        at += Character.charCount(character);
      }
    }
  }

  /** The first argument that is a number, as it will be written, picks among a plural's forms. */
  private String form(String key, Mark mark, int inner) {
    int counted = Math.max(inner, 0);
    while (inner == OUTERMOST && counted < mark.argumentCount && !isNumber(mark, counted)) {
      counted++;
    }
    String text = translations.text(key);
    if (counted >= mark.argumentCount) {
      return text;
    }
    int decimals = 0;
    char digit = (char) ('0' + (inner == OUTERMOST ? counted : 0));
    for (int at = text.indexOf('{'); at >= 0; at = text.indexOf('{', at + 1)) {
      int close = closing(text, at);
      if (close > 0 && text.charAt(at + 1) == digit) {
        decimals = decimals(text, at, close);
      }
    }
    return translations.text(key, mark.numbers[counted], decimals);
  }

  private static boolean isNumber(Mark mark, int argument) {
    return mark.keys[argument].isEmpty() && mark.literalStarts[argument] == Mark.NO_LITERAL;
  }

  private static int closing(String text, int opening) {
    return text.indexOf(text.charAt(opening) == '{' ? '}' : '>', opening);
  }

  private static int decimals(String text, int from, int to) {
    int point = text.indexOf('.', from, to);
    return point < 0 ? 0 : Math.min(to - point - 1, MAX_DECIMALS);
  }

  private boolean argument(String text, int from, int to, Mark mark, int inner) {
    int index = text.charAt(from) - '0';
    int count = inner == OUTERMOST ? mark.argumentCount : 1;
    if (index < 0 || index >= count || (to > from + 1 && text.charAt(from + 1) != ':')) {
      return false;
    }
    if (inner != OUTERMOST || isNumber(mark, index)) {
      pattern(mark.numbers[inner == OUTERMOST ? index : inner], text, from + 1, to);
    } else if (mark.literalStarts[index] != Mark.NO_LITERAL) {
      literal(mark, index);
    } else {
      expand(mark.keys[index], mark, index);
    }
    return true;
  }

  /** Writes a number by a pattern such as {@code :+#,00.0}, or by none. */
  private void pattern(double value, String text, int from, int to) {
    int digits = 0;
    for (int at = from; at < to && text.charAt(at) != '.'; at++) {
      digits += text.charAt(at) == '0' ? 1 : 0;
    }
    int decimals = decimals(text, from, to);
    if (text.indexOf('+', from, to) >= 0 && value * Math.pow(10, decimals) >= 0.5) {
      add('+');
    }
    number(value, digits, decimals, text.indexOf(',', from, to) >= 0);
  }

  /** What was typed breaks no line, and what has no look of its own is left out. */
  private void literal(Mark mark, int index) {
    int end = mark.literalEnds[index];
    for (int at = mark.literalStarts[index]; at < end; ) {
      int character =
          at + 1 < end ? Character.codePointAt(mark.literals, at) : mark.literals.charAt(at);
      if (Character.getType(character) != Character.FORMAT) {
        character(Character.isISOControl(character) ? ' ' : character);
      }
      at += Character.charCount(character);
    }
  }

  /** The font's ellipsis is the Chinese one, in the middle of the line. */
  private void character(int character) {
    int before = length > 0 ? tokens[length - 1] : ' ';
    if (character == '…' && before != '…' && !Typeface.isIdeograph(before)) {
      add('.');
      add('.');
      add('.');
    } else if (character != '\r') {
      add(character == '\t' ? ' ' : character);
    }
  }

  private boolean tag(String text, int from, int to) {
    for (int i = 0; i < ICONS.size(); i++) {
      String name = ICON_TAGS.get(i);
      if (name.length() == to - from && name.regionMatches(true, 0, text, from, to - from)) {
        add(FIRST_ICON - i);
        return true;
      }
    }
    char last = text.charAt(to - 1);
    int direction = last == '+' ? 1 : last == '-' ? -1 : 0;
    int count = to - from - Math.abs(direction);
    int found = -1;
    for (int i = 0; i < actions.size(); i++) {
      String id = actions.get(i).id();
      int start = id.length() - count;
      boolean named =
          (start == 0 || (start > 0 && id.charAt(start - 1) == ':'))
              && id.regionMatches(true, start, text, from, count);
      // A bare name is the base game's action if it has one, and otherwise the first mod's.
      if (named && (found < 0 || id.startsWith("fulmar:"))) {
        found = i;
      }
    }
    if (found >= 0) {
      add(FIRST_ACTION - (3 * found + direction + 1));
    }
    return found >= 0;
  }

  private void number(double value, int digits, int decimals, boolean grouped) {
    int places = Math.clamp(decimals, 0, MAX_DECIMALS);
    double scaled = Math.abs(value) * Math.pow(10, places);
    if (!(scaled < LARGEST_NUMBER)) {
      add(NO_NUMBER);
      return;
    }
    long rest = Math.round(scaled);
    if (value < 0 && rest != 0) {
      add(MINUS);
    }
    NumberStyle style = translations.numbers();
    boolean groups = grouped && rest >= Math.pow(10, places + style.groupedDigits() - 1);
    int start = length;
    int least = places + Math.clamp(digits, 1, MAX_DIGITS);
    for (int written = 0; rest > 0 || written < least; written++) {
      if (written == places && places > 0) {
        add(style.decimal());
      } else if (groups && written > places && (written - places) % 3 == 0) {
        add(style.group());
      }
      add('0' + (int) (rest % 10));
      rest /= 10;
    }
    for (int i = start, j = length - 1; i < j; i++, j--) {
      int swapped = tokens[i];
      tokens[i] = tokens[j];
      tokens[j] = swapped;
    }
  }

  private void add(int token) {
    if (length == tokens.length) {
      tokens = Arrays.copyOf(tokens, 2 * length);
    }
    tokens[length++] = token;
  }
}

package fulmar.game.ui;

import fulmar.assets.text.Translations;
import fulmar.systems.present.Action;
import fulmar.systems.present.internal.Mark;
import java.util.Arrays;
import java.util.List;

/**
 * A mark's text with its arguments filled in, as a reused row of tokens. A token is a code point,
 * or, when negative, an action's index and direction.
 */
final class Phrase {
  /** Shown for a number that is not finite, or has more digits than a long. */
  static final char NO_NUMBER = '–';

  static final char MINUS = '−';

  private static final int MAX_DECIMALS = 9;
  private static final int MAX_DIGITS = 18;
  private static final double LARGEST_NUMBER = 1e18;

  private final Translations translations;
  private final List<Action> actions;
  private int[] tokens = new int[1024];
  private int length;

  /** The argument whose translation is being expanded, or -1. Its number is that text's {0}. */
  private int inner = -1;

  Phrase(Translations translations, List<Action> actions) {
    this.translations = translations;
    this.actions = actions;
  }

  void compose(Mark mark) {
    length = 0;
    if (mark.kind == Mark.Kind.NUMBER) {
      number(mark.numbers[0], (int) mark.values[0], (int) mark.values[1]);
    } else if (mark.kind == Mark.Kind.LITERAL) {
      literal(mark, 0);
    } else if (mark.kind == Mark.Kind.BINDING) {
      if (!tag(mark.name, 0, mark.name.length())) {
        add(NO_NUMBER);
      }
    } else {
      expand(translations.text(mark.name), mark, mark.argumentCount);
    }
  }

  int length() {
    return length;
  }

  int token(int index) {
    return tokens[index];
  }

  static boolean isAction(int token) {
    return token < 0;
  }

  Action action(int token) {
    return actions.get(~token / 3);
  }

  /** The way that the action is to be pushed: 1 or -1, or 0 for both ways of an axis. */
  int direction(int token) {
    return action(token).kind() == Action.Kind.BUTTON ? 1 : ~token % 3 - 1;
  }

  /** Braces and angle brackets that name no argument or action are ordinary text. */
  private void expand(String text, Mark mark, int argumentCount) {
    int at = 0;
    while (at < text.length()) {
      int character = text.codePointAt(at);
      int close = character == '{' || character == '<' ? closing(text, at) : -1;
      boolean replaced =
          close > at + 1
              && (character == '{'
                  ? argument(text, at + 1, close, mark, argumentCount)
                  : tag(text, at + 1, close));
      if (replaced) {
        at = close + 1;
      } else {
        add(character);
        at += Character.charCount(character);
      }
    }
  }

  private static int closing(String text, int opening) {
    return text.indexOf(text.charAt(opening) == '{' ? '}' : '>', opening);
  }

  private boolean argument(String text, int from, int to, Mark mark, int argumentCount) {
    int index = text.charAt(from) - '0';
    if (index < 0 || index >= argumentCount || (to > from + 1 && text.charAt(from + 1) != ':')) {
      return false;
    }
    if (inner >= 0) {
      index = inner;
    } else if (mark.literalStarts[index] != Mark.NO_LITERAL) {
      literal(mark, index);
      return true;
    } else if (!mark.keys[index].isEmpty()) {
      inner = index;
      expand(translations.text(mark.keys[index]), mark, 1);
      inner = -1;
      return true;
    }
    int pattern = Math.min(from + 2, to);
    int point = text.indexOf('.', pattern, to);
    number(mark.numbers[index], (point < 0 ? to : point) - pattern, point < 0 ? 0 : to - point - 1);
    return true;
  }

  private void literal(Mark mark, int index) {
    for (int at = mark.literalStarts[index]; at < mark.literalEnds[index]; ) {
      int character = Character.codePointAt(mark.literals, at);
      add(character);
      at += Character.charCount(character);
    }
  }

  private boolean tag(String text, int from, int to) {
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
      add(~(3 * found + direction + 1));
    }
    return found >= 0;
  }

  private void number(double value, int digits, int decimals) {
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
    int start = length;
    int least = places + Math.clamp(digits, 1, MAX_DIGITS);
    for (int written = 0; rest > 0 || written < least; written++) {
      if (written == places && places > 0) {
        add('.');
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

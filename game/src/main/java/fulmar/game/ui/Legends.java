package fulmar.game.ui;

import fulmar.assets.text.Translations;
import fulmar.game.input.Prompts;
import fulmar.systems.present.Key;
import fulmar.systems.present.StickControl;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** What is written on keys and on a stick's parts. Each answer holds until the next question. */
final class Legends {
  private static final String KEYPAD = "KEYPAD_";

  private final Map<Key, String> translationKeys = new EnumMap<>(Key.class);
  private final Map<Key, String> usKeys = new EnumMap<>(Key.class);
  private final StringBuilder legend = new StringBuilder(64);
  private final Prompts prompts;
  private final Typeface typeface;
  private Translations translations;

  Legends(Translations translations, Prompts prompts, Typeface typeface) {
    this.translations = translations;
    this.prompts = prompts;
    this.typeface = typeface;
    for (Key key : Key.values()) {
      translationKeys.put(key, "key." + key.name().toLowerCase(Locale.ROOT).replace('_', '-'));
      usKeys.put(key, usLegend(key));
    }
  }

  void speak(Translations language) {
    translations = language;
  }

  String unbound() {
    return translations.text("key.unbound");
  }

  /** Empty for an arrow key, which has a picture. */
  CharSequence of(Key key) {
    String named = translationKeys.getOrDefault(key, "");
    if (translations.has(named)) {
      return translations.text(named);
    }
    String us = usKeys.getOrDefault(key, "");
    int character = prompts.character(key);
    legend.setLength(0);
    if (key.name().startsWith(KEYPAD)) {
      return legend.append(translations.text("key.keypad")).append(us);
    }
    return us.length() == 1 && Character.isBmpCodePoint(character) && typeface.has(character)
        ? legend.append((char) character)
        : us;
  }

  /** Such as "J1 B7" or "J2 A3+". A hat's arrow is a picture. */
  CharSequence of(StickControl control, int way) {
    boolean axis = control.part() == StickControl.Part.AXIS;
    char part = axis ? 'A' : control.part() == StickControl.Part.BUTTON ? 'B' : 'H';
    legend.setLength(0);
    legend.append('J').append(control.stick()).append(' ').append(part).append(control.number());
    return axis && way != 0 ? legend.append(way > 0 ? '+' : Phrase.MINUS) : legend;
  }

  private static String usLegend(Key key) {
    return switch (key) {
      case LEFT, UP, RIGHT, DOWN -> "";
      case MINUS -> "-";
      case EQUALS -> "=";
      case LEFT_BRACKET -> "[";
      case RIGHT_BRACKET -> "]";
      case BACKSLASH -> "\\";
      case SEMICOLON -> ";";
      case APOSTROPHE -> "'";
      case GRAVE -> "`";
      case COMMA -> ",";
      case PERIOD -> ".";
      case SLASH -> "/";
      default -> key.name().replace("DIGIT_", "").replace(KEYPAD, "");
    };
  }
}

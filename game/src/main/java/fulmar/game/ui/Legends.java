package fulmar.game.ui;

import fulmar.assets.text.Translations;
import fulmar.game.input.Prompts;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadAxis;
import fulmar.systems.present.PadButton;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/** What is printed on each key and button. Words are translated; makers' marks are not. */
final class Legends {
  /** The characters beyond ASCII that legends use. */
  static final String SYMBOLS = "←↑→↓↔↕−";

  private final Map<Key, String> usKeys = new EnumMap<>(Key.class);
  private final Map<Key, String> layoutKeys = new EnumMap<>(Key.class);
  private final Translations translations;
  private final Prompts prompts;
  private final Typeface typeface;

  Legends(Translations translations, Prompts prompts, Typeface typeface) {
    this.translations = translations;
    this.prompts = prompts;
    this.typeface = typeface;
    for (Key key : Key.values()) {
      usKeys.put(key, usLegend(key));
    }
  }

  /** Allocates only when the layout has changed. */
  String of(Key key) {
    String us = usKeys.getOrDefault(key, "");
    int character = prompts.character(key);
    if (us.length() != 1 || !typeface.has(character)) {
      return us;
    }
    String legend = layoutKeys.getOrDefault(key, us);
    if (legend.codePointAt(0) != character) {
      legend = Character.toString(character);
      layoutKeys.put(key, legend);
    }
    return legend;
  }

  /** Empty where the button has a picture instead. */
  String of(PadButton button) {
    return switch (button) {
      case SOUTH -> byMaker("A", "", "B");
      case EAST -> byMaker("B", "", "A");
      case WEST -> byMaker("X", "", "Y");
      case NORTH -> byMaker("Y", "", "X");
      case BACK -> byMaker("View", "Share", "−");
      case START -> byMaker("Menu", "Options", "+");
      case LEFT_STICK -> "L3";
      case RIGHT_STICK -> "R3";
      case LEFT_SHOULDER -> byMaker("LB", "L1", "L");
      case RIGHT_SHOULDER -> byMaker("RB", "R1", "R");
      case DPAD_UP, DPAD_DOWN, DPAD_LEFT, DPAD_RIGHT -> "";
    };
  }

  /** A stick shows the way to push it: 1 or -1 along its axis, or 0 for both. */
  String of(PadAxis axis, int way) {
    return switch (axis) {
      case LEFT_X -> way == 0 ? "LS ↔" : way < 0 ? "LS ←" : "LS →";
      case LEFT_Y -> way == 0 ? "LS ↕" : way < 0 ? "LS ↑" : "LS ↓";
      case RIGHT_X -> way == 0 ? "RS ↔" : way < 0 ? "RS ←" : "RS →";
      case RIGHT_Y -> way == 0 ? "RS ↕" : way < 0 ? "RS ↑" : "RS ↓";
      case LEFT_TRIGGER -> byMaker("LT", "L2", "ZL");
      case RIGHT_TRIGGER -> byMaker("RT", "R2", "ZR");
    };
  }

  private String byMaker(String xbox, String playStation, String nintendo) {
    return switch (prompts.device()) {
      case PLAYSTATION -> playStation;
      case NINTENDO -> nintendo;
      case XBOX, KEYBOARD -> xbox;
    };
  }

  private String usLegend(Key key) {
    String name = key.name();
    String translationKey = "key." + name.toLowerCase(Locale.ROOT).replace('_', '-');
    if (translations.has(translationKey)) {
      return translations.text(translationKey);
    }
    return switch (key) {
      case LEFT -> "←";
      case UP -> "↑";
      case RIGHT -> "→";
      case DOWN -> "↓";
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
      default -> name.replace("DIGIT_", "").replace("KEYPAD_", translations.text("key.keypad"));
    };
  }
}

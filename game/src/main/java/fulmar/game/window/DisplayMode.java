package fulmar.game.window;

import java.util.Locale;

/** How much of the display the game takes. */
public enum DisplayMode {
  WINDOWED,
  /** A window that covers the desktop. */
  BORDERLESS,
  /** The display to itself, in the desktop's own mode. */
  FULLSCREEN;

  private final String word = name().toLowerCase(Locale.ROOT);

  /** The mode that the settings call by this word. */
  public static DisplayMode of(String word) {
    return valueOf(word.toUpperCase(Locale.ROOT));
  }

  /** Its word in the settings. */
  public String word() {
    return word;
  }
}

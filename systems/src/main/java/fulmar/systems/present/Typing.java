package fulmar.systems.present;

/** The text that the player types, as the keyboard's layout and input method give it. */
public final class Typing {
  /** Stands in the text for a press of Backspace. */
  public static final char ERASE = '\b';

  private final StringBuilder waiting = new StringBuilder(64);
  private final StringBuilder typed = new StringBuilder(64);
  private boolean wanted;

  Typing() {}

  /**
   * Returns what was typed since the last frame. Call it in every frame in which a field takes
   * text: meanwhile, and only then, keys that type are text and work no action.
   */
  public CharSequence take() {
    wanted = true;
    return typed;
  }

  /** Whether the last frame took text. */
  public boolean wanted() {
    return wanted;
  }

  /** Reports typed text. */
  public void type(CharSequence text) {
    waiting.append(text);
  }

  void beginFrame() {
    typed.setLength(0);
    typed.append(waiting);
    waiting.setLength(0);
    wanted = false;
  }
}

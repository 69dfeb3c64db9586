package fulmar.systems.present;

/** The colours of the HUD and the menus, and their lengths in {@link Canvas} units. */
public final class Theme {
  /** A plate that is dark enough for white text to read on it over sunlit sand. */
  public static final int GLASS = 0x0A1826C4;

  /** A panel that hides what is behind it. */
  public static final int CARD = 0x0C1A28F2;

  /** Text. */
  public static final int TEXT = 0xFFFFFFFF;

  /** Text that names or explains other text. */
  public static final int LABEL = 0xC9D8E4FF;

  /** The unfilled part of a bar, and fine rules. */
  public static final int TRACK = 0xFFFFFF30;

  /** Text on a bright ground. */
  public static final int INK = 0x0C1A28FF;

  /** What is chosen, or is going well. */
  public static final int ACCENT = 0x62E0D2FF;

  /** What needs attention. */
  public static final int CAUTION = 0xFFC257FF;

  /** What needs action now. */
  public static final int DANGER = 0xF0493EFF;

  /** From the screen's edge to the HUD. */
  public static final float MARGIN = 40;

  /** The rounding of a panel's corners. */
  public static final float RADIUS = 18;

  /** The size of a {@link #LABEL}'s text. */
  public static final float LABEL_SIZE = 17;

  private Theme() {}
}

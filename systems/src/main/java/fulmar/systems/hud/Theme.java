package fulmar.systems.hud;

/** The HUD's colours, and its lengths in canvas units. */
final class Theme {
  /** Dark enough that white text reads on it over sunlit sand. */
  static final int GLASS = 0x0A1826C4;

  static final int CARD = 0x0C1A28F2;
  static final int VEIL = 0x050C1478;
  static final int TEXT = 0xFFFFFFFF;
  static final int LABEL = 0xC9D8E4FF;
  static final int TRACK = 0xFFFFFF30;
  static final int INK = 0x0C1A28FF;
  static final int ACCENT = 0x62E0D2FF;
  static final int CAUTION = 0xFFC257FF;
  static final int DANGER = 0xF0493EFF;

  static final float MARGIN = 40;
  static final float RADIUS = 18;
  static final float LABEL_SIZE = 17;

  private Theme() {}
}

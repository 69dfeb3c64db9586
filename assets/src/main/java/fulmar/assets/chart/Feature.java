package fulmar.assets.chart;

import fulmar.assets.text.Translations;

/**
 * Something that a chart names or numbers.
 *
 * @param key the translation key of its name; empty for a number
 * @param fallback what is shown if the key has no translation: its id, or the number
 * @param x east position
 * @param z south position
 * @param heading radians clockwise from north, for what has a direction
 * @param radius about how many metres it spreads
 */
public record Feature(
    Kind kind, String key, String fallback, double x, double z, double heading, double radius) {
  /** What a feature is, and so how it is lettered. Earlier kinds get their room first. */
  public enum Kind {
    /** A threshold, with its number. */
    RUNWAY_END(9.5, Font.Style.BOLD, Inks.AIR),
    AIRPORT(14, Font.Style.BOLD, Inks.AIR),
    CITY(17, Font.Style.BOLD, Inks.BLACK),
    DOCK(12.5, Font.Style.BOLD, Inks.AIR),
    CARRIER(12.5, Font.Style.BOLD, Inks.AIR),
    /** A town, a port or a camp. */
    TOWN(13.5, Font.Style.BOLD, Inks.BLACK),
    VILLAGE(12.5, Font.Style.REGULAR, Inks.BLACK),
    LANDMARK(11.5, Font.Style.ITALIC, Inks.SIGHT),
    ISLAND(32, Font.Style.REGULAR, Inks.ISLAND),
    /** A peak, with its height in feet. */
    SUMMIT(10.5, Font.Style.REGULAR, Inks.HEIGHT),
    /** A depth in metres. */
    SOUNDING(9, Font.Style.ITALIC, Inks.DEPTH);

    private final double size;
    private final Font.Style style;
    private final int colour;

    Kind(double size, Font.Style style, int colour) {
      this.size = size;
      this.style = style;
      this.colour = colour;
    }

    /** Returns the cut of its letters. */
    public Font.Style style() {
      return style;
    }

    /** Returns the colour of its letters: sRGB, as {@code 0xRRGGBB}. */
    public int colour() {
      return colour;
    }

    double size() {
      return size;
    }
  }

  /** Returns its name in a language, or its number. */
  public String text(Translations translations) {
    return translations.has(key) ? translations.text(key) : fallback;
  }
}

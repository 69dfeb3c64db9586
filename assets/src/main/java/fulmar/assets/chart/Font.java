package fulmar.assets.chart;

/** The letters that a {@link ChartSheet} is lettered with. */
public interface Font {
  /** A cut of the font. */
  enum Style {
    REGULAR,
    BOLD,
    ITALIC
  }

  /** What a letter is drawn on. */
  interface Paper {
    /** Covers a share of a pixel, from 0 to 1. The pixel may lie outside the picture. */
    void cover(int x, int y, double share);
  }

  /** Returns how far a character moves the pen, in ems. */
  double advance(int codePoint, Style style);

  /** Draws a character with so many pixels to the em, and the pen at x on a baseline. */
  void draw(int codePoint, Style style, double size, double x, double baseline, Paper paper);
}

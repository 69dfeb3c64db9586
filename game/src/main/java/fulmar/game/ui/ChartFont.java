package fulmar.game.ui;

import fulmar.assets.chart.Font;

/** The game's own font, for lettering a chart. */
public final class ChartFont implements Font, AutoCloseable {
  /** The font has no italic, so its regular weight leans by this slope. */
  private static final double LEAN = 0.2;

  private final FontFile regular = new FontFile(FontFile.REGULAR);
  private final FontFile bold = new FontFile(FontFile.BOLD);

  /** Opens the font's files. */
  public ChartFont() {}

  @Override
  public double advance(int codePoint, Style style) {
    return file(style).advance(codePoint);
  }

  @Override
  public void draw(
      int codePoint, Style style, double size, double x, double baseline, Paper paper) {
    file(style).draw(codePoint, size, style == Style.ITALIC ? LEAN : 0, x, baseline, paper);
  }

  private FontFile file(Style style) {
    return style == Style.BOLD ? bold : regular;
  }

  @Override
  public void close() {
    regular.close();
    bold.close();
  }
}

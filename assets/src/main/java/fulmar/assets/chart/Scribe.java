package fulmar.assets.chart;

import fulmar.assets.internal.Curves;

/** Letters a sheet. A text's y is the middle of its capitals. */
final class Scribe {
  private static final double CAP_HEIGHT = 0.73;

  /**
   * A way to letter.
   *
   * @param size pixels to the em
   * @param spacing ems added between letters
   */
  record Hand(Font.Style style, double size, double spacing, int colour) {}

  private final Font font;
  private final Pen lines;

  Scribe(Font font, Pen lines) {
    this.font = font;
    this.lines = lines;
  }

  double width(String text, Hand hand) {
    double ems =
        text.codePoints().mapToDouble(c -> font.advance(c, hand.style) + hand.spacing).sum();
    return Math.max(0, ems - hand.spacing) * hand.size;
  }

  /** The same hand, made smaller if the text would otherwise be wider than this. */
  Hand fitted(String text, Hand hand, double room) {
    double shrink = Math.min(1, room / width(text, hand));
    return new Hand(hand.style, hand.size * shrink, hand.spacing, hand.colour);
  }

  void left(String text, Hand hand, double x, double y) {
    trace(text, hand, x, y, lines);
    lines.ink(hand.colour);
  }

  void centred(String text, Hand hand, double x, double y) {
    left(text, hand, x - width(text, hand) / 2, y);
  }

  /** Lays paper colour so many pixels around a centred text, to be lettered afterwards. */
  void halo(String text, Hand hand, double x, double y, double radius) {
    int reach = (int) radius + 1;
    Font.Paper spread =
        (column, row, share) -> {
          for (int down = -reach; share > 0 && down <= reach; down++) {
            for (int across = -reach; across <= reach; across++) {
              lines.cover(
                  column + across, row + down, radius + share - Curves.length(across, down));
            }
          }
        };
    trace(text, hand, x - width(text, hand) / 2, y, spread);
    lines.ink(Inks.HALO, 0.8);
  }

  private void trace(String text, Hand hand, double x, double y, Font.Paper paper) {
    double pen = x;
    double baseline = Math.round(y + CAP_HEIGHT * hand.size / 2);
    for (int character : text.codePoints().toArray()) {
      font.draw(character, hand.style, hand.size, pen, baseline, paper);
      pen += (font.advance(character, hand.style) + hand.spacing) * hand.size;
    }
  }
}

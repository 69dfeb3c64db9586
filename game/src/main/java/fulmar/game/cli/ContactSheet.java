package fulmar.game.cli;

import fulmar.assets.chart.Font;
import fulmar.assets.mesh.Image;
import java.util.Arrays;

/** A page of pictures in rows, each with a caption beneath it. */
final class ContactSheet {
  // In pixels.
  private static final int GAP = 4;
  private static final int CAPTION_HEIGHT = 20;
  private static final int BASELINE = 15;
  private static final int LETTER_SIZE = 14;

  private static final int PAPER = 18;
  private static final int INK = 215;
  private static final int RGBA = 4;

  private final Image page;
  private final Size tile;
  private final int columns;
  private final Font font;
  private int placed;

  ContactSheet(Size tile, int pictures, int columns, Font font) {
    this.tile = tile;
    this.columns = Math.min(columns, pictures);
    this.font = font;
    page =
        new Image(
            GAP + this.columns * (tile.width() + GAP),
            GAP + Math.ceilDiv(pictures, columns) * (tile.height() + CAPTION_HEIGHT + GAP));
    Arrays.fill(page.rgba(), (byte) PAPER);
  }

  /** Adds the next picture, which has the tile's size. */
  void add(Image picture, String caption) {
    int left = GAP + placed % columns * (tile.width() + GAP);
    int top = GAP + placed / columns * (tile.height() + CAPTION_HEIGHT + GAP);
    placed++;
    int rowBytes = RGBA * tile.width();
    for (int row = 0; row < tile.height(); row++) {
      int to = RGBA * ((top + row) * page.width() + left);
      System.arraycopy(picture.rgba(), row * rowBytes, page.rgba(), to, rowBytes);
    }
    letter(caption, left, top + tile.height());
  }

  Image page() {
    return page;
  }

  private void letter(String caption, int left, int top) {
    Font.Paper strip =
        (x, y, share) -> {
          if (x >= left && x < left + tile.width() && y >= top && y < top + CAPTION_HEIGHT) {
            int grey = Math.max(page.get(x, y, 0), (int) (PAPER + (INK - PAPER) * share));
            page.set(x, y, grey, grey, grey, 255);
          }
        };
    double pen = left + GAP;
    for (int character : caption.codePoints().toArray()) {
      font.draw(character, Font.Style.REGULAR, LETTER_SIZE, pen, top + BASELINE, strip);
      pen += LETTER_SIZE * font.advance(character, Font.Style.REGULAR);
    }
  }
}

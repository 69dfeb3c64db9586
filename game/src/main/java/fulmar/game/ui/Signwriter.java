package fulmar.game.ui;

import fulmar.assets.mesh.Image;
import java.util.Arrays;

/** Paints words in the game's bold font, for things in the world that bear them. */
public final class Signwriter {
  /** Pixels to the em, and those from the top of the picture to the baseline. */
  private static final int SIZE = 72;

  private static final int BASELINE = 64;

  private Signwriter() {}

  /** Returns one line, white on nothing, in a picture that is an em high and as long as it is. */
  public static Image paint(String words) {
    try (var font = new FontFile(FontFile.BOLD)) {
      int[] letters = words.codePoints().toArray();
      double length = Arrays.stream(letters).mapToDouble(font::advance).sum();
      var image = new Image(1 + (int) (length * SIZE), SIZE);
      double pen = 0;
      for (int letter : letters) {
        font.draw(letter, SIZE, 0, pen, BASELINE, (x, y, share) -> ink(image, x, y, share));
        pen += font.advance(letter) * SIZE;
      }
      return image;
    }
  }

  private static void ink(Image image, int x, int y, double share) {
    if (x >= 0 && x < image.width() && y >= 0 && y < image.height()) {
      image.set(x, y, 255, 255, 255, Math.max(image.get(x, y, 3), (int) (255 * share)));
    }
  }
}

package fulmar.game.ui;

import fulmar.assets.mesh.Image;
import fulmar.render.frame.UiQuads;
import java.util.Arrays;

/** The atlas while it is being baked: coverage values packed on shelves, and paths below them. */
final class Sheet {
  /** Every Vulkan device takes an image this wide and high. */
  static final int WIDTH = UiQuads.PATH_ROW;

  /** Clear texels around each sprite, which its own filtering reaches but no neighbour's. */
  private static final int GAP = 2;

  final Paths paths = new Paths();

  private byte[] coverage = new byte[WIDTH * 512];
  private int shelfTop = GAP;
  private int shelfHeight;
  private int next = GAP;

  Sprite reserve(int width, int height) {
    if (next + width + GAP > WIDTH) {
      shelfTop += shelfHeight + GAP;
      shelfHeight = 0;
      next = GAP;
    }
    Sprite sprite = new Sprite(next, shelfTop, width, height);
    next += width + GAP;
    shelfHeight = Math.max(shelfHeight, height);
    if (height() * WIDTH > coverage.length) {
      coverage = Arrays.copyOf(coverage, 2 * height() * WIDTH);
    }
    return sprite;
  }

  void set(Sprite sprite, int x, int y, int value) {
    coverage[(sprite.y() + y) * WIDTH + sprite.x() + x] = (byte) value;
  }

  /** The texel at which the paths begin, once every sprite is reserved. */
  int firstPath() {
    return WIDTH * height();
  }

  /** Sprites are white throughout, so that filtering a straight alpha leaves no dark fringe. */
  Image toImage() {
    int rows = height() + Math.ceilDiv(paths.size(), WIDTH);
    byte[] rgba = new byte[WIDTH * rows * 4];
    Arrays.fill(rgba, (byte) 0xFF);
    int first = firstPath();
    for (int texel = 0; texel < first; texel++) {
      rgba[4 * texel + 3] = coverage[texel];
    }
    for (int i = 0; i < paths.size(); i++) {
      int number = paths.get(i);
      rgba[4 * (first + i)] = (byte) (number >> 16);
      rgba[4 * (first + i) + 1] = (byte) (number >> 8);
      rgba[4 * (first + i) + 2] = (byte) number;
    }
    return new Image(WIDTH, rows, rgba);
  }

  private int height() {
    return shelfTop + shelfHeight + GAP;
  }
}

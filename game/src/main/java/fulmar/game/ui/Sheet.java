package fulmar.game.ui;

import fulmar.assets.mesh.Image;
import java.util.Arrays;

/** The atlas while it is being baked: coverage values, packed on shelves. */
final class Sheet {
  /** Every Vulkan device takes an image this wide and high. */
  static final int WIDTH = 4096;

  /** Clear texels around each sprite, which its own filtering reaches but no neighbour's. */
  private static final int GAP = 2;

  private byte[] coverage = new byte[WIDTH * 1024];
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

  /** White throughout, so that filtering a straight alpha leaves no dark fringe. */
  Image toImage() {
    byte[] rgba = new byte[WIDTH * height() * 4];
    Arrays.fill(rgba, (byte) 0xFF);
    for (int texel = 0; texel < WIDTH * height(); texel++) {
      rgba[4 * texel + 3] = coverage[texel];
    }
    return new Image(WIDTH, height(), rgba);
  }

  private int height() {
    return shelfTop + shelfHeight + GAP;
  }
}

package fulmar.assets.cast;

import fulmar.assets.mesh.Image;

/** A square of a picture, from -1 to 1 each way, on which shapes are painted over one another. */
record Easel(Image picture, int left, int top, int side) {
  /** The pixels along the side of a block, which is skipped if a shape is far from it. */
  private static final int BLOCK = 8;

  static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = (from >> shift) & 0xFF;
      mixed |= (int) Math.round(start + share * (((to >> shift) & 0xFF) - start)) << shift;
    }
    return mixed;
  }

  void fill(Shape shape, int rgb) {
    wash(shape, rgb, 1);
  }

  void wash(Shape shape, int rgb, double opacity) {
    double pixel = 2.0 / side;
    for (int row = 0; row < side; row += BLOCK) {
      for (int column = 0; column < side; column += BLOCK) {
        double x = (column + BLOCK / 2.0) * pixel - 1;
        if (shape.distance(x, (row + BLOCK / 2.0) * pixel - 1) < 2 * BLOCK * pixel) {
          block(shape, rgb, opacity, column, row);
        }
      }
    }
  }

  private void block(Shape shape, int rgb, double opacity, int firstColumn, int firstRow) {
    double pixel = 2.0 / side;
    for (int row = firstRow; row < Math.min(side, firstRow + BLOCK); row++) {
      for (int column = firstColumn; column < Math.min(side, firstColumn + BLOCK); column++) {
        double distance = shape.distance((column + 0.5) * pixel - 1, (row + 0.5) * pixel - 1);
        double cover = opacity * Math.clamp(0.5 - distance / pixel, 0, 1);
        int x = left + column;
        int y = top + row;
        int under = picture.get(x, y, 0) << 16 | picture.get(x, y, 1) << 8 | picture.get(x, y, 2);
        int now = mix(under, rgb, cover);
        picture.set(x, y, now >> 16, (now >> 8) & 0xFF, now & 0xFF, 255);
      }
    }
  }
}

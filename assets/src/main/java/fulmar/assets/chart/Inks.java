package fulmar.assets.chart;

import fulmar.assets.mesh.Image;

/** The chart's colours, in sRGB as {@code 0xRRGGBB}. */
final class Inks {
  static final int PAPER = 0xF7F2E4;
  static final int HALO = 0xFBF8EE;
  static final int BLACK = 0x23272E;
  static final int AIR = 0x8E1F63;
  static final int SIGHT = 0x4A3420;
  static final int ISLAND = 0x2F5068;
  static final int HEIGHT = 0x4B3B2C;
  static final int CONTOUR = 0x9A6B3C;
  static final int DEPTH = 0x3F7FA0;
  static final int COAST = 0x274B63;
  static final int GRID = 0x3A5F7A;
  static final int FOREST = 0x93BB84;
  static final int FARMLAND = 0xF0E6A8;
  static final int SAND = 0xF9ECC0;
  static final int ROCK = 0xCFC4B8;
  static final int SNOW = 0xFDFDFF;
  static final int BUILT = 0xF3CDA4;
  static final int BUILDING = 0x8A5646;
  static final int REEF = 0x86B3A0;
  static final int APRON = 0xA9A6B0;
  static final int RUNWAY = 0x2E2A3C;

  private Inks() {}

  static int mix(int from, int to, double share) {
    if (share <= 0) {
      return from;
    }
    int weight = (int) (Math.min(share, 1) * 256 + 0.5);
    int redAndBlue = (from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight + 0x800080;
    int green = (from & 0xFF00) * (256 - weight) + (to & 0xFF00) * weight + 0x8000;
    return ((redAndBlue >>> 8) & 0xFF00FF) | ((green >>> 8) & 0xFF00);
  }

  /** One ink printed over another. */
  static int multiply(int first, int second) {
    int red = (first >> 16) * (second >> 16) / 255;
    int green = ((first >> 8) & 0xFF) * ((second >> 8) & 0xFF) / 255;
    return red << 16 | green << 8 | ((first & 0xFF) * (second & 0xFF) / 255);
  }

  static int get(Image image, int x, int y) {
    return image.get(x, y, 0) << 16 | image.get(x, y, 1) << 8 | image.get(x, y, 2);
  }

  static void set(Image image, int x, int y, int colour) {
    image.set(x, y, colour >> 16, (colour >> 8) & 0xFF, colour & 0xFF, 255);
  }
}

package fulmar.render;

import fulmar.assets.mesh.Image;

/** Measures pictures. Levels run from 0 to 255. */
final class Pixels {
  private Pixels() {}

  static double level(Image image, int x, int y) {
    return (image.get(x, y, 0) + image.get(x, y, 1) + image.get(x, y, 2)) / 3.0;
  }

  static double meanLevel(Image image) {
    double sum = 0;
    for (int y = 0; y < image.height(); y++) {
      for (int x = 0; x < image.width(); x++) {
        sum += level(image, x, y);
      }
    }
    return sum / (image.width() * image.height());
  }

  static int count(Image image, double above, double below) {
    int count = 0;
    for (int y = 0; y < image.height(); y++) {
      for (int x = 0; x < image.width(); x++) {
        count += level(image, x, y) > above && level(image, x, y) < below ? 1 : 0;
      }
    }
    return count;
  }

  /** Returns blue less red. */
  static int blueness(Image image, int x, int y) {
    return image.get(x, y, 2) - image.get(x, y, 0);
  }

  static int largestDifference(Image a, Image b) {
    int largest = 0;
    for (int i = 0; i < a.rgba().length; i++) {
      largest = Math.max(largest, Math.abs((a.rgba()[i] & 0xff) - (b.rgba()[i] & 0xff)));
    }
    return largest;
  }
}

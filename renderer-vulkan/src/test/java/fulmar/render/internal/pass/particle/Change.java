package fulmar.render.internal.pass.particle;

import fulmar.assets.mesh.Image;

/**
 * How a picture differs from the same one without particles.
 *
 * @param pixels how many differ visibly
 * @param x the mean column of the difference
 * @param y its mean row
 * @param lighter by how many levels those pixels have brightened, on average
 * @param redder by how many their red has gained on their blue
 */
record Change(int pixels, double x, double y, double lighter, double redder) {
  static final int VISIBLE = 5;

  static Change of(Image before, Image after) {
    int pixels = 0;
    double weight = 0;
    double[] sums = new double[4];
    for (int y = 0; y < after.height(); y++) {
      for (int x = 0; x < after.width(); x++) {
        int size = at(before, after, x, y);
        if (size >= VISIBLE) {
          pixels++;
          weight += size;
          sums[0] += size * x;
          sums[1] += size * y;
          sums[2] += after.get(x, y, 1) - before.get(x, y, 1);
          sums[3] += after.get(x, y, 0) - after.get(x, y, 2);
          sums[3] -= before.get(x, y, 0) - before.get(x, y, 2);
        }
      }
    }
    return new Change(
        pixels, sums[0] / weight, sums[1] / weight, sums[2] / pixels, sums[3] / pixels);
  }

  /** The largest difference of a pixel's three colours. */
  static int at(Image before, Image after, int x, int y) {
    int largest = 0;
    for (int colour = 0; colour < 3; colour++) {
      largest = Math.max(largest, Math.abs(after.get(x, y, colour) - before.get(x, y, colour)));
    }
    return largest;
  }

  /** How much the difference varies from a pixel to its neighbour in a direction, in all. */
  static double roughness(Image before, Image after, int right, int down) {
    double sum = 0;
    for (int y = 0; y < after.height() - down; y++) {
      for (int x = 0; x < after.width() - right; x++) {
        sum += Math.abs(at(before, after, x, y) - at(before, after, x + right, y + down));
      }
    }
    return sum;
  }
}

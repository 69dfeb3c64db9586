package fulmar.systems.present.internal;

import fulmar.assets.mesh.Color;
import java.util.Arrays;
import java.util.Objects;

/** A grid of stains on the land. */
public final class Sheet {
  public double x;
  public double z;
  public float heading;
  public float cell;
  public int columns;
  public int rows;

  /**
   * Two words for each cell, row by row, with the first byte lowest: red, green and blue, each
   * multiplied by the cover, and the cover; then how charred it is, and its embers.
   */
  public int[] words = new int[0];

  /** Places it, with every cell clean. */
  public void lay(double atX, double atZ, double along, double side, int across, int ahead) {
    x = atX;
    z = atZ;
    heading = (float) along;
    cell = (float) side;
    columns = across;
    rows = ahead;
    if (words.length < 2 * columns * rows) {
      words = new int[2 * columns * rows];
    }
    Arrays.fill(words, 0, 2 * columns * rows, 0);
  }

  /** Colours a cell. */
  public void paint(int column, int row, Color colour, double cover) {
    words[word(column, row)] =
        level(colour.red() * cover)
            | level(colour.green() * cover) << 8
            | level(colour.blue() * cover) << 16
            | level(cover) << 24;
  }

  /** Chars a cell. */
  public void burn(int column, int row, double charred, double embers) {
    words[word(column, row) + 1] = level(charred) | level(embers) << 8;
  }

  private int word(int column, int row) {
    return 2 * (Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns));
  }

  private static int level(double share) {
    return (int) (255 * Math.clamp(share, 0, 1) + 0.5);
  }
}

package fulmar.render.frame;

import fulmar.assets.mesh.Color;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Rings and grids that colour or char the land. Those beyond its capacity are left out. */
public final class StainList {
  /** The most rings. */
  public static final int RINGS = 16;

  /** The most sheets. */
  public static final int SHEETS = 4;

  /** The most words in all the sheets' cells. */
  public static final int WORDS = SHEETS * 2 * 128 * 128;

  /** The bytes that {@link #writeHead} puts: the {@code StainFrame} of {@code shared.glsl}. */
  public static final int HEAD_BYTES = 16 + 32 * (RINGS + SHEETS);

  private static final int FIRST_SHEET = 16 + 32 * RINGS;

  private final ByteBuffer head = ByteBuffer.allocate(HEAD_BYTES).order(ByteOrder.nativeOrder());
  private final ByteBuffer cells =
      ByteBuffer.allocate(WORDS * Integer.BYTES).order(ByteOrder.nativeOrder());
  private int rings;
  private int sheets;

  /** Creates an empty list. */
  public StainList() {}

  /** Paints the ground between two radii of a place. */
  public void ring(float x, float z, float inner, float outer, Color colour) {
    if (rings < RINGS) {
      head.position(16 + 32 * rings++).putFloat(x).putFloat(z).putFloat(inner).putFloat(outer);
      head.putFloat(colour.red()).putFloat(colour.green()).putFloat(colour.blue());
    }
  }

  /**
   * Lays a grid about a place, with its columns counted to the right of a heading.
   *
   * @param cell the metres along a cell's side
   * @param words two for each cell, row by row, with the first byte lowest: a colour multiplied by
   *     its cover, and the cover; then how charred it is, and its embers
   */
  public void sheet(
      float x, float z, float heading, float cell, int columns, int rows, int[] words) {
    int count = 2 * columns * rows;
    if (sheets == SHEETS || count * Integer.BYTES > cells.remaining()) {
      return;
    }
    head.position(FIRST_SHEET + 32 * sheets++).putFloat(x).putFloat(z);
    head.putFloat((float) Math.cos(heading) / cell).putFloat((float) Math.sin(heading) / cell);
    head.putInt(columns).putInt(rows).putInt(cells.position() / (2 * Integer.BYTES)).putFloat(cell);
    for (int i = 0; i < count; i++) {
      cells.putInt(words[i]);
    }
  }

  /** Puts the counts, the rings and the sheets' places at the start of a buffer. */
  public void writeHead(ByteBuffer out) {
    out.put(0, head.putInt(0, rings).putInt(4, sheets), 0, HEAD_BYTES);
  }

  /** Puts the sheets' cells at the start of a buffer. */
  public void writeCells(ByteBuffer out) {
    out.put(0, cells, 0, cells.position());
  }

  void clear() {
    rings = 0;
    sheets = 0;
    cells.clear();
  }
}

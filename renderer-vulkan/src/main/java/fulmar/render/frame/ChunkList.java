package fulmar.render.frame;

import fulmar.assets.plants.ChunkLevel;
import java.util.Arrays;

/** The level of detail of each of the forest's chunks in one frame. */
public final class ChunkList {
  private byte[] levels = {};
  private int end;

  ChunkList() {}

  /**
   * Gives a chunk a {@link ChunkLevel}, in place of any that it had. The list grows to hold the
   * furthest index, which allocates.
   *
   * @param chunk its index in the forest
   */
  public void add(int chunk, int level) {
    if (chunk >= levels.length) {
      int length = levels.length;
      levels = Arrays.copyOf(levels, 2 * chunk + 1);
      Arrays.fill(levels, length, levels.length, (byte) ChunkLevel.OFF);
    }
    levels[chunk] = (byte) level;
    end = Math.max(end, chunk + 1);
  }

  /** Returns the index after the furthest that has been added. */
  public int end() {
    return end;
  }

  /**
   * Returns the level of a chunk below {@link #end}: {@link ChunkLevel#OFF} unless it was added.
   */
  public int level(int chunk) {
    return levels[chunk];
  }

  /** Turns every chunk off. */
  public void clear() {
    Arrays.fill(levels, 0, end, (byte) ChunkLevel.OFF);
    end = 0;
  }
}

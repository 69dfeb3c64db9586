package fulmar.render.frame;

/** The chunks of the forest to draw in one frame, each with its level of detail. */
public final class ChunkList {
  /** The most chunks in one frame. */
  public static final int CAPACITY = 32_768;

  private final int[] chunks = new int[CAPACITY];
  private final int[] levels = new int[CAPACITY];
  private int count;

  ChunkList() {}

  /**
   * Adds a chunk, by its index in the forest.
   *
   * @throws IllegalStateException if there are {@link #CAPACITY} chunks already
   */
  public void add(int chunk, int level) {
    if (count == CAPACITY) {
      throw new IllegalStateException("A frame holds at most " + CAPACITY + " chunks.");
    }
    chunks[count] = chunk;
    levels[count++] = level;
  }

  /** Returns the number of chunks. */
  public int count() {
    return count;
  }

  /** Returns the forest's index of an entry. */
  public int chunk(int entry) {
    return chunks[entry];
  }

  /** Returns an entry's level of detail, where 0 is the finest. */
  public int level(int entry) {
    return levels[entry];
  }

  /** Removes every chunk. */
  public void clear() {
    count = 0;
  }
}

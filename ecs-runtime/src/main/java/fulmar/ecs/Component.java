package fulmar.ecs;

/**
 * A kind of numeric data that entities can have. With no fields it is a tag.
 *
 * {@snippet :
 * static final Component TANK = Component.named("fuel:tank");
 * static final FloatField LITRES = TANK.floatField("litres", 120f);
 * }
 */
public final class Component extends Schema {
  private boolean sparse;
  private boolean saved;
  private int firstChunkRows = Chunk.MAX_ROWS;
  private int chunkRows = Chunk.MAX_ROWS;

  private Component(String name) {
    super(name);
  }

  /** A new component. By convention the name is {@code mod:name}. */
  public static Component named(String name) {
    return new Component(name);
  }

  /**
   * Stores the component in a sparse set. Adding and removing it then moves no other data, but a
   * system that selects by it works on copies of its rows. It suits what is toggled often.
   */
  public Component sparse() {
    requireUnused();
    sparse = true;
    return this;
  }

  /**
   * Makes this presentation: only {@link Phase#PRESENT} systems use it, and its values stay out of
   * snapshots and the state hash. A simulation entity gets it from its prefab.
   */
  public Component presentation() {
    markPresentation();
    return this;
  }

  /** Marks the component, for an application's save code to find through {@link #isSaved}. */
  public Component saved() {
    requireUnused();
    saved = true;
    return this;
  }

  /**
   * Keeps entities with this component in chunks of at most this many rows, from 1 to 16,384. A
   * parallel system is split by chunk, so costly work on few entities wants small ones.
   */
  public Component chunkRows(int rows) {
    return chunkRows(rows, rows);
  }

  /**
   * Starts with chunks of {@code first} rows, and doubles that after each eight, up to {@code
   * most}. Few entities then still divide among workers, and many are read in long runs.
   */
  public Component chunkRows(int first, int most) {
    requireUnused();
    if (first < 1 || most > Chunk.MAX_ROWS) {
      throw new IllegalArgumentException(
          "A chunk of " + this + " must hold 1 to 16,384 rows, not " + (first < 1 ? first : most));
    }
    if (first > most) {
      throw new IllegalArgumentException(
          "The first chunks of "
              + this
              + " cannot hold "
              + first
              + " rows, if the most is "
              + most);
    }
    firstChunkRows = first;
    chunkRows = most;
    return this;
  }

  /** Whether {@link #saved} was asked for. */
  public boolean isSaved() {
    return saved;
  }

  boolean isSparse() {
    return sparse;
  }

  int firstChunkRows() {
    return firstChunkRows;
  }

  int maxChunkRows() {
    return chunkRows;
  }
}

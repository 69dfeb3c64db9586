package fulmar.game.record;

/** Shows a recording in a world, a tick at a time. */
sealed interface Projector permits Rerun, Puppet {
  /** Returns the ticks that lie behind. */
  int tick();

  /** Runs the next tick, and returns whether the world is still true to the recording. */
  boolean step();

  /** Goes to a tick, and returns whether the world is still true to the recording. */
  boolean seek(int tick);

  /** Undoes whatever a snapshot would not. */
  default void close() {}
}

package fulmar.game.record;

/** Shows a recording in a world, a tick at a time. */
sealed interface Projector permits Rerun, Puppet {
  /** Returns the ticks that lie behind. */
  int tick();

  /** Runs the next tick, and returns whether the world is still true to the recording. */
  boolean step();

  /** Goes to a tick, and returns whether the world is still true to the recording. */
  boolean seek(int tick);

  /** Returns the tick, on the way to a target, that can be gone to without holding up a frame. */
  default int reach(int target) {
    return target;
  }

  /** Undoes whatever a snapshot would not. */
  default void close() {}
}

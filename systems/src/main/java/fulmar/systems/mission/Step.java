package fulmar.systems.mission;

import fulmar.assets.content.Table;
import fulmar.systems.pilot.Guide;

/**
 * One thing that a mission asks or does. The same step serves in the sequence, as a {@code
 * [[step]]}, and beside it, as an {@code [[on]]}. It runs at the end of a tick, with the whole
 * world. Whatever it must remember goes in a {@link Variable}, a {@link Handle} or an entity, so
 * that checkpoints and replays find it.
 */
public interface Step {
  /** Makes a step from its table in a mission's file. */
  interface Reader {
    /** Reads the step's own keys, and declares what it measures and signals. */
    Step read(Table table, Script script);
  }

  /** Sets out what is there from the mission's start. */
  default void prepare(Run run) {}

  /** Begins. A repeating {@code [[on]]} begins many times. */
  default void start(Run run) {}

  /** Does a tick's work, fills in the {@link Run#objective}, and returns whether it is done. */
  boolean tick(Run run);

  /** Ends, however that came about. What it spawned for itself is despawned for it. */
  default void stop(Run run) {}

  /**
   * Whether its task needs the player aboard, in an aircraft that can fly. If so, a player who gets
   * out is led back, and being stranded fails the mission.
   */
  default boolean needsAircraft() {
    return true;
  }

  /** Tells a bot what a player would see to do. It must change nothing. */
  default void guide(Run run, Guide guide) {}
}

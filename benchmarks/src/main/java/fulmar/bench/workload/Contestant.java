package fulmar.bench.workload;

/**
 * An engine's way of doing each workload. Entity {@code i} starts at (i, 0, 0) with the velocity
 * (1, 2, 3).
 */
public interface Contestant {
  /**
   * From an empty world, makes the entities, each with a position, a velocity, a rotation and an
   * identity matrix. It runs once. The digest is of the positions.
   */
  Trial insert(int entities);

  /** Adds velocity times {@link Inputs#DT} to every position. */
  Trial iterate(int entities);

  /** The same, after the entities of {@link Inputs#half} have been deleted and made again. */
  Trial churned(int entities);

  /** Adds 1 to a float, which starts at {@code i}, in entities of 26 different archetypes. */
  Trial fragmented(int entities);

  /**
   * Gives every entity a component of one float, which is 1, and then takes it from every entity.
   */
  Trial toggle(int entities);

  /** Deletes the entities of {@link Inputs#half}, in that order, and then makes them again. */
  Trial recycle(int entities);

  /** Sums x + y + z of every position, found by handle in the order of {@link Inputs#shuffled}. */
  Trial lookup(int entities);

  /** Inverts each entity's {@link Inputs#matrix} {@link Inputs#INVERSIONS} times. */
  Trial heavy(int entities);
}

package fulmar.ecs;

/**
 * Entities are {@code long} handles: a slot's index and its generation. A handle to a despawned
 * entity stays stale even when the slot is used again.
 */
public final class Entity {
  /** No entity. It is never alive. */
  public static final long NONE = 0;

  /** Generations stay below this. The values from here up mark handles that are not entities. */
  static final int PROVISIONAL = 1 << 30;

  /** From here up, the generation is this plus the id of an event's store. */
  static final int EVENT = PROVISIONAL | (PROVISIONAL >> 1);

  private Entity() {}

  /** A handle as messages print it, such as {@code #12v3}. */
  public static String toString(long entity) {
    if (entity == NONE) {
      return "Entity.NONE";
    }
    if (isProvisional(entity)) {
      return "#provisional";
    }
    return (isPresentation(entity) ? "#p" : "#") + index(entity) + "v" + generation(entity);
  }

  static long of(int generation, int low) {
    return ((long) generation << 32) | Integer.toUnsignedLong(low);
  }

  static int index(long entity) {
    return (int) entity & Integer.MAX_VALUE;
  }

  static int generation(long entity) {
    return (int) (entity >>> 32);
  }

  static boolean isPresentation(long entity) {
    return (int) entity < 0;
  }

  static boolean isProvisional(long entity) {
    return generation(entity) >= PROVISIONAL;
  }

  static long requireIssued(long entity) {
    if (isProvisional(entity)) {
      throw new IllegalArgumentException(
          "A handle from Commands.spawn is provisional until the phase ends; store it with Commands.set, which puts the real one in its place");
    }
    return entity;
  }
}

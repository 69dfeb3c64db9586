package fulmar.ecs;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One instance of a system, or one query of the world: what it declared, and its current run. */
final class Owner {
  final Storage storage;

  /** Null for a query of the world. */
  final @Nullable Phase phase;

  /** Fields and resource classes. */
  final Set<Object> reads = new LinkedHashSet<>();

  final Set<Object> writes = new LinkedHashSet<>();

  /** The part of those that reaches beyond the rows of the current batch. */
  final Set<Object> readsAnywhere = new LinkedHashSet<>();

  final Set<Object> writesAnywhere = new LinkedHashSet<>();

  final Set<Field> lookedUp = new LinkedHashSet<>();

  final String name;

  /** The thread that is running this system, if any. */
  @Nullable Thread runner;

  boolean enabled = true;
  float dt;

  /** Marks the columns that this run writes. Later runs have larger stamps. */
  long stamp;

  Owner(Storage storage, String systemId, Phase phase) {
    this.storage = storage;
    this.phase = phase;
    this.name = systemName(systemId);
  }

  Owner(Storage storage) {
    this.storage = storage;
    this.phase = null;
    this.name = "A query";
  }

  static String systemName(String systemId) {
    return "System '" + systemId + "'";
  }

  boolean simulates() {
    return phase != null && phase != Phase.PRESENT;
  }

  boolean presents() {
    return phase == Phase.PRESENT;
  }

  @SuppressWarnings("ReferenceEquality") // Threads have identity.
  void requireActive(Object what) {
    if (runner != Thread.currentThread() && (phase != null || storage.running)) {
      throw error(
          phase != null
              ? "owns a handle to " + what + " that was used outside its body"
              : "of the world owns a handle to "
                  + what
                  + " that was used inside a system; ask the system's Access for one");
    }
  }

  IllegalStateException error(String what) {
    return new IllegalStateException(name + " " + what);
  }
}

package fulmar.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a system asks for when it is set up: its rows, and all else that it touches.
 *
 * <p>A system that selects no rows runs once a tick, with {@link Rows#count} at 0.
 */
public final class Access extends Selection {
  final List<Query> queries = new ArrayList<>();
  final List<BooleanSupplier> conditions = new ArrayList<>();
  @Nullable Commands commands;
  private final Resources resources;
  private final Hierarchy hierarchy;

  Access(Owner owner, Resources resources, Hierarchy hierarchy) {
    super(owner);
    this.resources = resources;
    this.hierarchy = hierarchy;
  }

  /**
   * The resource of this class, to read. Do not change it: other systems read it at the same time.
   */
  public <T> T resource(Class<T> type) {
    requireOpen();
    owner.reads.add(type);
    return resources.get(type);
  }

  /** The resource of this class, to read and change. A parallel system cannot ask for this. */
  public <T> T writesResource(Class<T> type) {
    requireOpen();
    T resource = resources.get(type);
    if (owner.presents() && resource instanceof Stateful) {
      throw owner.error(
          "cannot write "
              + type.getSimpleName()
              + " in Phase.PRESENT: it is Stateful, and so part of the simulation");
    }
    owner.writes.add(type);
    owner.writesAnywhere.add(type);
    return resource;
  }

  /** The system's commands: changes that take effect at the end of the phase. */
  public Commands commands() {
    requireOpen();
    if (commands == null) {
      commands = new Commands(owner);
    }
    return commands;
  }

  /** Which entities exist, and their parents and children. */
  public Entities entities() {
    requireOpen();
    return new Entities(owner, hierarchy);
  }

  /** A further selection, which the system's body runs when it likes. */
  public Query query() {
    requireOpen();
    Query query = new Query(owner, null);
    queries.add(query);
    return query;
  }

  /**
   * Skips the system's turn unless the condition holds. It may use the resources, lookups and
   * queries of this access. Events wait for the next run.
   */
  public void runIf(BooleanSupplier condition) {
    requireOpen();
    conditions.add(condition);
  }
}

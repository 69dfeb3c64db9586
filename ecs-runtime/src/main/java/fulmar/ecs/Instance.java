package fulmar.ecs;

import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One set-up of a system: its handles, its body and its commands. One thread uses it at a time. */
final class Instance {
  final Owner owner;
  final Cursor cursor;
  final @Nullable Commands commands;

  /** Its own, then those of its queries. */
  final Cursor[] cursors;

  private final Body body;
  private final BooleanSupplier[] conditions;

  Instance(
      SystemSpec spec,
      Function<Access, Body> setUp,
      Owner owner,
      Resources resources,
      Hierarchy hierarchy) {
    this.owner = owner;
    Access access = new Access(owner, resources, hierarchy);
    body = Objects.requireNonNull(setUp.apply(access), "its set-up returned no body");
    cursor = access.cursor();
    cursors =
        Stream.concat(Stream.of(access), access.queries.stream())
            .map(Selection::cursor)
            .toArray(Cursor[]::new);
    commands = access.commands;
    conditions = access.conditions.toArray(BooleanSupplier[]::new);
    if (spec.turns > 1
        && (access.filter.events != null
            || access.filter.selectsNothing()
            || !access.filter.watched.isEmpty())) {
      throw owner.error(
          "cannot be spread: that needs rows of entities, with no changed() filter; use every() instead");
    }
    if (spec.parallel) {
      requireSplittable(access);
    }
    for (int i = 0; i < cursors.length; i++) {
      if (cursors[i].copies() || (i == 0 && spec.turns > 1)) {
        requireSoleUseOfCopies(i);
      }
    }
  }

  /**
   * A write elsewhere would be lost when the copies go back, and a read would miss what they hold.
   */
  private void requireSoleUseOfCopies(int copier) {
    for (Handle copy : cursors[copier].handles) {
      boolean shared = copy.writes && owner.lookedUp.contains(copy.column.field);
      // The system's own rows are around every query, so only a query can run inside another.
      for (int i = 1; i < cursors.length; i++) {
        for (Handle other : cursors[i].handles) {
          shared |=
              i != copier && other.column.equals(copy.column) && (copy.writes || other.writes);
        }
      }
      if (shared) {
        throw owner.error(
            "works on copies of "
                + copy.column.field
                + ", being spread or selecting by a sparse component, so it cannot also reach that field through a query or a lookup; use commands, or a second system");
      }
    }
  }

  boolean conditionsHold() {
    for (BooleanSupplier condition : conditions) {
      if (!condition.getAsBoolean()) {
        return false;
      }
    }
    return true;
  }

  void run(int batch) {
    if (commands != null) {
      commands.startBatch(batch);
    }
    cursor.run(batch, body);
  }

  void settle() {
    for (Cursor each : cursors) {
      each.settle();
    }
  }

  private void requireSplittable(Access access) {
    for (Object written : owner.writes) {
      if (owner.writesAnywhere.contains(written) || owner.readsAnywhere.contains(written)) {
        throw owner.error(
            "cannot be parallel: it writes "
                + JobGraph.nameOf(written)
                + " and reaches it beyond its own rows, so workers would race; use commands, or drop parallel()");
      }
    }
    boolean remembers =
        access.queries.stream()
            .anyMatch(query -> query.filter.events != null || !query.filter.watched.isEmpty());
    if (remembers || access.filter.events != null) {
      throw owner.error(
          "cannot be parallel: events, and changes seen by a query, are read in order by one reader");
    }
  }
}

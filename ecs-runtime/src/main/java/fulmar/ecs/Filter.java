package fulmar.ecs;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The conditions that a selection puts on its rows. */
final class Filter {
  final Set<Store> required = new LinkedHashSet<>();
  final Set<Store> excluded = new LinkedHashSet<>();
  final Set<Store> optional = new LinkedHashSet<>();

  /** The stores of the fields that have handles. They are required unless they are optional. */
  final Set<Store> used = new LinkedHashSet<>();

  final List<Column> watched = new ArrayList<>();
  Events.@Nullable Reader events;
  boolean presentationOnly;
  private boolean simulationOnly;

  /** A query that declares nothing selects every entity, where a system would select none. */
  private boolean isQuery;

  /** Settles what is required, and refuses declarations that contradict each other. */
  void complete(Owner owner, List<Handle> handles, boolean isQuery) {
    this.isQuery = isQuery;
    simulationOnly = owner.simulates();
    used.stream().filter(store -> !optional.contains(store)).forEach(required::add);
    for (Store store : required) {
      if (excluded.contains(store)) {
        throw owner.error(
            "both needs and excludes " + store.schema + ", so it could match nothing");
      }
    }
    for (Store store : Stream.of(required, excluded, optional).flatMap(Set::stream).toList()) {
      if (events != null && !store.equals(events.queue.store)) {
        throw owner.error(
            "visits "
                + events.queue.store.schema
                + " events, whose rows have no "
                + store.schema
                + "; use a lookup or a query for it");
      }
      if (!watched.isEmpty() && store.sparse && !optional.contains(store)) {
        throw owner.error(
            "cannot both watch for changes and select by "
                + store.schema
                + ": changes are tracked by chunk, and a sparse component has none");
      }
      if (events == null && store.schema instanceof Event) {
        throw owner.error(
            "reads a field of the event " + store.schema + "; call events() with it as well");
      }
    }
    for (Handle handle : handles) {
      Field field = handle.column.field;
      if (handle.writes && field.schema() instanceof Event) {
        throw owner.error(
            "cannot write "
                + field
                + ": send an event with Commands.send, and fill it with Commands.set");
      }
      if (handle.writes
          && owner.presents()
          && !presentationOnly
          && !field.schema().isPresentation()) {
        throw owner.error(
            "cannot write "
                + field
                + " in Phase.PRESENT: make the component presentation(), or select presentationOnly()");
      }
    }
  }

  boolean selectsNothing() {
    return !isQuery
        && required.isEmpty()
        && excluded.isEmpty()
        && optional.isEmpty()
        && events == null
        && !presentationOnly;
  }

  boolean admits(boolean presentation) {
    return presentation ? !simulationOnly : !presentationOnly;
  }

  /** Whether the archetype passes every condition on table components. */
  boolean matches(Archetype archetype) {
    return admits(archetype.presentation)
        && required.stream().allMatch(store -> store.sparse || archetype.has(store))
        && excluded.stream().noneMatch(archetype::has);
  }

  static Store[] sparseOf(Set<Store> stores) {
    return stores.stream().filter(store -> store.sparse).toArray(Store[]::new);
  }
}

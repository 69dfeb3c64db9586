package fulmar.ecs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Puts systems in one order: phase, then {@code before} and {@code after}, then registration.
 *
 * <p>The system that states a constraint is the one that moves, so that a mod's system does not
 * reorder the systems that it is placed among.
 */
final class SystemOrder {
  private final Map<SystemSpec, Set<SystemSpec>> earlier = new LinkedHashMap<>();
  private final Set<SystemSpec> placed = new LinkedHashSet<>();
  private final Map<String, SystemSpec> systems;

  private SystemOrder(Map<String, SystemSpec> systems) {
    this.systems = systems;
  }

  static List<SystemSpec> of(Map<String, SystemSpec> systems) {
    return new SystemOrder(systems).sort();
  }

  private List<SystemSpec> sort() {
    for (SystemSpec spec : systems.values()) {
      spec.before.forEach(id -> constrain(spec, named(id, spec)));
      spec.after.forEach(id -> constrain(named(id, spec), spec));
    }
    List<SystemSpec> waiting = new ArrayList<>(systems.values());
    waiting.sort(Comparator.comparing(spec -> spec.phase));
    while (!waiting.isEmpty()) {
      SystemSpec first = waiting.getFirst();
      // If none is ready there is a cycle, which placing the first will find.
      SystemSpec next =
          waiting.stream()
              .filter(spec -> spec.phase == first.phase && isReady(spec))
              .findFirst()
              .orElse(first);
      place(next, new ArrayList<>());
      waiting.removeIf(placed::contains);
    }
    return List.copyOf(placed);
  }

  private boolean isReady(SystemSpec spec) {
    return spec.after.stream().allMatch(id -> placed.contains(named(id, spec)));
  }

  private void place(SystemSpec spec, List<SystemSpec> path) {
    if (placed.contains(spec)) {
      return;
    }
    if (path.contains(spec)) {
      List<SystemSpec> cycle = path.subList(path.indexOf(spec), path.size()).reversed();
      throw new IllegalStateException(
          "The order of systems has a cycle: "
              + spec.id
              + cycle.stream().map(s -> " before " + s.id).collect(Collectors.joining()));
    }
    path.add(spec);
    Set<SystemSpec> needed = earlier.getOrDefault(spec, Set.of());
    systems.values().stream().filter(needed::contains).forEach(other -> place(other, path));
    path.removeLast();
    placed.add(spec);
  }

  private void constrain(SystemSpec first, SystemSpec second) {
    if (first.phase.compareTo(second.phase) > 0) {
      throw new IllegalStateException(
          Owner.systemName(first.id)
              + " is in "
              + first.phase
              + ", so it cannot run before '"
              + second.id
              + "' in "
              + second.phase);
    }
    earlier.computeIfAbsent(second, _ -> new HashSet<>()).add(first);
  }

  private SystemSpec named(String id, SystemSpec by) {
    SystemSpec spec = systems.get(id);
    if (spec == null) {
      throw new IllegalStateException(
          Owner.systemName(by.id)
              + " is ordered against '"
              + id
              + "', but there is no such system; there are "
              + String.join(", ", systems.keySet()));
    }
    return spec;
  }
}

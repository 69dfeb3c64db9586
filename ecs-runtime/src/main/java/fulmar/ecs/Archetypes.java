package fulmar.ecs;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A world's archetypes, in an order that depends only on their components' names. */
final class Archetypes {
  private final Storage storage;
  private final Map<String, Archetype> bySignature = new TreeMap<>();

  Archetypes(Storage storage) {
    this.storage = storage;
  }

  Archetype of(boolean presentation, Collection<Store> stores) {
    List<Store> sorted =
        stores.stream().sorted(Comparator.comparing(store -> store.schema.name())).toList();
    String signature =
        sorted.stream()
            .map(store -> store.schema.name())
            .collect(Collectors.joining("\0", presentation ? "1" : "0", ""));
    Archetype archetype = bySignature.get(signature);
    if (archetype == null) {
      archetype = new Archetype(storage, bySignature.size(), presentation, sorted, signature);
      bySignature.put(signature, archetype);
    }
    return archetype;
  }

  int count() {
    return bySignature.size();
  }

  Collection<Archetype> sorted() {
    return bySignature.values();
  }
}

package fulmar.ecs;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prefabs as one world spawns them: with their extensions, an archetype and first rows. */
final class Templates {
  /** It must not refer to its prefab, which keys it weakly. */
  static final class Template {
    final Archetype archetype;

    /** For each of the archetype's columns, one row. */
    final Object[] row;

    final Store[] sparse;

    /** For each sparse store and each of its columns, one row. */
    final Object[][] sparseRows;

    final Object[] objects;

    Template(Archetype archetype, Store[] sparse, Object[] objects, Map<Field, long[]> values) {
      this.archetype = archetype;
      this.sparse = sparse;
      this.objects = objects;
      this.row = rowOf(archetype.columns, values);
      this.sparseRows =
          Stream.of(sparse).map(store -> rowOf(store.columns, values)).toArray(Object[][]::new);
    }

    private static Object[] rowOf(Column[] columns, Map<Field, long[]> values) {
      return Stream.of(columns)
          .map(column -> column.rowOf(values.getOrDefault(column.field, column.field.initial)))
          .toArray();
    }
  }

  private final Storage storage;
  private final Map<String, App.Extension> extensions;
  private final Map<Prefab, Template> templates = new WeakHashMap<>();
  private @Nullable Prefab lastPrefab;
  private @Nullable Template lastTemplate;

  Templates(Storage storage, Map<String, App.Extension> extensions) {
    this.storage = storage;
    this.extensions = extensions;
    extensions.values().forEach(extension -> extension.components.forEach(storage::store));
  }

  @SuppressWarnings("ReferenceEquality") // Prefabs have identity.
  Template of(Prefab prefab) {
    Template template = lastTemplate;
    if (prefab != lastPrefab || template == null) {
      template = templates.get(prefab);
      if (template == null) {
        template = resolve(prefab);
        templates.put(prefab, template);
      }
      lastPrefab = prefab;
      lastTemplate = template;
    }
    return template;
  }

  private Template resolve(Prefab prefab) {
    Set<Component> components = new LinkedHashSet<>(prefab.components);
    App.Extension extension = extensions.get(prefab.name());
    if (extension != null) {
      components.addAll(extension.components);
    }
    for (Class<?> type : prefab.objects.keySet()) {
      Component kind = storage.objects.componentOf(type);
      ObjectStore.requireSide(kind, prefab.presentation);
      components.add(kind);
    }
    List<Store> stores = components.stream().map(storage::store).toList();
    return new Template(
        storage.archetypes.of(
            prefab.presentation, stores.stream().filter(store -> !store.sparse).toList()),
        stores.stream().filter(store -> store.sparse).toArray(Store[]::new),
        prefab.objects.values().toArray(),
        prefab.values);
  }
}

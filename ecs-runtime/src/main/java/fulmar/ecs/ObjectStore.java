package fulmar.ecs;

import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Object components. Dominion stores and queries them; each class also has a component of its own,
 * so that archetypes join objects with numbers, and whose columns cache each object and its twin,
 * so that a system's loop allocates nothing.
 */
final class ObjectStore implements AutoCloseable {
  private static final int OBJECT = 0;
  private static final int TWIN = 1;

  private final Storage storage;
  private final Set<Class<?>> presentationClasses;
  private final Map<Class<?>, Component> components = new HashMap<>();
  private final Map<Schema, Class<?>> types = new HashMap<>();
  private @Nullable GuardedDominion dominion;

  ObjectStore(Storage storage, Set<Class<?>> presentationClasses) {
    this.storage = storage;
    this.presentationClasses = presentationClasses;
  }

  /** A snapshot could not give such an object back, and losing it would move the entity's row. */
  static void requireSide(Component kind, boolean presentationEntity) {
    if (kind.isPresentation() && !presentationEntity) {
      throw new IllegalArgumentException(
          kind
              + " is presentation, so a simulation entity cannot have one; give it to a presentation child");
    }
  }

  Component componentOf(Class<?> type) {
    Component component = components.get(type);
    return component != null ? component : register(type);
  }

  Field fieldOf(Class<?> type) {
    return componentOf(type).fields().get(OBJECT);
  }

  /** The class that a store holds, or null if it is numeric. */
  @Nullable Class<?> typeOf(Store store) {
    return types.get(store.schema);
  }

  /** Stores an object for an entity that already has its class's component. */
  void put(long entity, Object value) {
    Store store = storage.store(componentOf(value.getClass()));
    long at = store.locate(entity);
    int chunk = (int) (at >>> 32);
    drop(store, chunk, (int) at);
    cache(store, TWIN, chunk)[(int) at] = dominion().create(entity, value);
    cache(store, OBJECT, chunk)[(int) at] = value;
    store.columns[OBJECT].stamps[chunk] =
        Math.max(store.columns[OBJECT].stamps[chunk], storage.stamp);
  }

  /** Carries over to Dominion an object that a writer put in the cache. */
  void adoptCached(long entity, Column column) {
    long at = column.store.locate(entity);
    if (at >= 0) {
      int chunk = (int) (at >>> 32);
      long stamp = column.stamps[chunk];
      put(entity, Objects.requireNonNull(cache(column.store, OBJECT, chunk)[(int) at]));
      column.stamps[chunk] = stamp;
    }
  }

  <T> T get(long entity, Class<T> type) {
    Store store = storage.store(componentOf(type));
    long at = store.locate(entity);
    if (at < 0) {
      throw new IllegalArgumentException(
          "Cannot reach " + type.getName() + ": " + store.whyAbsent(entity));
    }
    return dominion()
        .get(Objects.requireNonNull(cache(store, TWIN, (int) (at >>> 32))[(int) at]), type);
  }

  <T> Map<Long, T> all(Class<T> type) {
    return dominion == null ? Map.of() : Collections.unmodifiableMap(dominion.find(type));
  }

  void dropAll(Archetype archetype, Chunk chunk, int row) {
    for (int i = 0; i < archetype.stores.size(); i++) {
      drop(archetype.stores.get(i), chunk.id, row);
    }
  }

  /** Deletes a row's twin, if the store holds objects and the row has one. */
  void drop(Store store, int chunk, int row) {
    if (store.columns.length == 0 || store.columns[OBJECT].kind != Field.Kind.OBJECT) {
      return;
    }
    @Nullable Object[] twins = cache(store, TWIN, chunk);
    Object twin = twins[row];
    if (twin != null) {
      dominion().delete(twin, Objects.requireNonNull(typeOf(store)));
      twins[row] = null;
    }
  }

  @Override
  public void close() {
    if (dominion != null) {
      dominion.close();
    }
  }

  private Component register(Class<?> type) {
    if (Schema.class.isAssignableFrom(type)
        || (Modifier.isAbstract(type.getModifiers()) && !type.isArray())
        || type.isAnonymousClass()) {
      throw new IllegalArgumentException(
          type.getName()
              + " cannot be an object component: objects are stored by their exact, named, concrete class; wrap the value in a record");
    }
    if (components.size() == GuardedDominion.MAX_CLASSES) {
      throw new IllegalStateException(
          "Cannot store "
              + type.getName()
              + ": a world holds at most "
              + GuardedDominion.MAX_CLASSES
              + " classes of object component");
    }
    Component component = Component.named(type.getName());
    component.add(new ObjectField(component, "object"));
    component.add(new ObjectField(component, "twin"));
    if (presentationClasses.contains(type)) {
      component.presentation();
    }
    storage.store(component);
    components.put(type, component);
    types.put(component, type);
    return component;
  }

  private static @Nullable Object[] cache(Store store, int column, int chunk) {
    return (Object[]) store.columns[column].array(chunk);
  }

  private GuardedDominion dominion() {
    if (dominion == null) {
      dominion = new GuardedDominion();
    }
    return dominion;
  }
}

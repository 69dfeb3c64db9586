package fulmar.ecs;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** A world's singletons, by class. */
final class Resources {
  private final Map<Class<?>, Object> byType = new LinkedHashMap<>();

  <T> void put(Class<T> type, T resource) {
    if (byType.putIfAbsent(type, type.cast(resource)) != null) {
      throw new IllegalStateException("There is already a resource of " + type.getName());
    }
  }

  boolean has(Class<?> type) {
    return byType.containsKey(type);
  }

  <T> T get(Class<T> type) {
    Object resource = byType.get(type);
    if (resource == null) {
      throw new IllegalStateException(
          "There is no resource of "
              + type.getName()
              + "; add the plugin that provides it, or call App.provide");
    }
    return type.cast(resource);
  }

  /** Those that are part of the simulation's state, by class name. */
  Map<String, Stateful> stateful() {
    Map<String, Stateful> found = new TreeMap<>();
    byType.forEach(
        (type, resource) -> {
          if (resource instanceof Stateful state) {
            found.put(type.getName(), state);
          }
        });
    return found;
  }
}

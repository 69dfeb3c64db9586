package fulmar.ecs;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.engine.EntityRepository;
import dev.dominion.ecs.engine.IntEntity;
import dev.dominion.ecs.engine.system.Logging;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A Dominion, with a guard against each known fault of version 0.9.0.
 *
 * <p>Each object lives in a twin of its own, beside a {@link Link} that names our entity. So a
 * class has one composition, however entities mix classes: Dominion reserves tens of kilobytes for
 * each composition, and mis-sorts some orders of three or more components.
 */
final class GuardedDominion implements AutoCloseable {
  /** Dominion's tables hold 1,024 classes; it keeps one index, and {@link Link} takes one. */
  static final int MAX_CLASSES = 1022;

  private static final int CHUNK_BITS = 12;
  private static final int CLASS_INDEX_BITS = 14;
  private static final String LOG_FORMAT = "java.util.logging.SimpleFormatter.format";
  private static final String SHOW_BANNER = "dominion.show-banner";

  private record Link(long entity) {}

  /** How much of one class's composition is in use. */
  private static final class Slots {
    int filled;
    int highWater;
  }

  private final Dominion dominion = open();
  private final Map<Class<?>, Slots> slots = new HashMap<>();

  /** Stores an object, and returns its twin. */
  Object create(long entity, Object value) {
    Slots used = slots.computeIfAbsent(value.getClass(), _ -> new Slots());
    // A query stops at the first empty chunk, so each chunk starts with a twin that stays for good.
    if (used.filled == used.highWater && used.highWater % (1 << CHUNK_BITS) == 0) {
      dominion.createEntity(new Link(Entity.NONE), value);
      used.filled++;
    }
    used.highWater = Math.max(used.highWater, ++used.filled);
    return dominion.createEntity(new Link(entity), value);
  }

  /** Deletes a twin. Dominion throws on a second deletion, so the caller forgets it. */
  void delete(Object twin, Class<?> type) {
    dominion.deleteEntity((IntEntity) twin);
    Objects.requireNonNull(slots.get(type)).filled--;
  }

  <T> T get(Object twin, Class<T> type) {
    return ((IntEntity) twin).get(type);
  }

  /** Queries afresh each time, because a kept result misses what is added later. */
  <T> Map<Long, T> find(Class<T> type) {
    Map<Long, T> found = new TreeMap<>();
    if (slots.containsKey(type)) {
      for (var result : dominion.findCompositionsWith(Link.class, type)) {
        if (result.comp1().entity() != Entity.NONE) {
          found.put(result.comp1().entity(), result.comp2());
        }
      }
    }
    return found;
  }

  @Override
  public void close() {
    dominion.close();
  }

  private static synchronized Dominion open() {
    // Loading Dominion overwrites the JVM's log format, and prints a banner.
    String format = System.getProperty(LOG_FORMAT);
    String banner = System.setProperty(SHOW_BANNER, "false");
    try {
      // Dominion.create() takes one of 1,024 logging slots for good. A negative one means none.
      Dominion dominion =
          new EntityRepository(
              "fulmar", CLASS_INDEX_BITS, CHUNK_BITS, 0, new Logging.Context("fulmar", -1));
      // Its table of classes confuses those whose hashes collide. Its fallback map is exact.
      IntEntity probe = (IntEntity) dominion.createEntity();
      probe.getComposition().getRepository().getClassIndex().useUseFallbackMap();
      return dominion;
    } finally {
      restore(LOG_FORMAT, format);
      restore(SHOW_BANNER, banner);
    }
  }

  private static void restore(String property, @Nullable String value) {
    if (value == null) {
      System.clearProperty(property);
    } else {
      System.setProperty(property, value);
    }
  }
}

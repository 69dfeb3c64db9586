package fulmar.assets.world;

import fulmar.assets.internal.Packer;
import fulmar.assets.internal.Unpacker;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One stage's result: read from the cache or made, once, when it is first asked for.
 *
 * @param <T> the result
 */
final class Bundle<T> implements Supplier<T> {
  /** How a result goes to disk and comes back. */
  record Format<T>(BiConsumer<T, Packer> write, Function<Unpacker, T> read) {}

  final String name;
  final String key;
  final Format<T> format;
  private final @Nullable BundleCache cache;
  private final Supplier<T> make;
  private @Nullable T result;

  Bundle(String name, String key, Format<T> format, @Nullable BundleCache cache, Supplier<T> make) {
    this.name = name;
    this.key = key;
    this.format = format;
    this.cache = cache;
    this.make = make;
  }

  /** Reads it if it is cached, and returns whether it is now at hand. */
  boolean fetch() {
    if (result == null && cache != null) {
      result = cache.read(this);
    }
    return result != null;
  }

  @Override
  public T get() {
    if (result == null) {
      result = cache == null ? make.get() : cache.readOrMake(this, make);
    }
    return result;
  }
}

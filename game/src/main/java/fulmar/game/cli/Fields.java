package fulmar.game.cli;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One object of a report: named values, in the order in which they were put. */
final class Fields {
  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  /**
   * Adds a boolean, a number, a list, more fields, or null. An enum is shown as its name in lower
   * case, and anything else (an id, a path) as its text.
   */
  Fields put(String key, @Nullable Object value) {
    values.put(key, value);
    return this;
  }

  Map<String, @Nullable Object> values() {
    return Collections.unmodifiableMap(values);
  }
}

package fulmar.systems.progress;

import java.util.HashMap;
import java.util.Map;

/**
 * The values that one plugin keeps in the current {@link Profile}. They stay in the save while its
 * mod is away. Reading allocates nothing, nor does setting a value to what it already is.
 *
 * {@snippet :
 * SavedState saved = Profile.of(app).state(new Id("airshow", "programme"));
 * saved.set("loops", saved.number("loops", 0) + 1);
 * }
 */
public final class SavedState {
  private final Map<String, Object> values = new HashMap<>();
  private final Runnable changed;

  SavedState(Runnable changed) {
    this.changed = changed;
  }

  /** The number under a key, or {@code otherwise} if there is none. */
  public double number(String key, double otherwise) {
    return values.get(key) instanceof Double number ? number : otherwise;
  }

  /** The flag under a key, or {@code otherwise} if there is none. */
  public boolean flag(String key, boolean otherwise) {
    return values.get(key) instanceof Boolean flag ? flag : otherwise;
  }

  /** The text under a key, or {@code otherwise} if there is none. */
  public String text(String key, String otherwise) {
    return values.get(key) instanceof String text ? text : otherwise;
  }

  /** Keeps a finite number. */
  public void set(String key, double number) {
    if (!Double.isFinite(number)) {
      throw new IllegalArgumentException("'" + key + "' must be finite, not " + number + ".");
    }
    if (number(key, Double.NaN) != number) {
      put(key, number);
    }
  }

  /** Keeps a flag. */
  public void set(String key, boolean flag) {
    put(key, flag);
  }

  /** Keeps a text. */
  public void set(String key, String text) {
    put(key, text);
  }

  /** Forgets a key. */
  public void remove(String key) {
    if (values.remove(key) != null) {
      changed.run();
    }
  }

  Map<String, Object> values() {
    return Map.copyOf(values);
  }

  void load(Map<String, Object> loaded) {
    values.clear();
    values.putAll(loaded);
  }

  private void put(String key, Object value) {
    if (!value.equals(values.put(key, value))) {
      changed.run();
    }
  }
}

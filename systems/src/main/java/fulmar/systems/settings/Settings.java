package fulmar.systems.settings;

import fulmar.ecs.App;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The resource that holds each {@link Setting}'s value. Reading allocates nothing, so read it in
 * every frame and a change applies at once. It is for presentation alone: no recording keeps it, so
 * a tick must not read it.
 */
public final class Settings {
  private final List<Setting> declared = new ArrayList<>();
  private final List<Setting> declaredView = Collections.unmodifiableList(declared);
  private final Map<String, Value> values = new HashMap<>();
  private int changes;

  private static final class Value {
    final Setting setting;
    double number;
    String word = "";
    List<String> offered = List.of();

    Value(Setting setting) {
      this.setting = setting;
    }
  }

  /** Starts with the {@link GameSettings}, at their usual values. */
  public Settings() {
    GameSettings.ALL.forEach(this::declare);
  }

  /** The application's settings. */
  public static Settings of(App app) {
    return app.resource(Settings.class, Settings::new);
  }

  /**
   * Adds a setting. Declaring the same one again does nothing.
   *
   * @throws IllegalArgumentException if a different setting has the same id
   */
  public void declare(Setting setting) {
    Value known = values.get(setting.id());
    if (known == null) {
      var value = new Value(setting);
      values.put(setting.id(), value);
      declared.add(setting);
      if (setting instanceof Setting.Choice choice) {
        value.offered = choice.choices();
      }
      reset(setting);
    } else if (!known.setting.equals(setting)) {
      throw new IllegalArgumentException(
          "Two different settings have the id '" + setting.id() + "'. Rename one of them.");
    }
  }

  /** Every setting, in the order of declaration. */
  public List<Setting> all() {
    return declaredView;
  }

  /** A count that rises whenever a value changes. */
  public int changes() {
    return changes;
  }

  /** Whether it is on. */
  public boolean get(Setting.Toggle setting) {
    return value(setting).number != 0;
  }

  /** The chosen word. */
  public String get(Setting.Choice setting) {
    return value(setting).word;
  }

  /** The number. */
  public double get(Setting.Range setting) {
    return value(setting).number;
  }

  /** Switches it. */
  public void set(Setting.Toggle setting, boolean on) {
    change(value(setting), on ? 1 : 0, "");
  }

  /**
   * Chooses.
   *
   * @throws IllegalArgumentException if the word is neither among its choices nor offered
   */
  public void set(Setting.Choice setting, String word) {
    if (!setting.choices().contains(word) && !offered(setting).contains(word)) {
      throw new IllegalArgumentException(
          "The setting '" + setting.id() + "' is one of " + offered(setting) + ", not " + word);
    }
    change(value(setting), 0, word);
  }

  /** Sets the number, or the nearest to it in the range. */
  public void set(Setting.Range setting, double number) {
    double finite = Double.isNaN(number) ? setting.usual() : number;
    change(value(setting), Math.clamp(finite, setting.least(), setting.most()), "");
  }

  /** Gives a setting its usual value. */
  public void reset(Setting setting) {
    switch (setting) {
      case Setting.Toggle toggle -> set(toggle, toggle.usual());
      case Setting.Choice choice -> set(choice, choice.usual());
      case Setting.Range range -> set(range, range.usual());
    }
  }

  /** The words that the menu offers: at first, the setting's own choices. */
  public List<String> offered(Setting.Choice setting) {
    return value(setting).offered;
  }

  /** Has the menu offer other words, such as only those that this machine can do. */
  public void offer(Setting.Choice setting, List<String> words) {
    if (words.isEmpty()) {
      throw new IllegalArgumentException("The setting '" + setting.id() + "' needs a choice.");
    }
    value(setting).offered = List.copyOf(words);
  }

  private void change(Value value, double number, String word) {
    if (value.number != number || !value.word.equals(word)) {
      value.number = number;
      value.word = word;
      changes++;
    }
  }

  private Value value(Setting setting) {
    Value value = values.get(setting.id());
    if (value == null) {
      throw new IllegalArgumentException(
          "The setting '" + setting.id() + "' is not declared. Pass it to Settings.declare first.");
    }
    return value;
  }
}

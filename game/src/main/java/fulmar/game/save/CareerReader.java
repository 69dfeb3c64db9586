package fulmar.game.save;

import com.fasterxml.jackson.databind.JsonNode;
import fulmar.assets.content.Id;
import fulmar.systems.progress.Bookmark;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.MissionResult;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.Totals;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the career in a save's tree. It passes over what it does not know, and throws {@link
 * IllegalArgumentException} where something that it knows is wrong.
 */
final class CareerReader {
  private CareerReader() {}

  static Career read(JsonNode save) {
    Set<Id> aircraft = ids(save, "aircraft");
    aircraft.add(Career.FIRST_AIRCRAFT);
    return new Career(
        save.has("name") ? text(save, "name") : "",
        count(save, "coins", Profile.MOST),
        count(save, "stars", Profile.MOST),
        aircraft,
        ids(save, "collected"),
        missions(table(save, "missions")),
        save.has("logbook") ? totals(table(save, "logbook")) : Totals.NONE,
        save.has("states") ? states(table(save, "states")) : Map.of(),
        bookmark(save.path("bookmark")));
  }

  static Optional<Id> id(String text) {
    try {
      return Optional.of(Id.parse(text));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  static Optional<Id> id(JsonNode item) {
    return item.isTextual() ? id(item.textValue()) : Optional.empty();
  }

  /** The value as a plugin sees it, if it is of a kind that a plugin can keep. */
  static Optional<Object> plain(JsonNode value) {
    if (value.isNumber() && Double.isFinite(value.doubleValue())) {
      return Optional.of(value.doubleValue());
    }
    return value.isBoolean()
        ? Optional.of(value.booleanValue())
        : Optional.ofNullable(value.textValue());
  }

  private static Set<Id> ids(JsonNode save, String key) {
    require(save.path(key).isArray(), key, "a list");
    Set<Id> ids = new HashSet<>();
    save.path(key).forEach(item -> id(item).ifPresent(ids::add));
    return ids;
  }

  private static void eachById(JsonNode table, BiConsumer<Id, JsonNode> reader) {
    for (var entry : table.properties()) {
      id(entry.getKey()).ifPresent(id -> reader.accept(id, entry.getValue()));
    }
  }

  private static Map<Id, MissionResult> missions(JsonNode table) {
    Map<Id, MissionResult> missions = new HashMap<>();
    eachById(
        table,
        (id, best) -> {
          int stars = (int) count(best, "stars", Integer.MAX_VALUE);
          missions.put(id, new MissionResult(stars, number(best, "seconds")));
        });
    return missions;
  }

  private static Totals totals(JsonNode logbook) {
    return new Totals(
        number(logbook, "seconds"),
        count(logbook, "landings", Profile.MOST),
        logbook.hasNonNull("softest_landing")
            ? number(logbook, "softest_landing")
            : Double.POSITIVE_INFINITY);
  }

  private static Map<Id, Map<String, Object>> states(JsonNode table) {
    Map<Id, Map<String, Object>> states = new HashMap<>();
    eachById(
        table,
        (owner, state) -> {
          Map<String, Object> values = new HashMap<>();
          for (var entry : state.properties()) {
            plain(entry.getValue()).ifPresent(value -> values.put(entry.getKey(), value));
          }
          if (!values.isEmpty()) {
            states.put(owner, Map.copyOf(values));
          }
        });
    return states;
  }

  /** One that makes no sense costs only itself: it is no reason to go back to a backup. */
  private static @Nullable Bookmark bookmark(JsonNode mark) {
    try {
      return new Bookmark(
          Id.parse(text(mark, "aircraft")),
          Bookmark.Stance.valueOf(text(mark, "stance").toUpperCase(Locale.ROOT)),
          place(mark.path("place")),
          Id.parse(text(mark, "airport")),
          number(mark, "fuel"),
          mark.hasNonNull("pilot") ? place(mark.path("pilot")) : null,
          mark.hasNonNull("mission") ? Id.parse(text(mark, "mission")) : null,
          (long) number(mark, "day"),
          number(mark, "time_of_day"),
          Id.parse(text(mark, "weather")),
          mark.path("weather_changes").asBoolean(),
          text(mark, "assists"));
    } catch (IllegalArgumentException _) {
      return null;
    }
  }

  private static Bookmark.Place place(JsonNode place) {
    return new Bookmark.Place(
        number(place, "x"), number(place, "y"), number(place, "z"), number(place, "heading"));
  }

  private static JsonNode table(JsonNode parent, String key) {
    require(parent.path(key).isObject(), key, "an object");
    return parent.path(key);
  }

  private static String text(JsonNode parent, String key) {
    require(parent.path(key).isTextual(), key, "text");
    return parent.path(key).textValue();
  }

  private static double number(JsonNode parent, String key) {
    JsonNode value = parent.path(key);
    require(value.isNumber() && Double.isFinite(value.doubleValue()), key, "a number");
    return value.doubleValue();
  }

  private static long count(JsonNode parent, String key, long most) {
    double number = parent.path(key).isNumber() ? parent.path(key).doubleValue() : -1;
    boolean whole = number >= 0 && number <= (double) most && number == Math.rint(number);
    require(whole, key, "a whole number from 0 to " + most);
    return (long) number;
  }

  private static void require(boolean holds, String key, String what) {
    if (!holds) {
      throw new IllegalArgumentException("\"" + key + "\" must be " + what);
    }
  }
}

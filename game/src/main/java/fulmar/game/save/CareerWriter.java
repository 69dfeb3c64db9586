package fulmar.game.save;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import fulmar.assets.content.Id;
import fulmar.systems.progress.Bookmark;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Totals;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Lays a career over a save's tree. It changes only what {@link CareerReader} reads. */
final class CareerWriter {
  private CareerWriter() {}

  /** Writes {@code career} into a tree from which {@code old} was read. */
  static void write(Career career, Career old, ObjectNode save) {
    save.put("name", career.name()).put("coins", career.coins()).put("stars", career.stars());
    ids(career.aircraft(), save, "aircraft");
    ids(career.collected(), save, "collected");

    ObjectNode missions = tableById(save, "missions");
    old.missions().keySet().stream()
        .filter(id -> !career.missions().containsKey(id))
        .forEach(id -> missions.remove(id.qualified()));
    new TreeMap<>(career.missions())
        .forEach(
            (id, best) ->
                table(missions, id.qualified())
                    .put("stars", best.stars())
                    .put("seconds", best.seconds()));

    totals(career.totals(), table(save, "logbook"));

    ObjectNode states = tableById(save, "states");
    var owners = new TreeSet<>(old.states().keySet());
    owners.addAll(career.states().keySet());
    for (Id owner : owners) {
      state(career.states().getOrDefault(owner, Map.of()), table(states, owner.qualified()));
    }

    Bookmark bookmark = career.bookmark();
    if (bookmark != null) {
      bookmark(bookmark, table(save, "bookmark"));
    } else if (old.bookmark() != null) {
      save.remove("bookmark");
    }
  }

  private static void ids(Set<Id> ids, ObjectNode save, String key) {
    ArrayNode list = save.arrayNode();
    ids.stream().sorted().map(Id::qualified).forEach(list::add);
    save.path(key).valueStream().filter(item -> CareerReader.id(item).isEmpty()).forEach(list::add);
    save.set(key, list);
  }

  private static void totals(Totals totals, ObjectNode logbook) {
    logbook.put("seconds", totals.seconds()).put("landings", totals.landings());
    if (Double.isFinite(totals.softestLanding())) {
      logbook.put("softest_landing", totals.softestLanding());
    } else {
      logbook.remove("softest_landing");
    }
  }

  private static void state(Map<String, Object> values, ObjectNode state) {
    state
        .properties()
        .removeIf(
            entry ->
                !values.containsKey(entry.getKey())
                    && CareerReader.plain(entry.getValue()).isPresent());
    for (var entry : new TreeMap<>(values).entrySet()) {
      String key = entry.getKey();
      // A number that has not changed keeps digits that a double lacks.
      if (!CareerReader.plain(state.path(key)).equals(Optional.of(entry.getValue()))) {
        switch (entry.getValue()) {
          case Double number -> state.put(key, number);
          case Boolean flag -> state.put(key, flag);
          default -> state.put(key, entry.getValue().toString());
        }
      }
    }
  }

  private static void bookmark(Bookmark bookmark, ObjectNode mark) {
    mark.put("aircraft", bookmark.aircraft().qualified())
        .put("stance", bookmark.stance().name().toLowerCase(Locale.ROOT));
    place(bookmark.place(), table(mark, "place"));
    mark.put("airport", bookmark.airport().qualified()).put("fuel", bookmark.fuel());
    Bookmark.Place pilot = bookmark.pilot();
    if (pilot == null) {
      mark.remove("pilot");
    } else {
      place(pilot, table(mark, "pilot"));
    }
    Id mission = bookmark.mission();
    if (mission == null) {
      mark.remove("mission");
    } else {
      mark.put("mission", mission.qualified());
    }
    mark.put("day", bookmark.day())
        .put("time_of_day", bookmark.timeOfDay())
        .put("weather", bookmark.weather().qualified())
        .put("weather_changes", bookmark.weatherChanges())
        .put("assists", bookmark.assists());
  }

  private static void place(Bookmark.Place place, ObjectNode at) {
    at.put("x", place.x()).put("y", place.y()).put("z", place.z()).put("heading", place.heading());
  }

  private static ObjectNode table(ObjectNode parent, String key) {
    return parent.get(key) instanceof ObjectNode table ? table : parent.putObject(key);
  }

  /** Gives their mod to the bare ids that a person typed, so that none is written twice. */
  private static ObjectNode tableById(ObjectNode parent, String key) {
    List<Map.Entry<String, JsonNode>> entries = List.copyOf(parent.path(key).properties());
    ObjectNode table = parent.putObject(key);
    for (var entry : entries) {
      String name = CareerReader.id(entry.getKey()).map(Id::qualified).orElse(entry.getKey());
      table.set(name, entry.getValue());
    }
    return table;
  }
}

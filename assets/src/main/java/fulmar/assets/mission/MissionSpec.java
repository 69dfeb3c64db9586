package fulmar.assets.mission;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentFile;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.world.WorldRecipe;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The head of a mission's file: what lists and maps need. Its steps are read when it is played, by
 * the plugins that define them.
 *
 * @param order its place in the story, or in the list of side missions; a job's number at its field
 * @param aircraft the aircraft that it lends
 * @param coins what its first completion pays
 * @param start where the aircraft begins
 * @param source its file
 */
public record MissionSpec(
    Id id,
    Kind kind,
    int order,
    Id aircraft,
    int coins,
    Place start,
    Outset outset,
    Source source) {
  private static final List<String> HEAD =
      List.of("kind", "order", "aircraft", "coins", "start", "outset", "text");
  private static final List<String> BODY =
      List.of(
          "time",
          "clock_rate",
          "weather",
          "wind_from",
          "wind_speed",
          "payload",
          "briefer",
          "debriefer",
          "place",
          "step",
          "on",
          "star");
  private static final int USUAL_COINS = 200;
  private static final int LAST = 1000;

  /** Where a mission belongs. */
  public enum Kind {
    /** A chapter of the story. */
    STORY,
    /** Found at a marker in the world. */
    SIDE,
    /** Made up by a job board. It pays coins only, and once: each of its stars is a tip. */
    JOB
  }

  /** How the aircraft begins. */
  public enum Outset {
    /** Lined up on the start's airport, into the wind. */
    RUNWAY,
    /** On a stand there, with the pilot on foot beside it. */
    STAND,
    /** At rest at the start itself, on land or water. */
    PARKED,
    /** In level flight at the start itself. */
    AIR
  }

  /** A mission's TOML, which can be read again. */
  public interface Source {
    /** Reads it as {@link Table#read} does. */
    <T> T read(Function<Table, T> reader);

    /** Returns the translation key of one of its texts, which generated missions may share. */
    default String textKey(Id mission, String name) {
      return MissionSpec.textKey(mission, name);
    }
  }

  /** Reads the heads of every mod's {@code missions} folder: the story first, each in its order. */
  public static Catalog<MissionSpec> load(
      Mods mods, Catalog<AircraftSpec> aircraft, WorldRecipe world) {
    Map<Id, ContentFile> files = new HashMap<>();
    mods.files("missions").forEach(file -> files.put(file.id(), file));
    List<MissionSpec> read =
        Catalog.load(
                mods,
                "missions",
                "mission",
                (id, table) ->
                    head(id, table, Objects.requireNonNull(files.get(id))::read, aircraft, world))
            .values();
    Comparator<MissionSpec> order =
        Comparator.comparing(MissionSpec::kind).thenComparingInt(MissionSpec::order);
    return Catalog.of("mission", read.stream().sorted(order).toList(), MissionSpec::id);
  }

  /** Reads the head of a mission that is in no mod's folder, such as one that code has written. */
  public static MissionSpec read(
      Id id, Source source, Catalog<AircraftSpec> aircraft, WorldRecipe world) {
    return source.read(table -> head(id, table, source, aircraft, world));
  }

  private static MissionSpec head(
      Id id, Table table, Source source, Catalog<AircraftSpec> aircraft, WorldRecipe world) {
    Stream.concat(HEAD.stream(), BODY.stream()).forEach(table::has);
    Id type = table.reference("aircraft", aircraft, id.mod());
    Place start = Place.read(table.table("start"), world, id.mod());
    boolean atField = start.feature() == Place.Feature.AIRPORT;
    Outset outset = table.choice("outset", atField ? Outset.RUNWAY : Outset.AIR);
    if (outset == Outset.RUNWAY || outset == Outset.STAND) {
      if (!atField) {
        throw table.problem(
            "outset", "this needs a start at an airport: use \"parked\" or \"air\"");
      }
    }
    int coins = table.integer("coins", USUAL_COINS);
    if (coins < 0) {
      throw table.problem("coins", "give 0 or more");
    }
    return new MissionSpec(
        id,
        table.choice("kind", Kind.SIDE),
        table.integer("order", LAST),
        type,
        coins,
        start,
        outset,
        source);
  }

  /** Reads the rest of its file. The reader need not ask for the head's keys. */
  public <T> T readBody(Function<Table, T> reader) {
    return source.read(
        table -> {
          HEAD.forEach(table::has);
          return reader.apply(table);
        });
  }

  /** Returns the translation key of one of a mission's own texts, such as "title". */
  public static String textKey(Id mission, String name) {
    return "mission." + mission.toString().replace(':', '.') + "." + name;
  }

  /** Returns the translation key of one of its own texts. */
  public String textKey(String name) {
    return source.textKey(id, name);
  }
}

package fulmar.systems.mission;

import fulmar.assets.Content;
import fulmar.assets.airports.Airport;
import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.content.UnknownIdException;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.mission.Offset;
import fulmar.assets.mission.Place;
import fulmar.assets.mission.Spot;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Landscape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * A mission's file while it is read: what a {@link Step.Reader} finds places and texts with, and
 * declares its state to. Every mistake is thrown with its file and line.
 */
public final class Script {
  // A line is on the air for so many seconds, and so many more for each letter of its English.
  private static final double LEAST_AIR_TIME = 2;
  private static final double AIR_TIME_A_LETTER = 0.05;

  final Memory memory = new Memory();
  final List<Line> lines = new ArrayList<>();
  boolean sequential = true;
  private final MissionSpec spec;
  private final Content content;
  private final Landscape landscape;
  private final Map<String, Spot> places = new LinkedHashMap<>();
  private final Map<String, Measure> measures = new LinkedHashMap<>();
  private final Map<String, Signal> signals = new LinkedHashMap<>();
  private final Map<String, Table> ids = new HashMap<>();
  private final Map<Class<?>, Object> shared = new HashMap<>();

  Script(MissionSpec spec, Content content, Landscape landscape) {
    this.spec = spec;
    this.content = content;
    this.landscape = landscape;
  }

  /** The mission. */
  public MissionSpec spec() {
    return spec;
  }

  /** The content, to check ids against. */
  public Content content() {
    return content;
  }

  /** The world that it is laid out in. */
  public Landscape landscape() {
    return landscape;
  }

  /**
   * Whether the step being read is a {@code [[step]]}. An {@code [[on]]} should not lead the way.
   */
  public boolean inSequence() {
    return sequential;
  }

  /**
   * Refuses a step that is never done as a {@code [[step]]}, where the mission would hang on it.
   */
  public void requireBeside(Table table) {
    if (sequential) {
      throw table.problem("do", "it goes on beside the other steps: make this an [[on]]");
    }
  }

  /** Makes a number for a step to remember. */
  public Variable variable() {
    return memory.keep(new Variable());
  }

  /** Makes a place for a step to remember an entity. */
  public Handle handle() {
    return memory.handle();
  }

  /** Makes many numbers for a step to remember. They start at 0, and snapshots keep them. */
  public float[] floats(int count) {
    return memory.floats(count);
  }

  /** Returns the mission's one object of a class, made by whichever step asks first. */
  public <T> T shared(Class<T> type, Supplier<T> ifAbsent) {
    if (!shared.containsKey(type)) {
      shared.put(type, ifAbsent.get());
    }
    return type.cast(Objects.requireNonNull(shared.get(type)));
  }

  /** Declares a measure. Steps that give the same name share one. */
  public Measure measure(String name, Measure.Unit unit) {
    Measure measure = measures.computeIfAbsent(name, _ -> memory.keep(new Measure(name, unit)));
    if (measure.unit() != unit) {
      throw new IllegalArgumentException(
          "The measure '" + name + "' is already a " + measure.unit() + ", not a " + unit + ".");
    }
    return measure;
  }

  /** Declares an event. Steps that give the same name share one. */
  public Signal signal(String name) {
    Table named = ids.get(name);
    if (named != null) {
      throw taken(named, name);
    }
    return signals.computeIfAbsent(name, _ -> new Signal(variable()));
  }

  /** Reads a key that holds a place: a table, or the name of one under {@code [place]}. */
  public Spot place(Table table, String key) {
    return table.isTable(key) ? place(table.table(key)) : named(table, key, "place", places);
  }

  /** Reads a key that holds a list of places, each a table; none if it is absent. */
  public List<Spot> places(Table table, String key) {
    return table.tables(key).stream().map(this::place).toList();
  }

  /** Reads a table that is a place. It may have other keys too. */
  public Spot place(Table table) {
    if (table.has("place")) {
      Spot origin = named(table, "place", "place", places);
      return Offset.read(table, Offset.Datum.ABOVE).from(origin, landscape.terrain());
    }
    Place place = Place.read(table, content.world(), spec.id().mod());
    return place
        .locate(landscape)
        .orElseThrow(
            () ->
                table.problem(
                    place.feature().name().toLowerCase(Locale.ROOT),
                    "this world has no " + place.id()));
  }

  /** Reads a table's {@code speed}, at which the bots fly; NaN, for their own, if it is absent. */
  public double speed(Table table) {
    return table.quantity("speed", Dimension.SPEED, 1, 700, Double.NaN);
  }

  /** Reads a key that names an airport. */
  public Airport airport(Table table, String key) {
    return landscape.airports().get(table.reference(key, landscape.airports(), spec.id().mod()));
  }

  /** Reads a key that names a text, of the mission's own or of any language file. */
  public String text(Table table, String key) {
    return textNamed(table, key, table.text(key));
  }

  /** Reads a key that names a text, or returns a translation key to fall back on. */
  public String text(Table table, String key, String fallback) {
    return table.has(key) ? text(table, key) : fallback;
  }

  /** Reads a list of the mission's texts, each named {@code SPEAKER.NAME}; none if it is absent. */
  public List<Line> lines(Table table, String key) {
    if (!table.has(key)) {
      return List.of();
    }
    List<Line> read = table.texts(key).stream().map(name -> line(table, key, name)).toList();
    lines.addAll(read);
    return read;
  }

  private Line line(Table table, String key, String name) {
    String text = textNamed(table, key, name);
    String speaker = name.substring(0, Math.max(0, name.indexOf('.')));
    Translations english = content.translations();
    if (!english.has("character." + speaker)) {
      var unknown = new UnknownIdException("speaker", speaker, keysUnder("character."));
      throw table.problem(key, "name a line SPEAKER.NAME. " + unknown.getMessage());
    }
    return new Line(
        speaker, text, LEAST_AIR_TIME + AIR_TIME_A_LETTER * english.text(text).length());
  }

  /** Reads a key that names a speaker, or returns one to fall back on. */
  String speaker(Table table, String key, String fallback) {
    String speaker = table.text(key, fallback);
    if (table.has(key) && !content.translations().has("character." + speaker)) {
      var unknown = new UnknownIdException("speaker", speaker, keysUnder("character."));
      throw table.problem(key, String.valueOf(unknown.getMessage()));
    }
    return speaker;
  }

  private String textNamed(Table table, String key, String name) {
    if (content.translations().has(spec.textKey(name))) {
      return spec.textKey(name);
    }
    if (content.translations().has(name)) {
      return name;
    }
    var unknown = new UnknownIdException("text", name, keysUnder(spec.textKey("")));
    throw table.problem(key, unknown.getMessage() + " Texts are written under [text.en].");
  }

  private List<String> keysUnder(String prefix) {
    return content.translations().keys().stream()
        .filter(key -> key.startsWith(prefix))
        .map(key -> key.substring(prefix.length()))
        .toList();
  }

  void namePlaces(Table table) {
    table.keys().forEach(name -> places.put(name, place(table.table(name))));
  }

  /** Declares an event that a table's {@code id} makes, and that nothing else may raise. */
  Signal ownSignal(Table table, String name) {
    if (signals.containsKey(name)) {
      throw taken(table, name);
    }
    Signal signal = signal(name);
    ids.put(name, table);
    return signal;
  }

  private static RuntimeException taken(Table table, String name) {
    return table.problem("id", "\"" + name + "\" is the name of an event already: choose another");
  }

  Signal signalNamed(Table table, String key) {
    return named(table, key, "event", signals);
  }

  Limit limit(Table table) {
    return Limit.read(table, named(table, "measure", "measure", measures));
  }

  List<Measure> measures() {
    return List.copyOf(measures.values());
  }

  static <T> T named(Table table, String key, String noun, Map<String, T> known) {
    String typed = table.text(key);
    T found = known.get(typed.strip().toLowerCase(Locale.ROOT));
    found = found == null ? known.get(typed) : found;
    if (found == null) {
      var unknown = new UnknownIdException(noun, typed, known.keySet());
      throw table.problem(key, String.valueOf(unknown.getMessage()));
    }
    return found;
  }
}

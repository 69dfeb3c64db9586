package fulmar.systems.mission;

import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.mission.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A mission's whole file, read and laid out in the world. */
public final class Plan {
  private static final int STARS = 3;

  /** What an {@code [[on]]} with only dialogue does. */
  private static final Step NOTHING = _ -> true;

  final Script script;
  final Setting setting;
  final Log log;
  final Plight plight;
  final List<Task> sequence = new ArrayList<>();
  final List<Reaction> reactions = new ArrayList<>();
  final List<Task> tasks = new ArrayList<>();
  private final String briefer;
  private final String debriefer;
  private final List<Step> steps;
  private final List<Star> stars;
  private final List<Measure> measures;

  Plan(Table file, Script script, Map<String, Step.Reader> kinds) {
    this.script = script;
    setting = Setting.read(file, script);
    log = new Log(script);
    plight = new Plight(script);
    script.namePlaces(file.tableOrEmpty("place"));
    for (Table table : file.tables("step")) {
      sequence.add(new Task(table, script, step(table, kinds)));
    }
    if (sequence.isEmpty()) {
      throw file.problem("step", "a mission needs at least one [[step]]");
    }
    List<Line> said = script.lines;
    briefer = script.speaker(file, "briefer", said.isEmpty() ? "tam" : said.getFirst().speaker());
    debriefer =
        script.speaker(file, "debriefer", said.isEmpty() ? briefer : said.getLast().speaker());
    tasks.addAll(sequence);
    script.sequential = false;
    // A reaction may wait for an event that a later one declares.
    List<Table> ons = file.tables("on");
    for (Table table : ons) {
      boolean talk = table.has("say") && !table.has("do");
      tasks.add(new Task(table, script, talk ? NOTHING : step(table, kinds)));
    }
    for (int i = 0; i < ons.size(); i++) {
      reactions.add(new Reaction(ons.get(i), script, tasks.get(sequence.size() + i)));
    }
    steps = tasks.stream().map(task -> task.step).toList();
    stars = stars(file);
    measures = script.measures();
    boolean listed = script.content().missions().find(spec().id()).isPresent();
    if (listed && !script.content().translations().has(spec().textKey("title"))) {
      throw file.problem("text", "a mission needs a name: add title = \"...\" under [text.en]");
    }
  }

  private Step step(Table table, Map<String, Step.Reader> kinds) {
    return Script.named(table, "do", "step", kinds).read(table, script);
  }

  private List<Star> stars(Table file) {
    List<Star> read = file.tables("star").stream().map(this::star).toList();
    if (read.size() != (spec().kind() == MissionSpec.Kind.JOB ? read.size() : STARS)) {
      throw file.problem("star", "give three [[star]] tables, not " + read.size());
    }
    return read;
  }

  private Star star(Table table) {
    if (!table.has("measure")) {
      return new Star(script.text(table, "text", "task.complete"), null);
    }
    Limit limit = script.limit(table);
    String text = script.text(table, "text", "task." + limit.measure().name());
    if (!script.content().translations().has(text)) {
      throw table.problem("measure", "this measure has no words of its own: add text = \"NAME\"");
    }
    return new Star(text, limit);
  }

  /** The head of its file. */
  public MissionSpec spec() {
    return script.spec();
  }

  /** Who gives its briefing: the first to speak in its steps, unless the file says. */
  public String briefer() {
    return briefer;
  }

  /** Who has the last word: the last to speak in its steps, unless the file says. */
  public String debriefer() {
    return debriefer;
  }

  /** The place where it begins. */
  public Spot start() {
    return setting.start();
  }

  /** The tasks for its stars. */
  public List<Star> stars() {
    return stars;
  }

  /** Its steps: the sequence, then the reactions. */
  public List<Step> steps() {
    return steps;
  }

  /** All that it measures. */
  public List<Measure> measures() {
    return measures;
  }

  /** The seconds since midnight at which it begins. */
  public double timeOfDay() {
    return setting.timeOfDay();
  }

  /** The weather in which it begins. */
  public Id weather() {
    return setting.weather().id();
  }
}

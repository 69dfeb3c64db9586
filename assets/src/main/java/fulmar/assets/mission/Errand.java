package fulmar.assets.mission;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Dimension;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A kind of job: who wants what carried. A job board chooses the rest.
 *
 * @param passengers the most people; 0 for cargo
 * @param load the most kilograms of cargo
 * @param smallest with {@code largest}, the usual payloads of the aircraft that it is offered to
 * @param earliest with {@code latest}, the hours between which it begins
 * @param urgent whether it fails at a deadline
 * @param pay a multiple of the usual
 * @param line the name of the radio line that opens it
 */
public record Errand(
    Id id,
    int passengers,
    double load,
    double smallest,
    double largest,
    double earliest,
    double latest,
    boolean urgent,
    List<Tip> tips,
    double pay,
    String line) {
  private static final double HEAVIEST = 1e6;
  private static final int MOST_TIPS = 2;
  private static final List<String> TEXTS = List.of("title", "client", "briefing", "debrief");

  /** What a client pays extra for. Each is named for its measure. */
  public enum Tip {
    TIME,
    COMFORT,
    LANDING,
    SINK,
    CENTRELINE;

    /** Returns the name of its measure. */
    public String measure() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Copies the list. */
  public Errand {
    tips = List.copyOf(tips);
  }

  /** Reads every mod's {@code jobs} folder, given which translation keys exist. */
  public static Catalog<Errand> load(Mods mods, Predicate<String> isText) {
    return Catalog.load(mods, "jobs", "job", (id, table) -> read(id, table, isText));
  }

  private static Errand read(Id id, Table table, Predicate<String> isText) {
    table.has("text");
    String line = table.text("say");
    if (!isText.test("character." + line.substring(0, Math.max(0, line.indexOf('.'))))) {
      throw table.problem("say", "name a line SPEAKER.NAME, such as \"tam.go\"");
    }
    for (String name : Stream.concat(TEXTS.stream(), Stream.of(line)).toList()) {
      if (!isText.test(textKey(id, name))) {
        throw table.problem("text", "add " + name + " = \"...\" under [text.en]");
      }
    }
    double[] hours = table.has("hours") ? table.numbers("hours", 2) : new double[] {8, 18};
    if (!(0 <= hours[0] && hours[0] < hours[1] && hours[1] <= 24)) {
      throw table.problem("hours", "give two hours from 0 to 24, the earlier first, like [8, 18]");
    }
    int passengers = table.integer("passengers", 0);
    if (passengers < 0) {
      throw table.problem("passengers", "give the most that there may be, or leave it out");
    }
    double smallest = table.quantity("smallest", Dimension.MASS, 0, HEAVIEST, 0);
    return new Errand(
        id,
        passengers,
        table.quantity("load", Dimension.MASS, 1, HEAVIEST, HEAVIEST),
        smallest,
        table.quantity("largest", Dimension.MASS, smallest, HEAVIEST, HEAVIEST),
        hours[0],
        hours[1],
        table.flag("urgent", false),
        tips(table),
        table.number("pay", 0.1, 10, 1),
        line);
  }

  private static List<Tip> tips(Table table) {
    List<String> known = Stream.of(Tip.values()).map(Tip::measure).toList();
    List<String> named = table.has("tips") ? table.texts("tips") : List.of();
    if (!known.containsAll(named) || named.size() > MOST_TIPS) {
      throw table.problem("tips", "give up to two of " + String.join(", ", known));
    }
    return named.stream().distinct().map(name -> Tip.values()[known.indexOf(name)]).toList();
  }

  /** Returns the translation key of one of a kind of job's texts, such as "title". */
  public static String textKey(Id errand, String name) {
    return "job." + errand.toString().replace(':', '.') + "." + name;
  }
}

package fulmar.systems.mission;

import fulmar.assets.content.Table;

/**
 * A bound on a measure.
 *
 * @param least whether the measure must reach the value; otherwise it must not pass it
 */
public record Limit(Measure measure, boolean least, double value) {
  static Limit read(Table table, Measure measure) {
    boolean least = table.has("at_least");
    if (least == table.has("at_most")) {
      throw table.problem("measure", "give it one limit: at_least or at_most");
    }
    return new Limit(measure, least, measure.unit().read(table, least ? "at_least" : "at_most"));
  }

  /** Whether the measure is within it now. */
  public boolean holds() {
    return least ? measure.get() >= value : measure.get() <= value;
  }
}

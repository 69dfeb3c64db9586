package fulmar.assets.mission;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import java.util.List;

/**
 * A checkpoint mission: fly through rings in order, then land.
 *
 * @param aircraft the aircraft that it lends
 * @param airport where it starts and ends; rings are placed from its main runway
 * @param ringsNeeded how many rings a pass takes
 */
public record MissionSpec(
    Id id, Kind kind, Id aircraft, Id airport, List<Ring> rings, int ringsNeeded) {
  private static final double USUAL_RADIUS = 30;
  private static final double FARTHEST = 100_000;

  /** Where a mission belongs. */
  public enum Kind {
    STORY,
    SIDE
  }

  /**
   * A ring to fly through.
   *
   * @param along metres past the runway's threshold
   * @param right metres to the right of its centreline
   * @param height metres above it
   * @param heading the way through, in radians clockwise from the runway's heading
   */
  public record Ring(double along, double right, double height, double heading, double radius) {}

  /** Copies the rings. */
  public MissionSpec {
    rings = List.copyOf(rings);
  }

  /** Returns the translation key of the mission's name. */
  public String titleKey() {
    return "mission." + id.toString().replace(':', '.') + ".title";
  }

  /** Reads every mod's {@code missions} folder, checking the ids that the files mention. */
  public static Catalog<MissionSpec> load(Mods mods, Catalog<?> aircraft, Catalog<?> airports) {
    return Catalog.load(
        mods, "missions", "mission", (id, table) -> read(id, table, aircraft, airports));
  }

  private static MissionSpec read(Id id, Table table, Catalog<?> aircraft, Catalog<?> airports) {
    List<Ring> rings = table.tables("ring").stream().map(MissionSpec::ring).toList();
    if (rings.isEmpty()) {
      throw table.problem("ring", "a mission needs at least one [[ring]]");
    }
    int needed = table.integer("rings_needed", rings.size());
    if (needed < 0 || needed > rings.size()) {
      throw table.problem(
          "rings_needed", "give from 0 to " + rings.size() + ", the number of rings");
    }
    return new MissionSpec(
        id,
        table.choice("kind", Kind.SIDE),
        table.reference("aircraft", aircraft, id.mod()),
        table.reference("airport", airports, id.mod()),
        rings,
        needed);
  }

  private static Ring ring(Table table) {
    return new Ring(
        table.quantity("along", LENGTH, -FARTHEST, FARTHEST),
        table.quantity("right", LENGTH, -FARTHEST, FARTHEST, 0),
        table.quantity("height", LENGTH, -5_000, 15_000),
        table.quantity("heading", ANGLE, -Math.TAU, Math.TAU, 0),
        table.quantity("radius", LENGTH, 2, 500, USUAL_RADIUS));
  }
}

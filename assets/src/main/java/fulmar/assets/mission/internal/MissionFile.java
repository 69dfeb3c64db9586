package fulmar.assets.mission.internal;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.mission.MissionSpec.Kind;
import fulmar.assets.mission.MissionSpec.Ring;
import java.util.List;

/** Reads a file under {@code missions/}. */
public final class MissionFile {
  private static final double USUAL_RADIUS = 30;
  private static final double FARTHEST = 100_000;

  private MissionFile() {}

  /** Reads every mod's {@code missions} folder, checking the ids that the files mention. */
  public static Catalog<MissionSpec> load(Mods mods, Catalog<?> aircraft, Catalog<?> airports) {
    return Catalog.load(
        mods, "missions", "mission", (id, table) -> read(id, table, aircraft, airports));
  }

  private static MissionSpec read(Id id, Table table, Catalog<?> aircraft, Catalog<?> airports) {
    List<Ring> rings = table.tables("ring").stream().map(MissionFile::ring).toList();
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

package fulmar.assets.landmarks.internal;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.internal.Curves;
import fulmar.assets.land.internal.IslandRecipe;

/** Reads a file under {@code landmarks/}. */
final class SiteFile {
  private static final double FARTHEST_SUMMIT = 500;

  /** Metres between turbines: usually, and at the least, which keeps their blades apart. */
  private static final double TURBINE_SPACING = 250;

  private static final double LEAST_TURBINE_SPACING = 100;

  /** Metres of cable from one support to the next, at most. */
  private static final double CABLE_SPAN = 230;

  private static final double SHORTEST_CABLE = 200;

  private SiteFile() {}

  static Site read(Id id, Table file, Catalog<IslandRecipe> islands) {
    IslandRecipe island = islands.get(file.reference("island", islands, id.mod()));
    Kind kind = file.choice("kind", Kind.class);
    var at = island.place(file, "at");
    var to = kind.inLine() ? island.place(file, "to") : at;
    double length = Curves.length(to.x() - at.x(), to.z() - at.z());
    double heading =
        kind == Kind.CABLE_CAR
            ? StrictMath.atan2(at.x() - to.x(), to.z() - at.z())
            : file.quantity("heading", ANGLE, 0, Math.TAU, 0);
    boolean road = file.flag("road", false);
    double summit = file.quantity("summit", LENGTH, 0, FARTHEST_SUMMIT, 0);
    if (road && kind.offshore()) {
      throw file.problem("road", "no road reaches what stands in the sea: remove this line");
    } else if (summit > 0 && !kind.perches()) {
      throw file.problem(
          "summit",
          "only a summit-cairn, radio-mast, radar-station or observatory fits on a bare summit:"
              + " remove this line");
    } else if (summit > 0 && road) {
      throw file.problem("summit", "a road needs a place that stays put: remove this or the road");
    }
    int count =
        switch (kind) {
          case WIND_FARM -> turbines(file, length);
          case CABLE_CAR -> supports(file, length);
          default -> 1;
        };
    return new Site(
        id, island.id(), kind, at.x(), at.z(), heading, road, summit, to.x(), to.z(), count);
  }

  private static int turbines(Table file, double length) {
    int count = file.integer("count", 1 + (int) Math.round(length / TURBINE_SPACING));
    int most = 1 + (int) (length / LEAST_TURBINE_SPACING);
    if (count < 1 || count > most) {
      throw file.problem("count", "give 1 to " + most + ", as many as this row has room for");
    }
    return count;
  }

  private static int supports(Table file, double length) {
    if (length < SHORTEST_CABLE) {
      throw file.problem("to", "put the stations at least " + (int) SHORTEST_CABLE + " m apart");
    }
    return 1 + (int) Math.ceil(length / CABLE_SPAN);
  }
}

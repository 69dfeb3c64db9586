package fulmar.assets.cover.internal;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Table;
import fulmar.assets.cover.internal.GroundRules.District;
import fulmar.assets.cover.internal.GroundRules.Farming;
import fulmar.assets.cover.internal.GroundRules.Rock;
import fulmar.assets.cover.internal.GroundRules.Sowing;
import fulmar.assets.cover.internal.GroundRules.Woods;
import fulmar.assets.internal.Polyline;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.terrain.Crop;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/** Reads a file under {@code ground/}. A key that it leaves out keeps the value that it had. */
final class GroundFile {
  private GroundFile() {}

  static GroundRules read(Table file, IslandRecipe island, GroundRules before) {
    return new GroundRules(
        woods(file.tableOrEmpty("woods"), before.woods()),
        share(file.tableOrEmpty("heath"), "share", before.heath()),
        rock(file.tableOrEmpty("rock"), before.rock()),
        metres(file.tableOrEmpty("snow"), "line", before.snowLine()),
        farming(file.tableOrEmpty("farms"), island, before.farming()));
  }

  private static Woods woods(Table table, Woods before) {
    return new Woods(
        metres(table, "tree_line", before.treeLine()),
        share(table, "on_flats", before.onFlats()),
        share(table, "on_slopes", before.onSlopes()));
  }

  private static Rock rock(Table table, Rock before) {
    return new Rock(
        table.quantity(
            "crag_slope", ANGLE, Math.toRadians(10), Math.toRadians(80), before.cragSlope()),
        share(table, "scree", before.scree()),
        metres(table, "sandstone_below", before.sandstoneBelow()));
  }

  private static Farming farming(Table table, IslandRecipe island, Farming before) {
    var districts = new ArrayList<>(before.districts());
    for (Table district : table.tables("district")) {
      Polyline.Point at = island.place(district, "at");
      districts.add(new District(at.x(), at.z(), district.quantity("radius", LENGTH, 50, 10_000)));
    }
    return new Farming(
        metres(table, "highest", before.highest()),
        table.quantity("steepest", ANGLE, Math.toRadians(1), Math.toRadians(30), before.steepest()),
        metres(table, "from_shore", before.fromShore()),
        metres(table, "around_towns", before.aroundTowns()),
        List.copyOf(districts),
        table.quantity("field_size", LENGTH, 60, 400, before.fieldSize()),
        share(table, "hedges", before.hedges()),
        share(table, "copses", before.copses()),
        table.has("crops") ? crops(table) : before.crops());
  }

  private static List<Sowing> crops(Table farms) {
    Table table = farms.table("crops");
    var crops = new ArrayList<Sowing>();
    for (Crop crop : EnumSet.complementOf(EnumSet.of(Crop.NONE))) {
      String key = crop.name().toLowerCase(Locale.ROOT);
      double weight = table.number(key, 0);
      if (weight < 0 || weight > 1e6) {
        throw table.problem(key, "give a weight from 0 to a million");
      } else if (weight > 0) {
        crops.add(new Sowing(crop, weight));
      }
    }
    if (crops.isEmpty()) {
      throw farms.problem(
          "crops",
          "give a weight to at least one of pasture, hay, wheat, stubble, plough, rape and greens."
              + " For no fields, set highest = \"0 m\"");
    }
    return List.copyOf(crops);
  }

  private static double metres(Table table, String key, double before) {
    return table.quantity(key, LENGTH, 0, GroundRules.NEVER, before);
  }

  private static double share(Table table, String key, double before) {
    double share = table.number(key, before);
    if (share < 0 || share > 1) {
      throw table.problem(key, "give a number from 0 to 1, like 0.25");
    }
    return share;
  }
}

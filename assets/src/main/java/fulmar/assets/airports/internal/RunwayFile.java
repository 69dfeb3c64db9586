package fulmar.assets.airports.internal;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Table;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Surface;
import java.util.ArrayList;
import java.util.List;

/** Reads an airport's {@code [[runway]]} tables. */
final class RunwayFile {
  private static final double STEEPEST = 0.2;

  /** Metres between two runways' edges, under which they must share one plane. */
  private static final double APART = 60;

  private RunwayFile() {}

  static List<Runway> read(Table file, IslandRecipe island, Airport.Kind kind) {
    var runways = new ArrayList<Runway>();
    for (Table table : file.tables("runway")) {
      Runway runway = runway(table, island, kind);
      for (Runway other : runways) {
        boolean coplanar =
            runway.elevation() == other.elevation()
                && runway.gradient() == 0
                && other.gradient() == 0;
        Footprint near = Footprint.of(other.pavement()).grown(APART);
        if (!coplanar && near.overlaps(Footprint.of(runway.pavement()))) {
          throw table.problem(
              "elevation", "runways that meet must be level, and at the same elevation");
        }
      }
      runways.add(runway);
    }
    if (runways.isEmpty()) {
      throw file.problem("runway", "an airport needs a runway: add a [[runway]]");
    }
    return runways;
  }

  private static Runway runway(Table table, IslandRecipe island, Airport.Kind kind) {
    double[] threshold = table.numbers("threshold", 2);
    boolean lane = kind == Airport.Kind.DOCK;
    var runway =
        new Runway(
            island.origin().x() + threshold[0],
            island.origin().z() + threshold[1],
            table.quantity("heading", ANGLE, 0, Math.TAU),
            table.quantity("length", LENGTH, 100, 6000),
            table.quantity("width", LENGTH, 8, lane ? 300 : 100),
            // Heights are stored as floats, and the ground must match the elevation exactly.
            lane ? 0 : (float) table.quantity("elevation", LENGTH, 1, 4000),
            lane ? Surface.WATER : surface(table, Surface.ASPHALT),
            lane ? 0 : table.number("gradient", 0),
            table.flag("one_way", false) ? Runway.Way.IN : Runway.Way.BOTH);
    Runway back = runway.reciprocal();
    if (!island.isNear(runway.x(), runway.z()) || !island.isNear(back.x(), back.z())) {
      throw table.problem(
          "threshold",
          "the runway is far off the island " + island.id() + ": measure from the island's origin");
    } else if (Math.abs(runway.gradient()) > STEEPEST) {
      throw table.problem("gradient", "give rise over run, from -0.2 to 0.2: 15% is 0.15");
    } else if (!lane && back.elevation() < 1) {
      throw table.problem("gradient", "the far end would lie in the sea: raise the elevation");
    }
    return runway;
  }

  /** Reads what something on land is laid with. */
  static Surface surface(Table table, Surface usual) {
    Surface surface = table.choice("surface", usual);
    if (surface == Surface.WATER || surface == Surface.DECK) {
      throw table.problem(
          "surface",
          "that cannot be laid on land. For a lane give kind = \"dock\", and for a ship kind ="
              + " \"carrier\"");
    }
    return surface;
  }
}

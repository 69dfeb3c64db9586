package fulmar.assets.airports.internal;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.internal.Curves;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.terrain.Pavement;
import fulmar.assets.terrain.Surface;
import java.util.ArrayList;
import java.util.List;

/** What a file under {@code airports/} holds. */
record AirportFile(Airport airport, List<Site> buildings, Stop gate) {
  static AirportFile read(Id id, Table file, Catalog<IslandRecipe> islands) {
    IslandRecipe island = islands.get(file.reference("island", islands, id.mod()));
    List<Runway> runways = file.tables("runway").stream().map(t -> runway(t, island)).toList();
    if (runways.isEmpty()) {
      throw file.problem("runway", "an airport needs a runway: add a [[runway]]");
    }
    Runway main = runways.getFirst();
    var paved = new ArrayList<Pavement>();
    file.tables("taxiway").forEach(t -> paved.add(pavement(t, Pavement.Use.TAXIWAY, main)));
    file.tables("apron").forEach(t -> paved.add(pavement(t, Pavement.Use.APRON, main)));
    Airport.Kind kind = file.choice("kind", Airport.Kind.AIRPORT);
    Airport.Side circuit = file.choice("circuit", Airport.Side.LEFT);
    double[] gate = file.numbers("gate", 2);
    return new AirportFile(
        new Airport(id, kind, island.id(), runways, circuit, paved),
        file.tables("building").stream().map(t -> building(t, main)).toList(),
        new Stop(
            Stop.Kind.AIRPORT,
            id,
            island.id(),
            main.xAt(gate[0], gate[1]),
            main.zAt(gate[0], gate[1]),
            0));
  }

  private static Runway runway(Table table, IslandRecipe island) {
    double[] threshold = table.numbers("threshold", 2);
    var runway =
        new Runway(
            island.origin().x() + threshold[0],
            island.origin().z() + threshold[1],
            table.quantity("heading", ANGLE, 0, Math.TAU),
            table.quantity("length", LENGTH, 100, 6000),
            table.quantity("width", LENGTH, 8, 100),
            // Heights are stored as floats, and the ground must match the elevation exactly.
            (float) table.quantity("elevation", LENGTH, 1, 4000),
            table.choice("surface", Surface.ASPHALT));
    Runway back = runway.reciprocal();
    if (!island.isNear(runway.x(), runway.z()) || !island.isNear(back.x(), back.z())) {
      throw table.problem(
          "threshold",
          "the runway is far off the island " + island.id() + ": measure from the island's origin");
    }
    return runway;
  }

  private static Pavement pavement(Table table, Pavement.Use use, Runway main) {
    double[] from = table.numbers("from", 2);
    double[] to = table.numbers("to", 2);
    double length = Curves.length(to[0] - from[0], to[1] - from[1]);
    if (length < 1) {
      throw table.problem("to", "it must lie at least 1 m from \"from\"");
    }
    return new Pavement(
        use,
        main.xAt(from[0], from[1]),
        main.zAt(from[0], from[1]),
        main.heading() + StrictMath.atan2(to[1] - from[1], to[0] - from[0]),
        length,
        table.quantity("width", LENGTH, 3, 500),
        main.surface());
  }

  private static Site building(Table table, Runway main) {
    double[] at = table.numbers("at", 2);
    double towardsRunway = main.heading() + Math.copySign(Math.PI / 2, -at[1]);
    return new Site(
        table.choice("kind", Structure.class),
        main.xAt(at[0], at[1]),
        main.zAt(at[0], at[1]),
        table.quantity("heading", ANGLE, 0, Math.TAU, towardsRunway));
  }
}

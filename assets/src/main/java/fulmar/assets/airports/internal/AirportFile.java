package fulmar.assets.airports.internal;

import static fulmar.assets.content.Dimension.ANGLE;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Course;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Stand;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.mesh.Color;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.vessels.SeaRoute;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a file under {@code airports/} holds.
 *
 * @param bridged the stands that have a jet bridge
 * @param colour that of its doors and trim
 * @param cladding the colour of its hangars and tanks
 * @param gate where its road comes, if it has one
 * @param course that of a carrier under way
 */
record AirportFile(
    Airport airport,
    List<Site> buildings,
    List<Stand> bridged,
    Color colour,
    Color cladding,
    Optional<Stop> gate,
    Optional<Course> course) {
  private static final Pattern HEX = Pattern.compile("#[0-9a-fA-F]{6}");

  static AirportFile read(Id id, Table file, Catalog<IslandRecipe> islands) {
    IslandRecipe island = islands.get(file.reference("island", islands, id.mod()));
    Airport.Kind kind = file.choice("kind", Airport.Kind.AIRPORT);
    Color colour = colour(file, "colour", "#2f6f78");
    Color cladding = colour(file, "cladding", "#b4b7b8");
    if (kind == Airport.Kind.CARRIER) {
      Optional<Course> course =
          file.has("course") ? Optional.of(course(id, file, island)) : Optional.empty();
      Airport ship =
          course.map(way -> underWay(id, island, way)).orElseGet(() -> atAnchor(id, file, island));
      return new AirportFile(
          ship, List.of(), List.of(), colour, cladding, Optional.empty(), course);
    }
    List<Runway> runways = RunwayFile.read(file, island, kind);
    var layout = new Layout(file, runways);
    Optional<Stop> gate = Optional.empty();
    if (file.has("gate")) {
      double[] at = file.numbers("gate", 2);
      double x = runways.getFirst().xAt(at[0], at[1]);
      double z = runways.getFirst().zAt(at[0], at[1]);
      gate = Optional.of(new Stop(Stop.Kind.AIRPORT, id, island.id(), x, z, 0));
    }
    var airport =
        new Airport(
            id,
            kind,
            island.id(),
            runways,
            file.choice("circuit", Airport.Side.LEFT),
            layout.paved,
            layout.yards,
            layout.stands,
            layout.decks,
            List.of(),
            layout.windsocks());
    return new AirportFile(
        airport,
        List.copyOf(layout.sites),
        List.copyOf(layout.bridged),
        colour,
        cladding,
        gate,
        Optional.empty());
  }

  private static Course course(Id id, Table file, IslandRecipe island) {
    SeaRoute route = SeaRoute.empty(id, file);
    double[] at = file.numbers("at", 2);
    return new Course(route, route.nearest(at[0], at[1]), island.origin().x(), island.origin().z());
  }

  private static Airport underWay(Id id, IslandRecipe island, Course course) {
    double heading = (course.heading(0) + Math.TAU) % Math.TAU;
    return FlightDeck.launch(id, island.id(), course.x(0), course.z(0), heading);
  }

  private static Airport atAnchor(Id id, Table file, IslandRecipe island) {
    double[] at = file.numbers("at", 2);
    double heading = file.quantity("heading", ANGLE, 0, Math.TAU);
    return FlightDeck.launch(
        id, island.id(), island.origin().x() + at[0], island.origin().z() + at[1], heading);
  }

  private static Color colour(Table file, String key, String usual) {
    String typed = file.text(key, usual).strip();
    if (!HEX.matcher(typed).matches()) {
      throw file.problem(key, "write it as \"#rrggbb\", like \"#2f6f78\"");
    }
    return Color.srgb(Integer.parseInt(typed.substring(1), 16));
  }
}

package fulmar.assets.night;

import fulmar.assets.airports.Runway;
import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Biome;
import fulmar.assets.terrain.Island;
import fulmar.assets.towns.Town;
import fulmar.assets.world.Landscape;
import java.util.List;

/** Says which places are lit, and in what fashion. */
final class Districts {
  /**
   * How a town is lit.
   *
   * @param main the colour of its main roads
   * @param side that of its side streets
   * @param renewed that of the quarters whose lamps have been replaced
   * @param lanterns whether its side streets have lanterns
   */
  record Fashion(Color main, Color side, Color renewed, boolean lanterns) {}

  private static final Fashion PLAIN = new Fashion(Lamps.SODIUM, Lamps.GOLDEN, Lamps.GOLDEN, false);

  /** The metres across a quarter. */
  private static final double QUARTER = 520;

  /** Noise above this marks a renewed quarter: about a quarter of them. */
  private static final double RENEWED = 0.17;

  private final List<Town> towns;
  private final List<Fashion> fashions;
  private final List<Runway> runways;
  private final Noise noise = new Noise(0).named("lamps");

  Districts(Landscape landscape) {
    towns = landscape.towns().values();
    fashions =
        towns.stream()
            .map(
                town ->
                    fashion(
                        town.kind(),
                        landscape
                            .islands()
                            .find(town.island())
                            .map(Island::biome)
                            .orElse(Biome.TEMPERATE)))
            .toList();
    runways =
        landscape.airports().values().stream()
            .flatMap(airport -> airport.runways().stream())
            .filter(runway -> runway.surface().sealed())
            .toList();
  }

  private static Fashion fashion(Town.Kind kind, Biome biome) {
    return switch (kind) {
      case CITY ->
          switch (biome) {
            case TROPICAL -> new Fashion(Lamps.SODIUM, Lamps.GOLDEN, Lamps.WARM, true);
            case TEMPERATE -> new Fashion(Lamps.SODIUM, Lamps.GOLDEN, Lamps.NEUTRAL, false);
            case BOREAL -> new Fashion(Lamps.GOLDEN, Lamps.WARM, Lamps.COLD, true);
          };
      case TOWN -> new Fashion(Lamps.GOLDEN, Lamps.WARM, Lamps.WARM, true);
      case VILLAGE -> new Fashion(Lamps.GOLDEN, Lamps.GOLDEN, Lamps.WARM, true);
      case CAMP -> new Fashion(Lamps.COLD, Lamps.COLD, Lamps.COLD, false);
      case INDUSTRY -> new Fashion(Lamps.SODIUM, Lamps.SODIUM, Lamps.COLD, false);
    };
  }

  /** Returns the fashion of the town whose edge is nearest. */
  Fashion fashion(double x, double z) {
    int nearest = -1;
    for (int i = 0; i < towns.size(); i++) {
      if (nearest < 0 || beyond(towns.get(i), x, z) < beyond(towns.get(nearest), x, z)) {
        nearest = i;
      }
    }
    return nearest < 0 ? PLAIN : fashions.get(nearest);
  }

  /** Returns the colour of a side street or a yard. */
  Color sideColor(double x, double z) {
    Fashion fashion = fashion(x, z);
    return noise.at(x, z, QUARTER) > RENEWED ? fashion.renewed : fashion.side;
  }

  /** Returns how far out of any town a place is, in multiples of that town's radius. */
  double remoteness(double x, double z) {
    double least = Double.POSITIVE_INFINITY;
    for (Town town : towns) {
      least = Math.min(least, beyond(town, x, z) / town.radius());
    }
    return least;
  }

  /** Returns the metres to the nearest paved runway. */
  double toRunway(double x, double z) {
    return runways.stream()
        .mapToDouble(runway -> Footprint.of(runway.pavement()).distance(x, z))
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  /** Returns a number from 0 to 1 that belongs to a place. */
  double chance(double x, double z) {
    return noise.chance((int) x, (int) z);
  }

  private static double beyond(Town town, double x, double z) {
    return Curves.length(x - town.x(), z - town.z()) - town.radius();
  }
}

package fulmar.assets.woods.internal;

import fulmar.assets.internal.Grid;
import fulmar.assets.internal.Workers;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.roads.Road;
import fulmar.assets.roads.internal.Roads;
import fulmar.assets.roads.internal.Survey;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.internal.Settlement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** All that people have made, as plants must keep clear of it. */
final class Works {
  /** Metres by which a crown may reach out over a road or a yard. */
  private static final double OVERHANG = 3;

  /** Metres by which the outermost twigs may reach over a wall. */
  private static final double EAVES = 0.8;

  /** Metres kept free beside a bridge's deck, for its parapets and cables. */
  private static final double BESIDE_BRIDGE = 3;

  private final Footprints paved;
  private final Footprints walls;
  private final Footprints tended;

  /** Distances will be known up to {@code reach} metres. */
  Works(Survey survey, Settlement settlement, double reach, Workers workers) {
    var flat = new ArrayList<>(Roads.footprints(settlement.roads()));
    var lawns = new ArrayList<Footprint>();
    Stream.concat(settlement.yards().stream(), survey.claims().yards().stream())
        .forEach(yard -> (takesPlantings(yard) ? lawns : flat).add(Footprint.of(yard)));
    var tall = new ArrayList<>(survey.claims().taken());
    tall.addAll(settlement.footprints());
    settlement.roads().forEach(road -> tall.addAll(bridges(road)));
    Grid grid = settlement.heights().area;
    List<Footprints> sorted =
        workers.map(List.of(flat, tall, lawns), each -> new Footprints(grid, reach).addAll(each));
    paved = sorted.get(0);
    walls = sorted.get(1);
    tended = sorted.get(2);
  }

  /** Returns the metres to the nearest road, hard yard, building or claim. */
  double groundRoom(double x, double z) {
    return Math.min(paved.distance(x, z), walls.distance(x, z));
  }

  double crownRoom(double x, double z) {
    return Math.min(paved.distance(x, z) + OVERHANG, walls.distance(x, z) + EAVES);
  }

  /** Returns the metres to anything at all, gardens and greens included. */
  double distance(double x, double z) {
    return Math.min(groundRoom(x, z), tended.distance(x, z));
  }

  private static boolean takesPlantings(Yard yard) {
    return yard.kind() == Yard.Kind.GARDEN
        || yard.kind() == Yard.Kind.GREEN
        || yard.kind() == Yard.Kind.SQUARE;
  }

  private static List<Footprint> bridges(Road road) {
    var decks = new ArrayList<Footprint>();
    for (int i = 1; i < road.nodes().size(); i++) {
      Road.Node from = road.nodes().get(i - 1);
      Road.Node to = road.nodes().get(i);
      if (from.bridged()) {
        var deck = Footprint.between(from.x(), from.z(), to.x(), to.z(), road.kind().width());
        decks.add(deck.grown(BESIDE_BRIDGE));
      }
    }
    return decks;
  }
}

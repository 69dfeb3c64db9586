package fulmar.assets.night;

import fulmar.assets.airports.Airport;
import fulmar.assets.internal.Curves;
import fulmar.assets.lamps.Luminaire;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.structures.Prop;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Facade;
import fulmar.assets.world.Landscape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3fc;

/**
 * The lamps of props and buildings: those that a prop brings, and for the rest, warnings on what is
 * tall and lamps on an airport's walls. Lengths are metres.
 */
final class StructureLamps {
  // The heights from which something is marked: anywhere, near a runway, and by a flashing light.
  private static final double TALL = 45;
  private static final double TALL_NEAR_RUNWAY = 22;
  private static final double VERY_TALL = 100;

  private static final double NEAR_RUNWAY = 900;
  private static final double WALL_LAMPS_APART = 34;
  private static final double HIGHEST_WALL_LAMP = 8;

  private final List<Luminaire> lamps = new ArrayList<>();
  private final List<Footprint> runways;

  private StructureLamps(Landscape landscape) {
    List<Airport> airports = landscape.airports().values();
    runways =
        airports.stream()
            .flatMap(airport -> airport.runways().stream())
            .map(runway -> Footprint.of(runway.pavement()))
            .toList();
  }

  static List<Luminaire> of(Landscape landscape, List<Structure> structures) {
    var all = new StructureLamps(landscape);
    structures.forEach(all::light);
    landscape.buildings().forEach(all::mark);
    return all.lamps;
  }

  private void light(Structure structure) {
    Prop prop = structure.prop();
    prop.lamps().forEach(lamp -> lamps.add(structure.carry(lamp)));
    if (!prop.lamps().isEmpty()
        || prop.kind() == Prop.Kind.ROCK
        || prop.kind() == Prop.Kind.BRIDGE) {
      return;
    }
    boolean airside =
        runways.stream().anyMatch(each -> each.distance(prop.x(), prop.z()) < NEAR_RUNWAY);
    Vector3fc summit = structure.bounds().summit();
    if (summit.y() > (airside ? TALL_NEAR_RUNWAY : TALL)) {
      lamps.add(structure.carry(Lamps.obstruction().at(summit.x(), summit.y() + 0.2, summit.z())));
    }
    if (airside && prop.kind() == Prop.Kind.BUILDING) {
      lightWalls(structure);
    }
  }

  private void lightWalls(Structure structure) {
    Vector3fc low = structure.bounds().low();
    Vector3fc high = structure.bounds().high();
    double height = Math.clamp(0.6 * high.y(), 3, HIGHEST_WALL_LAMP);
    int count = (int) Math.ceil((high.x() - low.x()) / WALL_LAMPS_APART);
    for (int i = 0; i < count; i++) {
      double x = Curves.mix(low.x(), high.x(), (i + 0.5) / count);
      // The box may be wider than the walls, so the lamp itself is not shown.
      Luminaire lamp = Lamps.downlight(Lamps.WARM, 9, height).withLens(0, 0);
      lamps.add(structure.carry(lamp.at(x, height, low.z() - 0.4 * height)));
      lamps.add(
          structure.carry(lamp.withColor(Lamps.GOLDEN).at(x, height, high.z() + 0.4 * height)));
    }
  }

  private void mark(Building building) {
    Optional<Block> highest =
        building.blocks().stream().max(Comparator.comparingDouble(StructureLamps::top));
    if (highest.isEmpty() || isFloodlit(building)) {
      return;
    }
    Block block = highest.get();
    double height = top(block) - building.blocks().getFirst().floor();
    if (height > TALL) {
      Luminaire lamp = height > VERY_TALL ? Lamps.warning() : Lamps.obstruction();
      lamps.add(lamp.at(block.box().x(), top(block) + 0.4, block.box().z()));
    }
  }

  private static boolean isFloodlit(Building building) {
    return building.blocks().stream().anyMatch(block -> block.walls().facade() == Facade.LANCETS);
  }

  private static double top(Block block) {
    return block.box().top() + block.roof().rise();
  }
}

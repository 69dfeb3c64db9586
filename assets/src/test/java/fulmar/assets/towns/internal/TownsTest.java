package fulmar.assets.towns.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.internal.Earthworks;
import fulmar.assets.internal.Grid;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.roads.Road;
import fulmar.assets.roads.internal.Roads;
import fulmar.assets.structures.Box;
import fulmar.assets.structures.Prop;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Town;
import fulmar.assets.world.Landscape;
import fulmar.assets.world.Worlds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold for all that is built in the base game's world. */
class TownsTest {
  /** Metres by which footprints are shrunk, so that two that only touch do not count. */
  private static final double TOUCH = 0.06;

  private static Footprint plan(Box box) {
    return Footprint.of(box.x(), box.z(), box.heading(), box.length(), box.width());
  }

  private static Footprints none(Landscape world) {
    Terrain terrain = world.terrain();
    return new Footprints(new Grid(terrain.originX(), terrain.originZ(), terrain.cells()), 0);
  }

  private static List<Block> founded(Building building) {
    return building.blocks().stream().filter(block -> block.solid() && block.grounded()).toList();
  }

  private static double fromCentre(Town town, Building building) {
    Box box = building.blocks().getFirst().box();
    return Math.hypot(box.x() - town.x(), box.z() - town.z());
  }

  private static List<Building> in(Landscape world, Town town) {
    return world.buildings().stream()
        .filter(each -> fromCentre(town, each) < 1.1 * town.radius())
        .toList();
  }

  private static double height(Building building) {
    Block main = building.blocks().getFirst();
    return main.box().top() - main.floor();
  }

  private static boolean isStreet(Road road) {
    return road.kind() == Road.Kind.STREET || road.kind() == Road.Kind.AVENUE;
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void thereAreEightThousandBuildingsAndEachTownHasItsShare(Landscape world) {
    assertTrue(world.buildings().size() >= 8000, world.buildings().size() + " buildings");
    for (Town town : world.towns().values()) {
      List<Building> buildings = in(world, town);
      double hectares = Math.PI * town.radius() * town.radius() / 1e4;
      double least =
          switch (town.kind()) {
            case CITY, TOWN -> 7;
            case VILLAGE -> 3;
            case CAMP, INDUSTRY -> 1;
          };
      assertTrue(buildings.size() > least * hectares, town.id() + " has " + buildings.size());
      assertEquals(
          1,
          buildings.stream().filter(each -> each.kind() == Building.Kind.MONUMENT).count(),
          town.id() + "'s landmarks");
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void citiesGetLowerOutwardsAndFarmsLineTheRoads(Landscape world) {
    for (Town town : world.towns().values()) {
      if (town.kind() == Town.Kind.CITY) {
        Map<Boolean, Double> means =
            in(world, town).stream()
                .collect(
                    Collectors.partitioningBy(
                        each -> fromCentre(town, each) < town.radius() / 3,
                        Collectors.averagingDouble(TownsTest::height)));
        assertTrue(means.get(true) > 1.2 * means.get(false), town.id() + ": " + means);
      }
    }
    long rural =
        world.buildings().stream()
            .filter(
                each ->
                    world.towns().values().stream()
                        .allMatch(town -> fromCentre(town, each) > 1.7 * town.radius()))
            .count();
    assertTrue(rural > 400, rural + " in the country");
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void noBuildingStandsOnARoadAPavementOrAnother(Landscape world) {
    Footprints roads = none(world).addAll(Roads.footprints(world.roads()));
    Footprints paving =
        none(world).addAll(world.terrain().pavements().stream().map(Footprint::of).toList());
    Footprints others = none(world);
    for (Building building : world.buildings()) {
      List<Footprint> plans =
          founded(building).stream().map(block -> plan(block.box()).grown(-TOUCH)).toList();
      for (Footprint plan : plans) {
        assertFalse(roads.overlap(plan), () -> building.kind() + " on a road: " + plan);
        assertFalse(paving.overlap(plan), () -> building.kind() + " on an airfield: " + plan);
        assertFalse(others.overlap(plan), () -> building.kind() + " on another: " + plan);
      }
      others.addAll(plans);
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void noBuildingFloatsIsBuriedGetsWetOrStandsInAnApproach(Landscape world) {
    var earthworks = new Earthworks(world.airports().values());
    for (Building building : world.buildings()) {
      for (Block block : founded(building)) {
        Footprint plan = plan(block.box());
        for (int corner = 0; corner < 4; corner++) {
          double along = corner < 2 ? plan.halfLength() : -plan.halfLength();
          double across = corner % 2 == 0 ? plan.halfWidth() : -plan.halfWidth();
          double ground = world.terrain().height(plan.xAt(along, across), plan.zAt(along, across));
          assertTrue(ground > 0.4, () -> "In the water: " + block);
          assertTrue(block.box().bottom() < ground - 0.5, () -> "Floating: " + block);
          assertTrue(ground < block.floor() + 0.7, () -> "Buried: " + block);
        }
      }
      for (Box mass : building.masses()) {
        assertTrue(mass.top() < earthworks.ceiling(mass.x(), mass.z()), () -> "Too tall: " + mass);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void streetsLieOnTheGroundWithinTheirGradient(Landscape world) {
    for (Road street : world.roads().stream().filter(TownsTest::isStreet).toList()) {
      for (int i = 1; i < street.nodes().size(); i++) {
        Road.Node from = street.nodes().get(i - 1);
        Road.Node to = street.nodes().get(i);
        if (!from.bridged() && !to.bridged()) {
          double rise =
              world.terrain().height(to.x(), to.z()) - world.terrain().height(from.x(), from.z());
          double run = Math.hypot(to.x() - from.x(), to.z() - from.z());
          assertTrue(
              Math.abs(rise) <= street.kind().steepest() * run + 0.05, () -> "Steep at " + to);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void everyStreetLeadsToAThroughRoad(Landscape world) {
    var left = new ArrayList<>(world.roads().stream().filter(TownsTest::isStreet).toList());
    assertTrue(left.stream().mapToDouble(Road::length).sum() > 80_000);
    Footprints reached =
        none(world)
            .addAll(
                Roads.footprints(world.roads().stream().filter(road -> !isStreet(road)).toList()));
    Predicate<Road> reach =
        street -> {
          List<Footprint> pieces = Roads.footprints(List.of(street));
          boolean touches = pieces.stream().anyMatch(piece -> reached.overlap(piece.grown(-0.9)));
          reached.addAll(touches ? pieces : List.of());
          return touches;
        };
    boolean spreading = true;
    while (spreading) {
      spreading = left.removeIf(reach);
    }
    assertEquals(List.of(), left.stream().map(street -> street.nodes().getFirst()).toList());
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void housesStandInYardsAndHaveWholeFloors(Landscape world) {
    Footprints yards = none(world).addAll(world.yards().stream().map(Footprint::of).toList());
    for (Building building : world.buildings()) {
      if (building.kind() == Building.Kind.HOUSE || building.kind() == Building.Kind.FLATS) {
        Box box = building.blocks().getFirst().box();
        assertTrue(yards.overlap(Footprint.of(box.x(), box.z(), 0, 1, 1)), () -> "No yard: " + box);
        assertEquals(0, Math.IEEEremainder(height(building), Block.STOREY), 1e-6);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Worlds.ALL)
  void shipsAndBoatsAreAfloatAtTheirQuays(Landscape world) {
    Map<String, Double> draughts = Map.of("container-ship", 8.0, "trawler", 2.0, "yacht", 2.0);
    List<Prop> moored =
        world.props().stream().filter(prop -> draughts.containsKey(prop.model().name())).toList();
    assertEquals(
        draughts.keySet(),
        moored.stream().map(prop -> prop.model().name()).collect(Collectors.toSet()));
    for (Prop boat : moored) {
      double depth = -world.terrain().height(boat.x(), boat.z());
      assertTrue(
          depth > draughts.get(boat.model().name()),
          boat.model().name() + " in " + depth + " m at " + boat.x() + ", " + boat.z());
    }
  }
}

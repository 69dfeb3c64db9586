package fulmar.assets.towns.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;
import static fulmar.assets.internal.Curves.unit;

import fulmar.assets.internal.Grid;
import fulmar.assets.plants.Planting;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Town;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Lines a town's streets with lots, then finds a use for the ground that is left between them. */
final class Quarters {
  // Metres.
  private static final double PROBE = 4;
  private static final double TREE_SPACING = 15;
  private static final double TREE_VERGE = 1.3;
  private static final double AVENUE_SETBACK = 4.2;
  private static final double LEFTOVER = 9;

  /** Lots thin out over so many metres within the town's edge. */
  private static final double OUTSKIRTS = 70;

  private final Zoning zoning;
  private final Site site;
  private final Dice dice;
  private final Palette palette;
  private final Gardens gardens;
  private final Houses houses;
  private final Tenements tenements;
  private final Factories factories;

  /** What the terraces along one side of a street have in common. */
  private record Row(int floors, Block.Finish walls, Block.Finish roof) {}

  Quarters(Zoning zoning, Palette palette) {
    this.zoning = zoning;
    this.palette = palette;
    site = zoning.site();
    dice = site.dice;
    gardens = new Gardens(site);
    houses = new Houses(site, palette, gardens);
    tenements = new Tenements(site, palette, gardens);
    factories = new Factories(site, palette, gardens);
  }

  /** Main roads get the corners, and then the longer streets. */
  void build(List<Road> roads) {
    List<Frontage> frontages =
        roads.stream()
            .map(Frontage::new)
            .sorted(Comparator.comparingDouble(road -> road.isMain() ? -1e9 : -road.length()))
            .toList();
    for (Frontage road : frontages) {
      line(road, -1);
      line(road, 1);
    }
    gardens.finish();
    fillLeftovers();
  }

  private void line(Frontage road, int side) {
    int tallest = zoning.extent().plan.floors() > 3 ? 3 : 2;
    var row =
        new Row(dice.whole(2, tallest), palette.walls(), palette.roof(road.lot(0, side, 1, 1, 0)));
    double nextTree = 0;
    for (double along = 0; along < road.length(); ) {
      Frontage.Spot spot = road.at(along);
      if (spot.bridged() || site.depth(spot.x(), spot.z()) < -Extent.FRINGE / 2) {
        along += 3 * PROBE;
        continue;
      }
      Footprint probe = road.lot(along + 0.5, side, PROBE, PROBE, AVENUE_SETBACK);
      double next = site.isVacant(probe) ? place(road, along, side, probe, row) : Double.NaN;
      if (Double.isNaN(next)) {
        along += 1.5;
        continue;
      }
      boolean leafy = road.isMain() && zoning.at(probe.x(), probe.z()) != Zoning.Zone.WORKS;
      for (nextTree = Math.max(nextTree, along + 2);
          leafy && nextTree < next;
          nextTree += TREE_SPACING) {
        Frontage.Spot tree = road.at(nextTree);
        double out = side * (road.road.kind().width() / 2 + TREE_VERGE);
        site.plantings.add(new Planting(Planting.Kind.STREET_TREE, tree.xAt(out), tree.zAt(out)));
      }
      along = next;
    }
  }

  private double place(Frontage road, double along, int side, Footprint at, Row row) {
    Zoning.Zone zone = zoning.at(at.x(), at.z());
    if (zone.isLoose() && dice.chance(0.4 * ramp(OUTSKIRTS, 0, site.depth(at.x(), at.z())))) {
      return along + dice.between(12, 30);
    }
    for (Design design : designs(zone, road, at, row)) {
      double next = design.place(site, road, along, side);
      if (!Double.isNaN(next)) {
        return next;
      }
    }
    return Double.NaN;
  }

  /** Returns what to try, the largest first. */
  private List<Design> designs(Zoning.Zone zone, Frontage road, Footprint at, Row row) {
    TownPlan plan = zoning.extent().plan;
    double urban = zoning.urban(at.x(), at.z());
    boolean city = plan.town().kind() == Town.Kind.CITY;
    int usual = (int) Math.round(mix(2, plan.floors(), ramp(0.35, 0.9, urban)));
    int floors = Math.max(2, usual + dice.whole(-1, 1) * (dice.chance(0.6) ? 1 : 0));
    var designs = new ArrayList<Design>();
    switch (zone) {
      case DOWNTOWN -> {
        int tall = (int) (zoning.towerFloors(at.x(), at.z()) * dice.between(0.45, 1));
        if (tall > 7 && dice.chance(0.75)) {
          designs.add(tenements.tower(3 * dice.whole(10, 13), 30, tall));
          designs.add(tenements.tower(27, 27, tall * 3 / 4));
        }
        townhouses(designs, road, dice.whole(6, 8), floors + dice.whole(1, 3), true);
      }
      case CORE ->
          townhouses(
              designs,
              road,
              dice.whole(3, plan.floors() > 4 ? 6 : 4),
              floors,
              road.isMain() || dice.chance(urban - 0.4));
      case TERRACES -> {
        if (city && road.isMain()) {
          townhouses(designs, road, dice.whole(3, 5), floors + 1, dice.chance(0.5));
        } else if (city && zoning.extent().noise.at(at.x(), at.z() + 9000, 200) > 0.42) {
          designs.add(tenements.slab(dice.whole(4, plan.floors() + 3)));
        } else if (dice.chance(city && plan.style() == Style.BRICK ? 0.05 : 0.35)) {
          designs.add(houses.villa(dice.between(13, 15)));
        }
        for (int count = dice.whole(2, city ? 4 : 2); count > 0; count--) {
          designs.add(houses.terrace(count, row.floors, row.walls, row.roof));
        }
      }
      case SUBURB, LANES -> {
        designs.add(houses.villa(dice.between(15, 21) + 10 * unit(0.2 - urban)));
        designs.add(houses.villa(13));
      }
      case WORKS -> designs.addAll(factories.next());
    }
    return designs;
  }

  private void townhouses(
      List<Design> designs, Frontage road, int bays, int floors, boolean shops) {
    double setback = road.isMain() ? AVENUE_SETBACK : 0.5;
    designs.add(tenements.townhouse(bays, 12 + 3 * dice.whole(1, 2) + 0.5, setback, floors, shops));
    for (int narrower = bays; narrower >= 2; narrower--) {
      designs.add(tenements.townhouse(narrower, 12, setback, floors, shops));
    }
    designs.add(tenements.townhouse(3, 9, setback, floors, shops));
  }

  /** Ground between lots becomes greens with trees, and in the centre car parks and courts. */
  private void fillLeftovers() {
    Grid area = zoning.extent().area();
    var open = new ArrayList<Footprint>();
    for (double z = area.originZ(); z < area.z(area.cells()); z += LEFTOVER) {
      for (double x = area.originX(); x < area.x(area.cells()); x += LEFTOVER) {
        var spot = new Footprint(x + dice.between(-3, 3), z + dice.between(-3, 3), 1, 0, 2.5, 2.5);
        if (site.depth(x, z) > 0 && site.isFree(spot) && isAmongLots(spot)) {
          open.add(spot);
        }
      }
    }
    var under = new ArrayList<Yard>();
    for (Footprint spot : open) {
      Zoning.Zone zone = zoning.at(spot.x(), spot.z());
      boolean paved = zone == Zoning.Zone.CORE || zone == Zoning.Zone.DOWNTOWN;
      Yard.Kind kind = paved || zone == Zoning.Zone.WORKS ? Yard.Kind.GRAVEL : Yard.Kind.GREEN;
      if (!zone.isLoose()) {
        under.add(new Yard(kind, spot.x(), spot.z(), dice.next(), 2 * LEFTOVER, 2 * LEFTOVER));
      }
      if (zone != Zoning.Zone.WORKS && dice.chance(paved ? 0.25 : 0.4)) {
        Planting.Kind tree =
            dice.chance(0.4) ? Planting.Kind.FIELD_TREE : Planting.Kind.GARDEN_TREE;
        site.plantings.add(new Planting(tree, spot.x(), spot.z()));
      }
    }
    site.paving.addAll(0, under);
  }

  private boolean isAmongLots(Footprint spot) {
    int sides = 0;
    for (int arm = 0; arm < 4; arm++) {
      double east = arm < 2 ? 2 * arm - 1 : 0;
      double south = arm < 2 ? 0 : 2 * arm - 5;
      sides +=
          site.isTaken(
                  Footprint.between(
                      spot.x(), spot.z(), spot.x() + 45 * east, spot.z() + 45 * south, 4))
              ? 1
              : 0;
    }
    return sides > 2;
  }
}

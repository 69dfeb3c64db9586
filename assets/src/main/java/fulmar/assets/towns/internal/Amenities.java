package fulmar.assets.towns.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import fulmar.assets.plants.Planting;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.roads.internal.Roads;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Cladding;
import fulmar.assets.towns.Facade;
import fulmar.assets.towns.Shape;
import fulmar.assets.towns.Town;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** A town's large lots, which are set aside along its main roads before its side streets grow. */
final class Amenities {
  /** Metres along a road between the places that are tried. */
  private static final double STRIDE = 14;

  /** Metres from the road: enough that grading it leaves the lot as it was found. */
  private static final double SETBACK = 2;

  // The square metres of town that support one of each.
  private static final double PER_PARK = 420_000;
  private static final double PER_SCHOOL = 650_000;
  private static final double PER_STORE = 800_000;

  private enum Use {
    MONUMENT,
    MARKET,
    PARK,
    SCHOOL,
    STORE
  }

  private record Reserved(Use use, Footprint lot) {}

  private record Option(double miss, Frontage road, double along) {}

  private final TownPlan plan;
  private final Noise noise;
  private final List<Reserved> reserved = new ArrayList<>();

  /** Finds the lots, and takes them on the site. */
  Amenities(Zoning zoning, List<Frontage> roads) {
    plan = zoning.extent().plan;
    noise = zoning.extent().noise;
    Site site = zoning.site();
    Town town = plan.town();
    reserve(
        site,
        roads,
        Use.MONUMENT,
        plan.landmark().width,
        plan.landmark().depth,
        town.x(),
        town.z());
    if (town.kind() == Town.Kind.INDUSTRY) {
      return;
    }
    boolean city = town.kind() == Town.Kind.CITY;
    Use middle = town.kind() == Town.Kind.VILLAGE ? Use.PARK : Use.MARKET;
    reserve(site, roads, middle, city ? 64 : 40, city ? 50 : 34, town.x(), town.z());
    double area = Math.PI * town.radius() * town.radius();
    var uses = new ArrayList<>(Collections.nCopies((int) (area / PER_PARK), Use.PARK));
    uses.addAll(Collections.nCopies((int) (area / PER_SCHOOL + 0.5), Use.SCHOOL));
    uses.addAll(Collections.nCopies((int) (area / PER_STORE), Use.STORE));
    for (int i = 0; i < uses.size(); i++) {
      // The golden angle spreads them evenly, however many there are.
      double out = town.radius() * site.dice.between(uses.get(i) == Use.PARK ? 0.25 : 0.5, 0.85);
      double x = town.x() + out * StrictMath.cos(2.4 * i);
      double z = town.z() + out * StrictMath.sin(2.4 * i);
      switch (uses.get(i)) {
        case SCHOOL -> reserve(site, roads, Use.SCHOOL, 84, 96, x, z);
        case STORE -> reserve(site, roads, Use.STORE, 66, 74, x, z);
        default ->
            reserve(
                site,
                roads,
                Use.PARK,
                site.dice.between(70, 130),
                site.dice.between(70, 130),
                x,
                z);
      }
    }
  }

  private void reserve(
      Site site, List<Frontage> roads, Use use, double width, double depth, double x, double z) {
    var options = new ArrayList<Option>();
    for (Frontage road : roads) {
      for (double along = 0; along + width / 2 < road.length(); along += STRIDE) {
        Frontage.Spot spot = road.at(along + width / 2);
        if (!spot.bridged() && site.depth(spot.x(), spot.z()) > 0) {
          options.add(new Option(Curves.length(spot.x() - x, spot.z() - z), road, along));
        }
      }
    }
    options.sort(Comparator.comparingDouble(Option::miss));
    var streets = new Footprints(site.ground.heights().area, 0);
    roads.forEach(road -> streets.addAll(Roads.footprints(List.of(road.road))));
    for (Option option : options) {
      for (int tried = 0; tried < 4; tried++) {
        double setback = tried < 2 ? SETBACK : 3 * SETBACK;
        Footprint lot = option.road.lot(option.along, tried % 2 * 2 - 1, width, depth, setback);
        if (!streets.overlap(lot.grown(1)) && site.isFree(lot) && suits(site, use, lot)) {
          site.take(lot);
          reserved.add(new Reserved(use, lot));
          return;
        }
      }
    }
  }

  private boolean suits(Site site, Use use, Footprint lot) {
    DoubleSummaryStatistics heights = site.ground.under(lot);
    double fall = heights.getMax() - heights.getMin();
    if (use == Use.MONUMENT) {
      var trial = new Site(site.ground, site::depth, noise);
      return fall < 2 + Lots.depth(lot) / 20
          && new Monuments(trial, new Palette(plan, trial.dice, noise)).build(plan.landmark(), lot);
    }
    return fall < (use == Use.PARK ? 0.15 : 0.05) * Lots.depth(lot);
  }

  /** Builds on the lots, once the streets are graded. */
  void build(Site site, Palette palette) {
    for (Reserved each : reserved) {
      Footprint lot = each.lot;
      site.take(lot);
      switch (each.use) {
        case MONUMENT -> new Monuments(site, palette).build(plan.landmark(), lot);
        case MARKET -> market(site, palette, lot);
        case PARK -> park(site, lot);
        case SCHOOL -> school(site, palette, lot);
        case STORE -> store(site, palette, lot);
      }
    }
  }

  private static void market(Site site, Palette palette, Footprint lot) {
    site.lay(Yard.Kind.SQUARE, lot.grown(3));
    var draft = new Draft(site, lot, palette.walls(), palette.roof(lot));
    Part hall = draft.mass(0, Lots.depth(lot) - 7, 21, 9).floors(2).entrance(Facade.SHOPS);
    hall.pitched(Shape.HIP, palette.style().pitch);
    draft
        .upon(hall, 0, 0, 2.6, 2.6)
        .height(hall.rise + 2)
        .walls(Palette.WHITE)
        .roof(Shape.HIP, 3)
        .roofing(Palette.COPPER);
    for (double back = 8; back < Lots.depth(lot) - 17; back += 7) {
      for (double across = -12.5; across < 13; across += 5) {
        Block.Finish canvas =
            palette.any(
                Cladding.PLASTER,
                site.dice.chance(0.5) ? palette.plan().walls() : palette.plan().roofs());
        draft
            .apart()
            .mass(across, back, 3.4, 2.6)
            .height(2.1)
            .walls(Palette.TIMBER)
            .roofing(canvas)
            .roof(Shape.GABLE, 0.7)
            .slight();
      }
    }
    draft.build(Building.Kind.PUBLIC);
    for (int side = -1; side <= 1; side += 2) {
      for (double back = 4; back < Lots.depth(lot); back += 11) {
        site.plant(Planting.Kind.STREET_TREE, lot, side * (lot.halfWidth() - 3), back);
      }
    }
  }

  private static void park(Site site, Footprint lot) {
    site.lay(Yard.Kind.GREEN, lot.grown(1));
    for (int left = (int) (lot.halfLength() * lot.halfWidth() / 30); left > 0; left--) {
      double across = site.dice.between(-0.93, 0.93);
      double along = site.dice.between(-0.93, 0.93);
      // The paths are the diagonals, with a ring at the middle.
      if (Math.abs(Math.abs(across) - Math.abs(along)) > 0.14
          && Curves.length(across, along) > 0.55) {
        site.plant(
            Planting.Kind.FIELD_TREE,
            lot,
            across * lot.halfWidth(),
            (1 + along) * lot.halfLength());
      }
    }
  }

  private static void school(Site site, Palette palette, Footprint lot) {
    site.lay(Yard.Kind.GREEN, Lots.strip(lot, -2, 28));
    site.lay(Yard.Kind.CONCRETE, Lots.part(lot, -10, 19, 56, 44));
    site.lay(Yard.Kind.CAR_PARK, Lots.part(lot, 30, 17, 17, 40));
    site.lay(Yard.Kind.PITCH, Lots.strip(lot, 41, Lots.depth(lot)));
    var draft = new Draft(site, lot, palette.walls(), palette.roof(lot));
    double pitch = palette.style().pitch;
    draft.mass(-10, 30, 42, 12).floors(3).entrance(Facade.FLATS).pitched(Shape.HIP, 0.8 * pitch);
    for (int side = -1; side <= 1; side += 2) {
      draft
          .mass(side * 20 - 10, 19, 9, 24)
          .floors(2)
          .entrance(Facade.HOUSE)
          .pitched(Shape.FRONT_GABLE, pitch);
    }
    draft.build(Building.Kind.PUBLIC);
  }

  private static void store(Site site, Palette palette, Footprint lot) {
    site.lay(Yard.Kind.CONCRETE, lot);
    site.lay(Yard.Kind.CAR_PARK, Lots.strip(lot, -3, 37));
    var draft = new Draft(site, lot, Palette.METAL, palette.deck());
    Fittings.plant(draft, draft.mass(0, 57, 54, 30).height(7).roof(Shape.FLAT, 0.7), site.dice);
    draft
        .mass(0, 41, 36, 4.5)
        .height(4.2)
        .entrance(Facade.SHOPS)
        .walls(Palette.WHITE)
        .roof(Shape.FLAT, 0.3);
    draft.build(Building.Kind.PUBLIC);
  }
}

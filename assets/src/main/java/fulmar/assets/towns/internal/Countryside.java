package fulmar.assets.towns.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import fulmar.assets.land.internal.IslandRecipe;
import fulmar.assets.roads.Road;
import fulmar.assets.towns.Town;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Farms and cottages along the roads between towns, each built as the nearest town builds. */
final class Countryside {
  /** Metres above the sea beyond which nobody farms. */
  private static final double HIGHEST = 480;

  /** Metres along a road that are searched for a lot, and between tries. */
  private static final double SEARCH = 140;

  private static final double STRIDE = 10;

  /** The share of homesteads that are farms. The rest are hamlets. */
  private static final double FARMS = 0.5;

  /** Houses string out along the roads for some metres beyond a town, this many times as thick. */
  private static final double RIBBON = 160;

  private static final double RIBBON_FACTOR = 5;

  private Countryside() {}

  static Site build(Ground ground, List<Road> roads, List<Extent> towns, Noise noise) {
    var site = new Site(ground, (x, z) -> outside(towns, x, z), noise);
    var gardens = new Gardens(site);
    Dice dice = site.dice;
    for (Road each : roads) {
      var road = new Frontage(each);
      for (double along = 0; along < road.length(); along += STRIDE) {
        Frontage.Spot spot = road.at(along);
        TownPlan plan = nearest(ground, towns, spot);
        if (plan != null
            && spot.y() < HIGHEST
            && dice.chance(perMetre(plan, site, spot) * STRIDE)) {
          var houses = new Houses(site, new Palette(plan, dice, noise), gardens);
          if (!dice.chance(FARMS) || !place(site, road, along, houses.farm())) {
            for (int left = dice.whole(1, 5); left > 0; left--) {
              place(site, road, along, houses.villa(dice.between(18, 28)));
            }
          }
        }
      }
    }
    gardens.finish();
    return site;
  }

  private static double perMetre(TownPlan plan, Site site, Frontage.Spot spot) {
    double outside = site.depth(spot.x(), spot.z());
    return outside < 0 ? 0 : plan.homesteads() / 1000 * (outside < RIBBON ? RIBBON_FACTOR : 1);
  }

  private static boolean place(Site site, Frontage road, double from, Design design) {
    var back = new Design(design.width(), design.depth(), design.setback() + 1.5, design.build());
    int side = site.dice.sign();
    for (double along = from; along < from + SEARCH; along += STRIDE / 2) {
      side = -side;
      if (!road.at(along).bridged() && !Double.isNaN(back.place(site, road, along, side))) {
        return true;
      }
    }
    return false;
  }

  private static double outside(List<Extent> towns, double x, double z) {
    double depth = Double.POSITIVE_INFINITY;
    for (Extent town : towns) {
      depth = Math.min(depth, -town.depth(x, z) - 3 * Extent.FRINGE);
    }
    return depth;
  }

  /** Returns the nearest place on the same island where people live. */
  private static @Nullable TownPlan nearest(Ground ground, List<Extent> towns, Frontage.Spot spot) {
    IslandRecipe island = ground.survey().land().islandAt(spot.x(), spot.z());
    return towns.stream()
        .map(extent -> extent.plan)
        .filter(plan -> !plan.isCamp() && plan.town().kind() != Town.Kind.INDUSTRY)
        .filter(plan -> island != null && island.id().equals(plan.town().island()))
        .min(
            Comparator.comparingDouble(
                plan -> Curves.length(plan.town().x() - spot.x(), plan.town().z() - spot.z())))
        .orElse(null);
  }
}

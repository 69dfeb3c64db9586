package fulmar.assets.towns.internal;

import fulmar.assets.internal.Workers;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.UnfitWorldException;
import fulmar.assets.towns.Town;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/** One town while it is laid out: first its streets and, when those are graded, its lots. */
final class Borough {
  private final Extent extent;
  private final DoubleBinaryOperator depth;
  private final List<Road> streets;
  private final @Nullable Amenities amenities;

  /** Lays out the streets, on ground that has only the through roads. */
  Borough(Extent extent, List<Extent> all, Ground ground, List<Road> through, Workers workers) {
    this.extent = extent;
    depth = extent.among(all);
    if (extent.plan.isCamp()) {
      amenities = null;
      streets = new Camp(extent.plan).streets(through);
      return;
    }
    var zoning = new Zoning(extent, new Site(ground, depth, extent.noise.named("streets")));
    var growth = new StreetGrowth(zoning, extent.near(through), workers);
    amenities = new Amenities(zoning, growth.growAvenues());
    streets = growth.growStreets();
  }

  List<Road> streets() {
    return streets;
  }

  /** Builds along the finished roads and streets. */
  Site build(Ground ground, List<Road> roads) {
    TownPlan plan = extent.plan;
    var site = new Site(ground, depth, extent.noise.named("lots"));
    var palette = new Palette(plan, site.dice, extent.noise);
    var waterfront = new Waterfront(site, palette);
    plan.quays().forEach(waterfront::build);
    if (amenities == null) {
      new Camp(plan).build(site, palette);
    } else {
      amenities.build(site, palette);
      if (plan.style() == Style.TIMBER && plan.town().kind() != Town.Kind.INDUSTRY) {
        waterfront.boathouses(extent.area());
      }
      new Quarters(new Zoning(extent, site), palette).build(extent.near(roads));
    }
    PartyWalls.open(site);
    if (site.buildings.isEmpty()) {
      throw new UnfitWorldException(
          "The town "
              + plan.town().id()
              + " has no room for any building. Move it to dry, gentle ground that is clear of"
              + " airports and other towns, or give its island a terrace there.");
    }
    return site;
  }
}

package fulmar.assets.cover.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.cover.internal.Parcel.Corner;
import fulmar.assets.cover.internal.Parcel.Edge;
import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import fulmar.assets.internal.Shares;
import fulmar.assets.land.internal.Land;
import fulmar.assets.plants.Planting;
import fulmar.assets.roads.Road;
import java.util.ArrayList;
import java.util.List;

/** Plants hedges, and the trees that stand in them, wherever a boundary or a road edges a field. */
final class Hedges {
  /** Metres from one bush to the next. */
  private static final double SPACING = 3.2;

  /**
   * Metres from a hedge at which its field is looked for. It is more than half a cell's diagonal.
   */
  private static final double BESIDE = 7;

  /** The share of bushes that are trees instead, in the best-timbered hedges. */
  private static final double TIMBER = 0.17;

  private final List<GroundRules> islands;
  private final Land land;
  private final Works works;
  private final Shares farmed;
  private final Warp warp;
  private final Noise gaps;
  private final Noise timber;
  private final Noise roadsides;

  Hedges(List<GroundRules> islands, Land land, Works works, Shares farmed, Warp warp, Noise noise) {
    this.islands = islands;
    this.land = land;
    this.works = works;
    this.farmed = farmed;
    this.warp = warp;
    gaps = noise.named("gaps");
    timber = noise.named("timber");
    roadsides = noise.named("roadsides");
  }

  List<Planting> around(Farm farm) {
    var plantings = new ArrayList<Planting>();
    for (Edge edge : farm.boundaries) {
      boolean hedged = farm.random.nextDouble() < farm.rules.hedges();
      int count = (int) Math.ceil(edge.length() / SPACING);
      double east = BESIDE * (edge.from().z() - edge.to().z()) / edge.length();
      double south = BESIDE * (edge.to().x() - edge.from().x()) / edge.length();
      for (int i = 0; i < count; i++) {
        double share = (i + 0.5) / count;
        Corner at =
            warp.onGround(
                mix(edge.from().x(), edge.to().x(), share),
                mix(edge.from().z(), edge.to().z(), share));
        if (islandAt(at.x(), at.z()) == farm.island
            && (isField(at.x() + east, at.z() + south) || isField(at.x() - east, at.z() - south))) {
          plant(at.x(), at.z(), hedged, plantings);
        }
      }
    }
    return plantings;
  }

  List<Planting> beside(Road road) {
    var plantings = new ArrayList<Planting>();
    double out = road.kind().width() / 2 + Works.VERGE;
    for (int side = -1; side <= 1; side += 2) {
      double along = 0;
      for (int i = 1; i < road.nodes().size(); i++) {
        Road.Node from = road.nodes().get(i - 1);
        Road.Node to = road.nodes().get(i);
        double length = Curves.length(to.x() - from.x(), to.z() - from.z());
        double east = side * (from.z() - to.z()) / length;
        double south = side * (to.x() - from.x()) / length;
        for (; along < length; along += SPACING) {
          double x = mix(from.x(), to.x(), along / length) + out * east;
          double z = mix(from.z(), to.z(), along / length) + out * south;
          int island = islandAt(x, z);
          if (island != Land.NOBODY && isField(x + BESIDE * east, z + BESIDE * south)) {
            double luck = ramp(-0.5, 0.5, roadsides.at(x + 900 * side, z, 350));
            plant(x, z, luck < islands.get(island).farming().hedges(), plantings);
          }
        }
        along -= length;
      }
    }
    return plantings;
  }

  /** A boundary with no hedge still has the odd tree, and a hedge has gates and gaps. */
  private void plant(double x, double z, boolean hedged, List<Planting> plantings) {
    if (works.clearance(x, z) < -0.5) {
      return;
    }
    double trees = TIMBER * mix(0.12, 1, ramp(0, 0.45, timber.at(x, z, 190))) * (hedged ? 1 : 0.4);
    if (timber.chance((int) Math.round(x), (int) Math.round(z)) < trees) {
      plantings.add(new Planting(Planting.Kind.FIELD_TREE, x, z));
    }
    if (hedged && gaps.at(x, z, 24) < 0.52) {
      plantings.add(new Planting(Planting.Kind.HEDGE, x, z));
    }
  }

  private int islandAt(double x, double z) {
    return land.ownerAt(farmed.grid.nearest(x, z));
  }

  private boolean isField(double x, double z) {
    return farmed.values[farmed.grid.nearest(x, z)] != 0;
  }
}

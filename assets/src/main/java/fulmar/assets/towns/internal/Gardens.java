package fulmar.assets.towns.internal;

import fulmar.assets.plants.Planting;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Yard;
import java.util.ArrayList;
import java.util.List;

/** The ground of lots. Once every lot is placed, they grow backwards until they meet. */
final class Gardens {
  // Metres.
  private static final double GROWTH = 2.5;
  private static final int ROUNDS = 5;
  private static final double HEDGE_SPACING = 3;

  /** Metres by which a lot's ground reaches forward, under the pavement. */
  private static final double VERGE = 1;

  private static final class Garden {
    final Footprint lot;
    final Yard.Kind kind;
    final double builtTo;
    double depth;
    boolean growing = true;

    Garden(Footprint lot, Yard.Kind kind, double builtTo) {
      this.lot = lot;
      this.kind = kind;
      this.builtTo = builtTo;
      depth = Lots.depth(lot);
    }
  }

  private final Site site;
  private final List<Garden> gardens = new ArrayList<>();

  Gardens(Site site) {
    this.site = site;
  }

  /** Notes a lot whose buildings end some metres back from its front. */
  void add(Footprint lot, Yard.Kind kind, double builtTo) {
    gardens.add(new Garden(lot, kind, builtTo));
  }

  void finish() {
    for (int round = 0; round < ROUNDS; round++) {
      gardens.stream().filter(garden -> garden.growing).forEach(this::grow);
    }
    for (Garden garden : gardens) {
      site.pave(garden.kind, Lots.strip(garden.lot, -VERGE, garden.depth));
      plant(garden);
    }
  }

  private void grow(Garden garden) {
    // It is tried a little narrower, since lots inside a bend close up towards the back.
    Footprint more =
        Lots.part(garden.lot, 0, garden.depth + GROWTH / 2, 0.8 * Lots.width(garden.lot), GROWTH);
    garden.growing = site.isFree(more);
    if (garden.growing) {
      site.take(more);
      garden.depth += GROWTH;
    }
  }

  private void plant(Garden garden) {
    Dice dice = site.dice;
    double wide = garden.lot.halfWidth() - 1.5;
    double room = garden.depth - garden.builtTo - 4;
    boolean lawn = garden.kind == Yard.Kind.GARDEN;
    for (int tree = 0; tree < (wide > 6 ? 2 : 1) && room > 0; tree++) {
      if (dice.chance(lawn ? 0.6 : 0.25)) {
        double across = wide * (tree == 0 ? dice.between(0.2, 1) : dice.between(-1, -0.2));
        double back = garden.depth - 1 - room * dice.between(0, 0.6);
        site.plant(Planting.Kind.GARDEN_TREE, garden.lot, across, back);
      }
    }
    if (lawn && room > 2 && wide > 6 && dice.chance(0.3)) {
      for (double across = -wide; across <= wide; across += HEDGE_SPACING) {
        site.plant(Planting.Kind.HEDGE, garden.lot, across, garden.depth - 0.8);
      }
    }
  }
}

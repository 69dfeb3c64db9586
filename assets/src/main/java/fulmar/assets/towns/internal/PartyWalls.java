package fulmar.assets.towns.internal;

import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Footprints;
import fulmar.assets.structures.Box;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import java.util.ArrayList;

/** Gives windows to the side walls that were drawn blind, but against which nothing was built. */
final class PartyWalls {
  /** Metres from a wall within which a neighbour hides it. */
  private static final double NEAR = 2;

  private PartyWalls() {}

  /** Replaces the buildings of a site in place. Only a main mass has party walls. */
  static void open(Site site) {
    var standing = new Footprints(site.ground.heights().area, 0);
    site.buildings.forEach(building -> standing.add(plan(building.blocks().getFirst())));
    site.buildings.replaceAll(building -> opened(building, standing));
  }

  private static Building opened(Building building, Footprints standing) {
    Block main = building.blocks().getFirst();
    Block.Walls walls = main.walls();
    Footprint plan = plan(main);
    var blocks = new ArrayList<>(building.blocks());
    var opened =
        new Block.Walls(
            walls.finish(),
            walls.facade(),
            walls.entrance(),
            walls.blindLeft() && standing.overlap(beside(plan, -1)),
            walls.blindRight() && standing.overlap(beside(plan, 1)));
    blocks.set(0, new Block(main.box(), main.floor(), opened, main.roof(), main.solid()));
    return new Building(building.kind(), blocks);
  }

  private static Footprint beside(Footprint plan, int side) {
    double across = side * (plan.halfWidth() + NEAR / 2 + 0.01);
    return Lots.part(plan, across, plan.halfLength(), NEAR, plan.halfLength());
  }

  private static Footprint plan(Block block) {
    Box box = block.box();
    return Footprint.of(box.x(), box.z(), box.heading(), box.length(), box.width());
  }
}

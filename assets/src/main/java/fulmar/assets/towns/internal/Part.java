package fulmar.assets.towns.internal;

import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.structures.Box;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Facade;
import fulmar.assets.towns.Shape;

/** One block of a building that is being drawn. It starts as a solid box with blank walls. */
final class Part {
  /** Its ground plan, which faces the way it does. */
  final Footprint plan;

  /** The metres from its building's ground floor up to its own. */
  final double base;

  /** Which of its building's foundations carries it. */
  final int footing;

  double height = Block.STOREY;
  boolean solid = true;
  Block.Finish walls;
  Block.Finish roofing;
  Shape shape = Shape.FLAT;
  double rise;
  private Facade facade = Facade.BLANK;
  private boolean entrance;
  private boolean blindLeft;
  private boolean blindRight;

  Part(Footprint plan, double base, int footing, Block.Finish walls, Block.Finish roofing) {
    this.plan = plan;
    this.base = base;
    this.footing = footing;
    this.walls = walls;
    this.roofing = roofing;
  }

  Part floors(int floors) {
    return height(floors * Block.STOREY);
  }

  Part height(double metres) {
    height = metres;
    return this;
  }

  Part facade(Facade openings) {
    facade = openings;
    return this;
  }

  /** Gives it a facade with doors at the front. */
  Part entrance(Facade openings) {
    entrance = true;
    return facade(openings);
  }

  Part blind(boolean left, boolean right) {
    blindLeft = left;
    blindRight = right;
    return this;
  }

  Part roof(Shape form, double metres) {
    shape = form;
    rise = metres;
    return this;
  }

  /** Gives it a roof of some rise over run. */
  Part pitched(Shape form, double pitch) {
    double run =
        switch (form) {
          case GABLE -> plan.halfLength();
          case FRONT_GABLE -> plan.halfWidth();
          default -> Math.min(plan.halfLength(), plan.halfWidth());
        };
    return roof(form, pitch * run);
  }

  Part walls(Block.Finish finish) {
    walls = finish;
    return this;
  }

  Part roofing(Block.Finish finish) {
    roofing = finish;
    return this;
  }

  Part finish(Block.Finish finish) {
    return walls(finish).roofing(finish);
  }

  /** Makes it a small part, which cannot be hit. */
  Part slight() {
    solid = false;
    return this;
  }

  double top() {
    return base + height + rise;
  }

  Block block(double groundFloor, double foundation) {
    double floor = groundFloor + base;
    double bottom = base > 0 ? floor : foundation;
    return new Block(
        new Box(
            plan.x(),
            plan.z(),
            Lots.heading(plan),
            Lots.depth(plan),
            Lots.width(plan),
            bottom,
            floor + height),
        floor,
        new Block.Walls(walls, facade, entrance, blindLeft, blindRight),
        new Block.Roof(roofing, shape, rise),
        solid);
  }
}

package fulmar.assets.towns.internal;

import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Cladding;
import fulmar.assets.towns.Facade;
import fulmar.assets.towns.Shape;
import java.util.List;

/** Draws an industrial estate's sheds, stores and tanks. */
record Factories(Site site, Palette palette, Gardens gardens) {
  private static final Block.Finish BRICK = Palette.finish(Cladding.BRICK, 0x8d5540);
  private static final Block.Finish TANK = Palette.finish(Cladding.CONCRETE, 0xcfcec6);

  /** The depth of one tooth of a roof, in metres. */
  private static final double TOOTH = 9;

  /** Returns what to try on the next lot, the largest first. */
  List<Design> next() {
    Dice dice = site.dice;
    Design large =
        switch (dice.whole(0, 6)) {
          case 0, 1, 2 -> new Design(6 * dice.whole(10, 15), 60, 2, this::mill);
          case 3, 4 -> new Design(6 * dice.whole(11, 16), 56, 2, this::warehouse);
          case 5 -> new Design(84, 58, 2, this::tanks);
          default -> new Design(48, 44, 2, this::silos);
        };
    return List.of(
        large, new Design(42, 42, 2, this::warehouse), new Design(24, 36, 2, this::warehouse));
  }

  private Draft draft(Footprint lot) {
    TownPlan plan = palette.plan();
    return new Draft(
        site,
        lot,
        palette.any(Cladding.SHEET, plan.walls()),
        palette.any(Cladding.SHEET, plan.roofs()));
  }

  private boolean mill(Footprint lot) {
    Dice dice = site.dice;
    Draft draft = draft(lot);
    double width = Lots.width(lot) - 12;
    Part hall =
        draft.mass(0, 38, width, 4 * TOOTH).height(dice.between(7, 10)).entrance(Facade.WORKS);
    if (dice.chance(0.5)) {
      hall.walls(BRICK);
    }
    for (int tooth = 0; tooth < 4; tooth++) {
      draft
          .upon(hall, 0, (tooth - 1.5) * TOOTH, width, TOOTH)
          .height(0.3)
          .walls(hall.walls)
          .roof(Shape.SAWTOOTH, 3.2);
    }
    int side = dice.sign();
    Part office =
        draft
            .mass(side * (width / 2 - 10), 14.5, 18, 12)
            .floors(dice.whole(2, 3))
            .entrance(Facade.OFFICES);
    Fittings.plant(
        draft, office.walls(Palette.CONCRETE).roofing(palette.deck()).roof(Shape.FLAT, 0.6), dice);
    if (dice.chance(0.5)) {
      Part stack =
          draft.apart().mass(-side * (width / 2 + 3), 50, 4.6, 4.6).height(dice.between(30, 48));
      stack.roof(Shape.STACK, 0).walls(BRICK).roofing(Palette.SOOT);
    }
    if (!finish(draft, lot, Yard.Kind.CONCRETE)) {
      return false;
    }
    site.lay(Yard.Kind.CAR_PARK, Lots.turned(Lots.part(lot, -side * 12, 8, width - 24, 17)));
    return true;
  }

  private boolean warehouse(Footprint lot) {
    Dice dice = site.dice;
    Draft draft = draft(lot);
    double width = Lots.width(lot) - 6;
    double depth = Lots.depth(lot) - 20;
    int spans = depth > 30 ? 2 : 1;
    double height = dice.between(6.5, 7 + width / 14);
    if (width > 30 && dice.chance(0.3)) {
      Part hall = draft.mass(0, 18 + depth / 2, width, depth).height(height).entrance(Facade.WORKS);
      Fittings.plant(draft, hall.roof(Shape.FLAT, 0.6).roofing(palette.deck()), dice);
    } else {
      for (int span = 0; span < spans; span++) {
        Part hall = draft.mass(0, 18 + (span + 0.5) * depth / spans, width, depth / spans);
        hall.height(height).entrance(Facade.WORKS).pitched(Shape.GABLE, 0.28);
      }
    }
    draft
        .mass(width / 2 - 5, 15.5, 9, 6)
        .floors(height > 7 ? 2 : 1)
        .entrance(Facade.OFFICES)
        .walls(Palette.WHITE)
        .roof(Shape.FLAT, 0.3);
    for (double across = 9 - width / 2; across < width / 2 - 12; across += 9) {
      if (dice.chance(0.45)) {
        Block.Finish cab = palette.any(Cladding.PAINT, palette.plan().walls());
        Fittings.lorry(draft, Lots.part(lot, across, 10, 2, 2), 11, cab, Palette.WHITE);
      }
    }
    return finish(draft, lot, Yard.Kind.CONCRETE);
  }

  private boolean tanks(Footprint lot) {
    boolean any = false;
    double across = site.dice.between(17, 22);
    double height = site.dice.between(10, 15);
    for (int tank = 0; tank < 6; tank++) {
      var draft = new Draft(site, lot, TANK, TANK);
      Part drum =
          draft.mass(26 * (tank % 3 - 1), tank < 3 ? 16 : 42, across, across).height(height);
      draft
          .upon(drum.roof(Shape.DOME, across / 10), 0, 0, 1.6, 1.6)
          .height(across / 10 + 0.8)
          .finish(Palette.METAL)
          .slight();
      any |= draft.build(Building.Kind.WORKS);
    }
    if (any) {
      gardens.add(lot, Yard.Kind.GRAVEL, Double.POSITIVE_INFINITY);
    }
    return any;
  }

  private boolean silos(Footprint lot) {
    Draft draft = draft(lot);
    draft.mass(-16, 28, 9, 15).height(36).entrance(Facade.WORKS).pitched(Shape.FRONT_GABLE, 0.5);
    for (int silo = 0; silo < 8; silo++) {
      draft
          .mass(-7.5 + 8 * (silo % 4), silo < 4 ? 24 : 32, 8, 8)
          .height(26)
          .roof(Shape.CONE, 1.8)
          .finish(TANK);
    }
    draft.raised(3.5, 28, 30, 3, 26.5).height(3).pitched(Shape.GABLE, 0.4);
    return finish(draft, lot, Yard.Kind.CONCRETE);
  }

  private boolean finish(Draft draft, Footprint lot, Yard.Kind ground) {
    if (!draft.build(Building.Kind.WORKS)) {
      return false;
    }
    gardens.add(lot, ground, Double.POSITIVE_INFINITY);
    site.lay(ground, Lots.part(lot, 0, 0, 10, 6));
    return true;
  }
}

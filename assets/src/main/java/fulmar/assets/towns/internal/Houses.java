package fulmar.assets.towns.internal;

import fulmar.assets.mesh.Color;
import fulmar.assets.plants.Planting;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Cladding;
import fulmar.assets.towns.Facade;
import fulmar.assets.towns.Shape;
import java.util.List;
import java.util.stream.Stream;

/** Draws houses with gardens: alone, in terraces and on farms. */
record Houses(Site site, Palette palette, Gardens gardens) {
  private static final Block.Finish POOL = Palette.finish(Cladding.PAINT, 0x45b4c4);
  private static final List<Color> BARNS =
      Stream.of(0x6b5540, 0x55604f, 0x84837c, 0x7d3528).map(Color::srgb).toList();
  private static final List<Color> BARN_ROOFS =
      Stream.of(0x8d9093, 0x6d4433, 0x5d6266).map(Color::srgb).toList();

  /** Returns a detached house on a lot of some width. */
  Design villa(double width) {
    return new Design(width, 20, 0.6, this::villa);
  }

  /** Returns a row of houses, each two bays wide. The rows of one street match. */
  Design terrace(int houses, int floors, Block.Finish walls, Block.Finish roof) {
    return new Design(6 * houses, 15, 0.6, lot -> terrace(lot, floors, walls, roof));
  }

  Design farm() {
    return new Design(58, 48, 3, this::farm);
  }

  private boolean villa(Footprint lot) {
    Dice dice = site.dice;
    int side = dice.sign();
    double width = Lots.width(lot) > 18 && dice.chance(0.5) ? 12 : 9;
    double spare = Lots.width(lot) - width;
    double across = -side * (spare / 2 - 1.5);
    double front = dice.between(4, 5.5);
    var draft = new Draft(site, lot, palette.walls(), palette.roof(lot));
    double builtTo = house(draft, across, front, width, side);

    double driveAt = side * (lot.halfWidth() - 2.2);
    if (spare > 5.5 && dice.chance(0.55)) {
      Part garage =
          draft.apart().mass(driveAt, front + 6, 3.4, 6).height(2.5).entrance(Facade.BARN);
      garage.pitched(Shape.FRONT_GABLE, 0.6 * palette.style().pitch);
    } else if (dice.chance(0.5)) {
      Part shed = draft.apart().mass(driveAt, Lots.depth(lot) - 2, 2.4, 3).height(2.1);
      shed.walls(Palette.TIMBER).roof(Shape.FRONT_GABLE, 0.6).slight();
    }
    if (spare > 4.5 && dice.chance(0.55)) {
      Fittings.car(draft, Lots.part(lot, driveAt, 3.2, 2, 4), dice);
    }
    if (palette.style() == Style.TROPICAL && builtTo < 15 && dice.chance(0.45)) {
      Part pool = draft.apart().mass(across, builtTo + 2.9, 7, 3.8).height(0.25);
      pool.walls(Palette.WHITE).roofing(POOL).roof(Shape.FLAT, 0.05).slight();
    }
    if (!draft.build(Building.Kind.HOUSE)) {
      return false;
    }
    gardens.add(lot, Yard.Kind.GARDEN, builtTo);
    Yard.Kind drive = dice.chance(0.5) ? Yard.Kind.GRAVEL : Yard.Kind.CONCRETE;
    site.lay(drive, Lots.part(lot, driveAt, front / 2 + 0.7, 3, front + 4.6));
    if (dice.chance(0.3)) {
      site.plant(Planting.Kind.GARDEN_TREE, lot, -side * (lot.halfWidth() - 1.5), 1.1);
    }
    return true;
  }

  /**
   * Draws a house with a wing, and returns the metres back from the lot's front at which it ends.
   */
  private double house(Draft draft, double across, double front, double width, int side) {
    Dice dice = site.dice;
    Style style = palette.style();
    int floors = dice.chance(style == Style.TROPICAL ? 0.35 : 0.7) ? 2 : 1;
    boolean gableFirst = width < 10 && dice.chance(style.gableFronted);
    double depth = gableFirst ? 10.5 : dice.chance(0.5) ? 6.6 : 8.4;
    Shape shape =
        gableFirst ? Shape.FRONT_GABLE : dice.chance(style.hipped) ? Shape.HIP : Shape.GABLE;
    double pitch = style.pitch * dice.between(0.9, 1.1);
    Part main = draft.mass(across, front + depth / 2, gableFirst ? 7.5 : width, depth);
    main.floors(floors).entrance(Facade.HOUSE).pitched(shape, pitch);

    double wingAt = across - side * (Lots.width(main.plan) / 2 - 2.7);
    double builtTo = front + depth;
    Part wing;
    if (style != Style.TROPICAL && !gableFirst && dice.chance(0.4)) {
      wing = draft.mass(wingAt, front + depth / 4 - 1.1, 4.8, depth / 2 + 2.2).floors(floors);
    } else {
      wing = draft.mass(wingAt, front + 0.75 * depth + 1.6, 4.8, depth / 2 + 3.2);
      wing.floors(dice.whole(1, floors));
      builtTo += 3.2;
    }
    wing.facade(Facade.HOUSE).pitched(Shape.FRONT_GABLE, 0.96 * pitch);

    if (style == Style.TROPICAL) {
      veranda(draft, across, front, Lots.width(main.plan) - 0.4);
    } else {
      Fittings.chimney(draft, main, side);
    }
    if (shape == Shape.GABLE && floors == 1) {
      Fittings.dormers(draft, main, 2);
    }
    return builtTo;
  }

  private static void veranda(Draft draft, double across, double front, double width) {
    draft
        .raised(across, front, width, 4.4, 2.4)
        .height(0.2)
        .walls(Palette.WHITE)
        .pitched(Shape.HIP, 0.3)
        .slight();
    for (int post = -1; post <= 1; post += 2) {
      draft
          .mass(across + post * (width / 2 - 0.2), front - 2, 0.22, 0.22)
          .height(2.4)
          .finish(Palette.WHITE)
          .slight();
    }
  }

  private boolean terrace(Footprint lot, int floors, Block.Finish walls, Block.Finish roof) {
    Dice dice = site.dice;
    Style style = palette.style();
    double width = Lots.width(lot);
    double front = 1.8;
    var draft =
        new Draft(
            site,
            lot,
            dice.chance(0.7) ? walls : palette.walls(),
            dice.chance(0.7) ? roof : palette.roof(lot));
    Part row = draft.mass(0, front + 4.2, width, 8.4).floors(floors).entrance(Facade.TERRACE);
    row.blind(true, true).pitched(Shape.GABLE, style.pitch);
    for (double across = 3 - width / 2; across < width / 2; across += 6) {
      if (dice.chance(0.7)) {
        Part back = draft.mass(across + 1, front + 9.2, 3.3, 6).floors(dice.whole(1, floors));
        back.facade(Facade.HOUSE).pitched(Shape.FRONT_GABLE, style.pitch);
      }
    }
    if (style != Style.TROPICAL) {
      Fittings.chimney(draft, row, 1);
    }
    if (dice.chance(style == Style.STONE ? 0.7 : 0.25)) {
      Fittings.dormers(draft, row, (int) (width / 6 + 0.5));
    }
    if (!draft.build(Building.Kind.HOUSE)) {
      return false;
    }
    for (double across = 3 - width / 2; across < width / 2; across += 6) {
      gardens.add(
          Lots.part(lot, across, lot.halfLength(), 6, Lots.depth(lot)),
          Yard.Kind.GARDEN,
          front + 12.2);
    }
    site.lay(Yard.Kind.SQUARE, Lots.strip(lot, -1.5, front + 0.5));
    return true;
  }

  private boolean farm(Footprint lot) {
    Dice dice = site.dice;
    int side = dice.sign();
    var home = new Draft(site, lot, palette.walls(), palette.roof(lot));
    house(home, side * 19, 6, 12, side);
    Fittings.car(home, Lots.part(lot, side * 7, 10, 2, 4), dice);
    if (!home.build(Building.Kind.HOUSE)) {
      return false;
    }
    Block.Finish boards =
        palette.style() == Style.TIMBER ? palette.walls() : palette.any(Cladding.BOARDS, BARNS);
    var barn = new Draft(site, lot, boards, palette.any(Cladding.SHEET, BARN_ROOFS));
    double length = 3 * dice.whole(7, 9);
    barn.mass(-side * 8, 38, length, 12)
        .height(5.4)
        .entrance(Facade.BARN)
        .pitched(Shape.GABLE, 0.55);
    barn.mass(-side * 8, 44, length - 3, 6).height(3).pitched(Shape.GABLE, 0.4);
    if (dice.chance(0.6)) {
      barn.apart()
          .mass(-side * 25, 38, 5, 5)
          .height(dice.between(9, 14))
          .roof(Shape.DOME, 1.8)
          .finish(Palette.METAL);
    }
    barn.build(Building.Kind.BARN);
    var byre = new Draft(site, lot, palette.walls(), palette.roof(lot));
    Footprint stalls = Lots.part(lot, -side * 22, 17, 7.5, 3 * dice.whole(5, 7));
    byre.mass(stalls)
        .height(3.6)
        .entrance(Facade.BARN)
        .pitched(Shape.FRONT_GABLE, palette.style().pitch);
    byre.build(Building.Kind.BARN);

    site.lay(
        dice.chance(0.5) ? Yard.Kind.EARTH : Yard.Kind.GRAVEL,
        Lots.part(lot, -side * 9, 25, 39, 42));
    site.lay(Yard.Kind.GRAVEL, Lots.part(lot, side * 2, 1, 4.5, 11));
    site.lay(Yard.Kind.GARDEN, Lots.part(lot, side * 20, 24, 18, 47));
    for (int tree = 0; tree < 6; tree++) {
      int row = tree / 2;
      site.plant(Planting.Kind.ORCHARD_TREE, lot, side * (16 + 8 * (tree % 2)), 27 + 8 * row);
    }
    site.plant(Planting.Kind.FIELD_TREE, lot, -side * dice.between(8, 26), 1);
    return true;
  }
}

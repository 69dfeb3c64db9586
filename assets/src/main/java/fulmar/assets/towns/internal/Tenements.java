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

/** Draws what stands in a town's centre: flats over shops, wall to wall, and towers. */
record Tenements(Site site, Palette palette, Gardens gardens) {
  private static final List<Color> TOWERS =
      Stream.of(0xc9c4b6, 0xa9a69e, 0xb8a488, 0x6d7076, 0xd5d4cf, 0x94806e)
          .map(Color::srgb)
          .toList();

  /** Returns a building that fills its frontage. */
  Design townhouse(int bays, double depth, double setback, int floors, boolean shops) {
    return new Design(3 * bays, depth, setback, lot -> townhouse(lot, floors, shops));
  }

  /** Returns a block of flats in its own grounds. */
  Design slab(int floors) {
    return new Design(42, 40, 1, lot -> slab(lot, floors));
  }

  Design tower(double width, double depth, int floors) {
    return new Design(width, depth, 3, lot -> tower(lot, floors));
  }

  private boolean townhouse(Footprint lot, int floors, boolean shops) {
    Dice dice = site.dice;
    Style style = palette.style();
    double width = Lots.width(lot);
    double depth = Lots.depth(lot) < 12 ? 9 : 12;
    boolean flat = dice.chance(style.flat * (floors > 5 ? 2.5 : 1));
    var draft = new Draft(site, lot, palette.walls(), flat ? palette.deck() : palette.roof(lot));

    Part main = draft.mass(0, depth / 2, width, depth).floors(floors).blind(true, true);
    main.entrance(shops ? Facade.SHOPS : flat && dice.chance(0.5) ? Facade.FLATS : Facade.HOUSE);
    double pitch = 0.85 * style.pitch * dice.between(0.9, 1.1);
    if (flat) {
      Fittings.plant(draft, main.roof(Shape.FLAT, 0.9), dice);
    } else if (width <= 12 && dice.chance(style.gableFronted)) {
      main.pitched(Shape.FRONT_GABLE, 1.15 * pitch);
    } else if (style == Style.TROPICAL && dice.chance(style.hipped)) {
      main.pitched(Shape.HIP, pitch);
    } else {
      Fittings.dormers(
          draft, main.pitched(Shape.GABLE, pitch), dice.chance(0.6) ? (int) (width / 4.5) : 0);
    }
    if (!flat && style != Style.TROPICAL) {
      Fittings.chimney(draft, main, dice.sign());
    }
    double behind = Lots.depth(lot) - depth;
    if (behind > 3) {
      Part wing =
          draft.mass(dice.sign() * (width / 2 - 2.8), depth + behind / 2 - 2, 5.4, behind + 4);
      wing.floors(Math.max(1, floors - dice.whole(1, 2))).facade(Facade.HOUSE);
      wing.roof(flat ? Shape.FLAT : Shape.FRONT_GABLE, flat ? 0.5 : 2.7 * pitch);
    }
    if (shops && dice.chance(style == Style.TROPICAL ? 0.7 : 0.3)) {
      Block.Finish canvas =
          new Block.Finish(Cladding.PLASTER, dice.oneOf(palette.plan().roofs()).times(1.5f));
      draft.raised(0, 0.3, width - 1, 1.4, 2.75).height(0.2).finish(canvas).slight();
    }
    if (!draft.build(Building.Kind.FLATS)) {
      return false;
    }
    site.lay(Yard.Kind.SQUARE, Lots.part(lot, 0, 2, width + 5, 16));
    Yard.Kind court = dice.oneOf(List.of(Yard.Kind.CONCRETE, Yard.Kind.SQUARE, Yard.Kind.GARDEN));
    gardens.add(lot, court, Lots.depth(lot));
    return true;
  }

  private boolean slab(Footprint lot, int floors) {
    var draft = new Draft(site, lot, palette.walls(), palette.deck());
    Part main =
        draft.mass(0, 30, 33, 12).floors(floors).entrance(Facade.FLATS).roof(Shape.FLAT, 0.7);
    Fittings.plant(draft, main, site.dice);
    draft
        .mass(0, 23.5, 6, 3)
        .floors(floors + 1)
        .entrance(Facade.OFFICES)
        .walls(Palette.CONCRETE)
        .roof(Shape.FLAT, 0.3);
    if (!draft.build(Building.Kind.FLATS)) {
      return false;
    }
    gardens.add(lot, Yard.Kind.GREEN, 36);
    site.lay(Yard.Kind.CAR_PARK, Lots.turned(Lots.part(lot, 0, 7.5, 32, 18)));
    site.plant(Planting.Kind.STREET_TREE, lot, -19, 6);
    site.plant(Planting.Kind.STREET_TREE, lot, 19, 6);
    return true;
  }

  private boolean tower(Footprint lot, int floors) {
    Dice dice = site.dice;
    var draft = new Draft(site, lot, palette.any(Cladding.CONCRETE, TOWERS), palette.deck());
    double width = Lots.width(lot) - 3;
    double depth = Lots.depth(lot) - 3;
    Part podium = draft.mass(0, lot.halfLength(), width, depth).floors(dice.whole(2, 4));
    podium.entrance(Facade.OFFICES).roof(Shape.FLAT, 0.9);
    Part top =
        switch (dice.whole(0, 6)) {
          case 0 -> drum(draft, podium, Math.min(width, depth) - 3, floors);
          case 1, 2 -> stepped(draft, podium, floors);
          case 3 -> twinned(draft, podium, floors);
          default -> {
            Part shaft = draft.upon(podium, dice.sign(), 1, width - 6, depth - 6).floors(floors);
            shaft.facade(
                dice.oneOf(List.of(Facade.CURTAIN, Facade.CURTAIN, Facade.OFFICES, Facade.FLATS)));
            Fittings.plant(draft, shaft.roof(Shape.FLAT, 1.4), dice);
            yield draft.upon(shaft, 0, 0, 9, 6).height(4.2).walls(Palette.METAL);
          }
        };
    if (floors > 26) {
      draft
          .upon(top, 0, 0, 1.3, 1.3)
          .height(top.rise + floors * 0.6)
          .roof(Shape.STACK, 0)
          .facade(Facade.BANDS);
    }
    if (!draft.build(Building.Kind.TOWER)) {
      return false;
    }
    site.lay(Yard.Kind.SQUARE, lot.grown(4));
    return true;
  }

  private static Part drum(Draft draft, Part podium, double across, int floors) {
    Part shaft = draft.upon(podium, 0, 0, across, across).floors(floors).facade(Facade.CURTAIN);
    return draft
        .upon(shaft.roof(Shape.CONE, 0.3), 0, 0, across / 2, across / 2)
        .height(4)
        .roof(Shape.DOME, 2)
        .finish(Palette.METAL);
  }

  /** A tower of masonry, set back twice under a copper spire. */
  private Part stepped(Draft draft, Part podium, int floors) {
    Part stage = podium;
    for (double share : new double[] {0.62, 0.26, 0.12}) {
      stage =
          draft.upon(
              stage,
              0,
              0,
              Math.max(6, Lots.width(stage.plan) - 6),
              Math.max(5.4, Lots.depth(stage.plan) - 6));
      stage.floors((int) Math.ceil(share * floors)).facade(Facade.HOUSE).roof(Shape.FLAT, 1);
    }
    return site.dice.chance(0.3) ? stage.pitched(Shape.HIP, 1.5).roofing(Palette.COPPER) : stage;
  }

  /** A glass slab that passes through a lower one of concrete. */
  private Part twinned(Draft draft, Part podium, int floors) {
    double width = Lots.width(podium.plan) - 9;
    double depth = Lots.depth(podium.plan) - 9;
    draft
        .upon(podium, -3, 3, width, depth)
        .floors(floors * 3 / 4)
        .facade(Facade.OFFICES)
        .roof(Shape.FLAT, 1);
    Part shaft = draft.upon(podium, 3, -3, width, depth).floors(floors).facade(Facade.CURTAIN);
    Fittings.plant(draft, shaft.roof(Shape.FLAT, 1.4), site.dice);
    return shaft;
  }
}

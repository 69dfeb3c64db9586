package fulmar.assets.towns.internal;

import fulmar.assets.plants.Planting;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Cladding;
import fulmar.assets.towns.Facade;
import fulmar.assets.towns.Shape;

/** Draws the building that a town is known by, and the ground before it. */
record Monuments(Site site, Palette palette) {
  private static final Block.Finish STONE = Palette.finish(Cladding.STONE, 0xc2b69b);
  private static final Block.Finish FLINT = Palette.finish(Cladding.STONE, 0x98958c);
  private static final Block.Finish SLATE = Palette.finish(Cladding.SLATE, 0x565c66);
  private static final Block.Finish TILE = Palette.finish(Cladding.TILE, 0xa05c3e);
  private static final Block.Finish BRICK = Palette.finish(Cladding.BRICK, 0x8a4c38);
  private static final Block.Finish GOLD = Palette.finish(Cladding.PAINT, 0xd9ae45);

  boolean build(Monument monument, Footprint lot) {
    Draft draft =
        switch (monument) {
          case CATHEDRAL -> cathedral(lot);
          case BASILICA -> basilica(lot);
          case CLOCK_TOWER -> townHall(lot);
          case CHURCH, MINSTER, ROUND_TOWER -> church(monument, lot);
          case CHAPEL -> chapel(lot);
          case WATER_TOWER -> waterTower(lot);
          case POWER_STATION -> powerStation(lot);
        };
    if (!draft.build(Building.Kind.MONUMENT)) {
      return false;
    }
    boolean works = monument == Monument.WATER_TOWER || monument == Monument.POWER_STATION;
    boolean grand = monument.width > 60;
    site.lay(
        works ? Yard.Kind.CONCRETE : grand ? Yard.Kind.SQUARE : Yard.Kind.GARDEN,
        lot.grown(grand ? 2 : 0));
    if (!works) {
      site.lay(Yard.Kind.SQUARE, Lots.part(lot, 0, 3, grand ? Lots.width(lot) : 6, 12));
      for (int side = -1; side <= 1; side += 2) {
        for (double back = 4; back < Lots.depth(lot); back += 13) {
          site.plant(Planting.Kind.STREET_TREE, lot, side * (lot.halfWidth() - 2.5), back);
        }
      }
    }
    return true;
  }

  private Draft cathedral(Footprint lot) {
    var draft = new Draft(site, lot, STONE, Palette.COPPER);
    draft.mass(0, 76, 15, 84).height(27).entrance(Facade.LANCETS).roof(Shape.FRONT_GABLE, 11);
    draft.mass(0, 78, 30, 70).height(11).facade(Facade.LANCETS).roof(Shape.FRONT_GABLE, 7);
    draft.mass(0, 92, 54, 15).height(27).facade(Facade.LANCETS).roof(Shape.GABLE, 11);
    draft.mass(0, 118, 14.8, 14.8).height(27).facade(Facade.LANCETS).roof(Shape.CONE, 10.6);
    Part crossing = draft.raised(0, 92, 14, 14, 27).height(24).facade(Facade.LANCETS);
    pinnacles(draft, crossing, 9);
    finial(draft, draft.upon(crossing, 0, 0, 11.5, 11.5).height(2).roof(Shape.CONE, 56));
    for (int side = -1; side <= 1; side += 2) {
      Part tower = draft.mass(side * 12.6, 38, 11, 11).height(52).entrance(Facade.LANCETS);
      pinnacles(draft, tower, 8);
      draft.upon(tower, 0, 0, 8, 8).height(1.5).roof(Shape.HIP, 19);
      for (double back = 47.7; back < 112; back += 9.33) {
        if (Math.abs(back - 92) > 8) {
          draft.mass(side * 16.2, back, 3, 1.4).height(15).roof(Shape.HIP, 4.5).roofing(STONE);
        }
      }
    }
    return draft;
  }

  private Draft basilica(Footprint lot) {
    var draft = new Draft(site, lot, Palette.WHITE, TILE);
    draft.mass(0, 62, 17, 58).height(18).entrance(Facade.LANCETS).roof(Shape.FRONT_GABLE, 4.5);
    draft.mass(0, 62, 29, 50).height(9).facade(Facade.LANCETS).roof(Shape.FRONT_GABLE, 4.5);
    draft.mass(0, 72, 42, 17).height(18).facade(Facade.LANCETS).roof(Shape.GABLE, 4.5);
    draft.mass(0, 90, 14, 14).height(15).facade(Facade.LANCETS).roof(Shape.DOME, 6);
    Block.Finish glaze = Palette.finish(Cladding.PAINT, 0x2f7fa6);
    Part drum =
        draft
            .raised(0, 72, 19, 19, 18)
            .height(13)
            .facade(Facade.LANCETS)
            .roof(Shape.DOME, 12)
            .roofing(glaze);
    finial(draft, draft.upon(drum, 0, 0, 3.6, 3.6).height(16).roof(Shape.DOME, 2.2).roofing(GOLD));
    for (int side = -1; side <= 1; side += 2) {
      Part tower =
          draft
              .mass(side * 12.4, 35, 8.4, 8.4)
              .height(24)
              .facade(Facade.LANCETS)
              .roof(Shape.FLAT, 0.9);
      Part belfry =
          draft.upon(tower, 0, 0, 6.4, 6.4).height(8).facade(Facade.LANCETS).roof(Shape.FLAT, 0.4);
      finial(
          draft, draft.upon(belfry, 0, 0, 5.4, 5.4).height(1.6).roof(Shape.DOME, 4).roofing(glaze));
    }
    return draft;
  }

  private Draft townHall(Footprint lot) {
    var draft = new Draft(site, lot, STONE, SLATE);
    Part hall =
        draft.mass(0, 52, 48, 15).floors(4).entrance(Facade.HOUSE).pitched(Shape.GABLE, 1.3);
    Fittings.dormers(draft, hall, 8);
    for (int side = -1; side <= 1; side += 2) {
      draft
          .mass(side * 24, 54, 12, 33)
          .floors(4)
          .entrance(Facade.HOUSE)
          .pitched(Shape.FRONT_GABLE, 1.5);
    }
    Part tower = draft.mass(0, 42, 11, 11).height(44).entrance(Facade.LANCETS);
    Part clock = draft.upon(tower, 0, 0, 12.4, 12.4).height(11).facade(Facade.CLOCK);
    pinnacles(draft, clock, 7);
    Part belfry = draft.upon(clock, 0, 0, 8.4, 8.4).height(8).facade(Facade.LANCETS);
    finial(draft, belfry.roof(Shape.HIP, 22).roofing(Palette.COPPER));
    return draft;
  }

  private Draft church(Monument monument, Footprint lot) {
    boolean timber = palette.style() == Style.TIMBER;
    boolean round = monument == Monument.ROUND_TOWER;
    Block.Finish walls = timber ? Palette.finish(Cladding.BOARDS, 0xe0ddd2) : round ? FLINT : STONE;
    var draft = new Draft(site, lot, walls, round ? TILE : SLATE);
    double nave = Lots.depth(lot) - 28;
    draft
        .mass(0, 15 + nave / 2, 10, nave)
        .height(8)
        .facade(Facade.LANCETS)
        .pitched(Shape.FRONT_GABLE, 1.15);
    draft
        .mass(0, 18 + nave, 7, 9)
        .height(6.5)
        .facade(Facade.LANCETS)
        .pitched(Shape.FRONT_GABLE, 1.15);
    draft
        .mass(0, 9 + nave, round ? 15 : 22, 7)
        .height(6.5)
        .facade(Facade.LANCETS)
        .pitched(Shape.GABLE, 1.15);
    Part tower = draft.mass(0, 12.5, 7, 7).height(17).entrance(Facade.LANCETS);
    if (round) {
      finial(draft, tower.height(21).roof(Shape.CONE, 8));
    } else if (monument == Monument.MINSTER) {
      pinnacles(
          draft, draft.upon(tower.height(23), 0, 0, 7.4, 7.4).height(5.5).facade(Facade.CLOCK), 5);
    } else {
      Part clock = draft.upon(tower, 0, 0, 6.4, 6.4).height(5).facade(Facade.CLOCK);
      finial(draft, clock.roof(Shape.HIP, 22).roofing(timber ? Palette.COPPER : SLATE));
    }
    return draft;
  }

  private Draft chapel(Footprint lot) {
    var draft = new Draft(site, lot, Palette.WHITE, palette.roof(lot));
    Part nave =
        draft
            .mass(0, 19, 9, 18)
            .height(6.5)
            .entrance(Facade.LANCETS)
            .pitched(Shape.FRONT_GABLE, 0.8);
    draft.mass(0, 28, 7, 7).height(5.5).roof(Shape.CONE, 2.8);
    finial(
        draft, draft.upon(nave, 0, -7, 3, 3).height(7.5).facade(Facade.LANCETS).roof(Shape.HIP, 5));
    return draft;
  }

  private Draft waterTower(Footprint lot) {
    var draft = new Draft(site, lot, Palette.CONCRETE, Palette.METAL);
    Part stem = draft.mass(0, lot.halfLength(), 4.5, 4.5).height(22).roof(Shape.CONE, 0.1);
    for (int leg = 0; leg < 4; leg++) {
      draft
          .mass(leg < 2 ? -3.6 : 3.6, lot.halfLength() + (leg % 2 == 0 ? -3.6 : 3.6), 0.8, 0.8)
          .height(22.5);
    }
    finial(
        draft,
        draft.upon(stem, 0, 0, 13, 13).height(12).facade(Facade.BANDS).roof(Shape.CONE, 2.5));
    return draft;
  }

  private Draft powerStation(Footprint lot) {
    var draft = new Draft(site, lot, BRICK, palette.deck());
    Part boilers = draft.mass(0, 56, 72, 27).height(36).facade(Facade.WORKS).roof(Shape.FLAT, 1.2);
    Fittings.plant(draft, boilers, site.dice);
    draft
        .mass(0, 31, 90, 24)
        .height(20)
        .entrance(Facade.WORKS)
        .pitched(Shape.GABLE, 0.3)
        .roofing(Palette.METAL);
    for (int side = -1; side <= 1; side += 2) {
      Part stack = draft.mass(side * 22, 84, 11, 11).height(105).facade(Facade.BANDS);
      stack.roof(Shape.STACK, 0).walls(Palette.CONCRETE).roofing(Palette.SOOT);
      draft.raised(side * 22, 75, 5, 12, 12).height(6).finish(Palette.METAL);
    }
    return draft;
  }

  /** Gives a tower a parapet, with a spike at each corner. */
  private static void pinnacles(Draft draft, Part tower, double height) {
    double out = tower.roof(Shape.FLAT, 1.2).plan.halfWidth() - 0.5;
    for (int corner = 0; corner < 4; corner++) {
      Part spike =
          draft.upon(tower, corner < 2 ? -out : out, corner % 2 == 0 ? -out : out, 1.6, 1.6);
      spike.height(0.4 * height).roof(Shape.HIP, 0.6 * height).roofing(tower.walls).slight();
    }
  }

  private static void finial(Draft draft, Part spire) {
    draft.upon(spire, 0, 0, 0.3, 0.3).height(spire.rise + 2.5).finish(GOLD).slight();
  }
}

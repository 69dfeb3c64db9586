package fulmar.assets.towns.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Grid;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Cladding;
import fulmar.assets.towns.Facade;
import fulmar.assets.towns.Shape;

/** What a town has by the water: quays with their ships and cargo, and boathouses. */
record Waterfront(Site site, Palette palette) {
  // Metres.
  private static final double CRANES_APART = 62;
  private static final double SHIP_LENGTH = 190;
  private static final double SHIP_OFFSET = 17;
  private static final double BOATS_APART = 11;
  private static final double CONTAINER_LENGTH = 12.2;
  private static final double CONTAINER_WIDTH = 2.5;
  private static final double CONTAINER_HEIGHT = 2.6;
  private static final double BOATHOUSES_APART = 14;
  private static final double WHARF_DEPTH = 12;
  private static final double ALLEY = 7;

  /** The ground that a boathouse's seaward end stands on, in metres above the sea. */
  private static final double SLIP = 0.7;

  void build(Quay quay) {
    Footprint ground = quay.ground();
    Footprint level = quay.strip(Quay.DECK, Quay.DECK + 1);
    double height = site.ground.height(level.x(), level.z());
    fix(Fixture.Kind.QUAY_WALL, ground, 0, 0, height, 0, quay.length());
    site.take(quay.basin());
    if (quay.use() == Quay.Use.BOATS) {
      site.lay(Yard.Kind.SQUARE, quay.strip(Quay.DECK - 4, Lots.depth(ground) + 12));
      wharf(quay.strip(Quay.DECK, Quay.DECK + WHARF_DEPTH));
      for (double across = 8 - ground.halfWidth();
          across < ground.halfWidth() - 6;
          across += BOATS_APART) {
        if (site.dice.chance(0.7)) {
          boolean working = site.dice.chance(palette.style() == Style.TIMBER ? 0.75 : 0.2);
          double turn = site.dice.between(-0.06, 0.06);
          fix(
              working ? Fixture.Kind.TRAWLER : Fixture.Kind.YACHT,
              ground,
              across,
              working ? -10 : -8,
              0,
              turn,
              0);
        }
      }
      return;
    }
    site.lay(Yard.Kind.CONCRETE, quay.strip(Quay.DECK - 4, Lots.depth(ground) + 14).grown(4));
    int berths = (int) (quay.length() / (SHIP_LENGTH + 40));
    for (int berth = 0; berth < berths; berth++) {
      double middle = (berth + 0.5) * quay.length() / berths - ground.halfWidth();
      if (berth % 2 == 0) {
        fix(Fixture.Kind.SHIP, ground, middle, -SHIP_OFFSET, 0, Math.PI / 2, 0);
      }
      for (int crane = -1; crane <= (berth % 2 == 0 ? 1 : 0); crane++) {
        fix(Fixture.Kind.CRANE, ground, middle + 14 + crane * CRANES_APART * 0.7, 13, height, 0, 0);
      }
    }
    containers(ground);
  }

  /** Builds shops that face the boats, with alleys through to the street behind. */
  private void wharf(Footprint strip) {
    var tenements = new Tenements(site, palette, new Gardens(site));
    double across = 2 - strip.halfWidth();
    while (across + WHARF_DEPTH < strip.halfWidth()) {
      int floors = site.dice.whole(2, Math.min(palette.plan().floors(), 4));
      Design shop = tenements.townhouse(site.dice.whole(3, 4), WHARF_DEPTH, 0, floors, true);
      Footprint lot =
          Lots.part(strip, across + shop.width() / 2, WHARF_DEPTH / 2, shop.width(), WHARF_DEPTH);
      boolean built = !site.ground.roads().overlap(lot) && shop.build().test(lot);
      across += built ? shop.width() + (site.dice.chance(0.2) ? ALLEY : 0.05) : ALLEY;
    }
  }

  private void fix(
      Fixture.Kind kind,
      Footprint quay,
      double across,
      double back,
      double y,
      double turn,
      double length) {
    Footprint at = Lots.part(quay, across, back, 1, 1);
    if (kind == Fixture.Kind.QUAY_WALL
        || y + 1.05 * kind.height < site.ground.ceiling(at.x(), at.z())) {
      site.fixtures.add(new Fixture(kind, at.x(), y, at.z(), Lots.heading(quay) + turn, length));
    }
  }

  /** The stacks belong to the terminal's office, and are not buildings themselves. */
  private void containers(Footprint ground) {
    Dice dice = site.dice;
    var draft = new Draft(site, ground, Palette.WHITE, palette.deck());
    Part office = draft.mass(ground.halfWidth() - 16, Lots.depth(ground) - 12, 24, 12).floors(4);
    Fittings.plant(draft, office.entrance(Facade.OFFICES).roof(Shape.FLAT, 0.7), dice);
    for (double back = Quay.DECK + 24; back < Lots.depth(ground) - 8; back += 25) {
      int bay = 0;
      for (double across = 14 - ground.halfWidth();
          across < ground.halfWidth() - 40;
          across += CONTAINER_LENGTH + 0.8) {
        if (bay++ % 9 == 8) {
          Fittings.lorry(
              draft,
              Lots.part(ground, across, back, 2, 2),
              12,
              Palette.WHITE,
              palette.any(Cladding.SHEET, palette.plan().walls()));
          continue;
        }
        for (int half = -1; half <= 1; half += 2) {
          if (dice.chance(0.85)) {
            Footprint stack =
                Lots.part(
                    ground,
                    across,
                    back + half * (1.5 * CONTAINER_WIDTH + 0.1),
                    CONTAINER_LENGTH,
                    3 * CONTAINER_WIDTH);
            draft
                .apart()
                .mass(Lots.turned(stack))
                .height(CONTAINER_HEIGHT * dice.whole(1, 4))
                .facade(Facade.CONTAINERS)
                .finish(Palette.finish(Cladding.SHEET, dice.whole(0, 0xffffff)));
          }
        }
      }
    }
    draft.build(Building.Kind.WORKS);
  }

  /** Builds boathouses along the tideline, with their gables to the sea. */
  void boathouses(Grid area) {
    Ground ground = site.ground;
    for (double z = area.originZ(); z < area.z(area.cells()); z += 3) {
      for (double x = area.originX(); x < area.x(area.cells()); x += 3) {
        if (Math.abs(ground.height(x, z) - SLIP) < 0.12
            && site.depth(x, z) > 0
            && site.dice.chance(0.3)) {
          double east = ground.shore(x - 16, z) - ground.shore(x + 16, z);
          double south = ground.shore(x, z - 16) - ground.shore(x, z + 16);
          double run = Math.max(Curves.length(east, south), 1e-9);
          boathouse(
              new Footprint(
                  x - 6 * east / run,
                  z - 6 * south / run,
                  east / run,
                  south / run,
                  6,
                  BOATHOUSES_APART / 3));
        }
      }
    }
  }

  private void boathouse(Footprint lot) {
    if (!site.isVacant(lot)) {
      return;
    }
    var draft = new Draft(site, lot, palette.walls(), palette.roof(lot));
    Part shed = draft.mass(0, 5.5, 6, 10.5).height(2.8).entrance(Facade.BARN);
    shed.pitched(Shape.FRONT_GABLE, palette.style().pitch);
    if (draft.build(Building.Kind.BARN)) {
      site.take(lot);
      site.lay(Yard.Kind.GRAVEL, lot);
    }
  }
}

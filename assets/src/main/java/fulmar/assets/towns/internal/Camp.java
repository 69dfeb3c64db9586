package fulmar.assets.towns.internal;

import fulmar.assets.internal.Curves;
import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.plots.internal.Stop;
import fulmar.assets.roads.Road;
import fulmar.assets.terrain.Yard;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Building;
import fulmar.assets.towns.Cladding;
import fulmar.assets.towns.Facade;
import fulmar.assets.towns.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A military camp: a fence with watch towers, a street in from the gate, and cross streets that
 * part it into three rows of four cells.
 */
record Camp(TownPlan plan) {
  private static final Block.Finish OLIVE = Palette.finish(Cladding.SHEET, 0x555c3c);
  private static final Block.Finish CANVAS = Palette.finish(Cladding.PLASTER, 0x6d6c48);
  private static final Block.Finish FENCE = Palette.finish(Cladding.BOARDS, 0x74797a);

  // Metres.
  private static final double PATROL = 16;
  private static final double VERGE = 8;
  private static final double PANEL = 12;
  private static final double GATE_SEARCH = 120;

  private enum Use {
    HEADQUARTERS,
    PARADE,
    BARRACKS,
    MOTOR_POOL,
    STORES,
    TENTS,
    SPORT,
    SERVICES
  }

  /** From the gate to the back, and from left to right. */
  private static final List<List<Use>> CELLS =
      List.of(
          List.of(Use.STORES, Use.MOTOR_POOL, Use.HEADQUARTERS, Use.SPORT),
          List.of(Use.STORES, Use.PARADE, Use.BARRACKS, Use.BARRACKS),
          List.of(Use.TENTS, Use.SERVICES, Use.BARRACKS, Use.BARRACKS));

  /** Returns its streets, the first of which starts on the road nearest to its gate. */
  List<Road> streets(List<Road> through) {
    Stop gate = plan.stop();
    Footprint compound = plan.compound();
    var main = new ArrayList<Road.Node>();
    through.stream()
        .flatMap(road -> road.nodes().stream())
        .filter(node -> Curves.length(node.x() - gate.x(), node.z() - gate.z()) < GATE_SEARCH)
        .min(
            Comparator.comparingDouble(
                node -> Curves.length(node.x() - gate.x(), node.z() - gate.z())))
        .ifPresentOrElse(main::add, () -> main.add(new Road.Node(gate.x(), 0, gate.z(), false)));
    main.add(node(0, -VERGE));
    main.add(node(0, Lots.depth(compound) - PATROL));
    var streets = new ArrayList<>(List.of(new Road(Road.Kind.STREET, main)));
    double out = compound.halfWidth() - PATROL;
    for (int row = 1; row < CELLS.size(); row++) {
      double back = PATROL + row * cellDepth();
      streets.add(new Road(Road.Kind.STREET, List.of(node(-out, back), node(out, back))));
    }
    return streets;
  }

  void build(Site site, Palette palette) {
    Footprint compound = plan.compound();
    site.pave(Yard.Kind.GRAVEL, compound.grown(3));
    double width = (compound.halfWidth() - PATROL) / 2;
    for (int row = 0; row < CELLS.size(); row++) {
      for (int column = 0; column < 4; column++) {
        Footprint cell =
            Lots.part(
                compound,
                (column - 1.5) * width,
                PATROL + (row + 0.5) * cellDepth(),
                width,
                cellDepth());
        site.pave(Yard.Kind.GREEN, Lots.strip(cell, 0, cellDepth() / 3));
        site.pave(Yard.Kind.GREEN, Lots.strip(cell, cellDepth() / 3, 2 * cellDepth() / 3));
        site.pave(Yard.Kind.GREEN, Lots.strip(cell, 2 * cellDepth() / 3, cellDepth()));
        fill(site, palette, CELLS.get(row).get(column), cell.grown(-VERGE));
      }
    }
    Footprint side = compound;
    for (int turn = 0; turn < 4; turn++) {
      fence(site, side);
      side = Lots.turned(side);
    }
  }

  private void fill(Site site, Palette palette, Use use, Footprint cell) {
    switch (use) {
      case HEADQUARTERS -> headquarters(site, palette, cell);
      case PARADE -> site.lay(Yard.Kind.SQUARE, cell.grown(3));
      case SPORT -> site.lay(Yard.Kind.PITCH, cell);
      case BARRACKS -> rows(cell, 17, 33).forEach(lot -> barracks(site, palette, lot));
      case STORES -> {
        site.lay(Yard.Kind.CONCRETE, cell.grown(3));
        rows(cell, 28, 50).forEach(lot -> store(site, palette, lot));
      }
      case MOTOR_POOL -> motorPool(site, palette, cell);
      case TENTS -> {
        site.lay(Yard.Kind.EARTH, cell);
        for (Footprint lot : rows(cell, 13, 17)) {
          var draft = new Draft(site, lot, CANVAS, CANVAS);
          draft
              .mass(0, lot.halfLength(), 6, 10)
              .height(1.9)
              .entrance(Facade.BARN)
              .roof(Shape.FRONT_GABLE, 1.9);
          draft.build(Building.Kind.MILITARY);
        }
      }
      case SERVICES -> services(site, palette, cell);
    }
  }

  private static void headquarters(Site site, Palette palette, Footprint cell) {
    Draft draft = draft(site, palette, cell);
    double back = Lots.depth(cell) - 12;
    Part main =
        draft.mass(0, back, 39, 12).floors(3).entrance(Facade.HOUSE).pitched(Shape.HIP, 0.55);
    draft.upon(main, 0, 0, 0.5, 0.5).height(22).facade(Facade.BANDS);
    for (int side = -1; side <= 1; side += 2) {
      draft
          .mass(side * 19, back - 9, 9, 24)
          .floors(2)
          .facade(Facade.HOUSE)
          .pitched(Shape.HIP, 0.55);
    }
    draft.build(Building.Kind.MILITARY);
    site.lay(Yard.Kind.CONCRETE, Lots.part(cell, 0, back - 12, 29, 24));
    site.lay(
        Yard.Kind.CAR_PARK, Lots.turned(Lots.part(cell, -VERGE / 2, 10, Lots.width(cell), 17)));
  }

  private static void barracks(Site site, Palette palette, Footprint lot) {
    Block.Finish roof = palette.any(Cladding.SHEET, palette.plan().roofs().subList(0, 1));
    var draft = new Draft(site, lot, palette.any(Cladding.BOARDS, palette.plan().walls()), roof);
    Part hut =
        draft
            .mass(0, lot.halfLength(), 9, 27)
            .entrance(Facade.HOUSE)
            .pitched(Shape.FRONT_GABLE, 0.5);
    Fittings.chimney(draft, hut, 1);
    draft.build(Building.Kind.MILITARY);
    site.lay(Yard.Kind.GRAVEL, Lots.part(lot, 0, lot.halfLength(), 12, Lots.depth(lot) + 6));
  }

  private static void store(Site site, Palette palette, Footprint lot) {
    Draft draft = draft(site, palette, lot);
    Part shed = draft.mass(0, lot.halfLength(), 21, Math.min(42, Lots.depth(lot) - 6)).height(6.5);
    shed.entrance(Facade.WORKS).pitched(Shape.FRONT_GABLE, 0.35);
    draft.build(Building.Kind.MILITARY);
  }

  private static void motorPool(Site site, Palette palette, Footprint cell) {
    site.lay(Yard.Kind.CONCRETE, cell.grown(4));
    Draft draft = draft(site, palette, cell);
    Part garage = draft.mass(0, 7, Lots.width(cell) - 6, 12).height(6);
    garage.facade(Facade.WORKS).pitched(Shape.GABLE, 0.3);
    for (Footprint bay : rows(Lots.strip(cell, 18, Lots.depth(cell)), 5.5, 16)) {
      if (site.dice.chance(0.8)) {
        Fittings.lorry(draft, bay, 5, OLIVE, CANVAS);
      }
    }
    draft.build(Building.Kind.MILITARY);
  }

  private void services(Site site, Palette palette, Footprint cell) {
    site.lay(Yard.Kind.GRAVEL, cell);
    Footprint left =
        Lots.part(
            cell, -cell.halfWidth() / 2, cell.halfLength(), cell.halfWidth(), Lots.depth(cell));
    for (Footprint lot : rows(left, 16, 16)) {
      var tank = new Draft(site, lot, OLIVE, OLIVE);
      tank.mass(0, lot.halfLength(), 10, 10).height(6).roof(Shape.DOME, 1.2);
      tank.build(Building.Kind.MILITARY);
    }
    Monument landmark = plan.landmark();
    boolean fits = landmark.width < cell.halfWidth() && landmark.depth < Lots.depth(cell);
    landmark = fits ? landmark : Monument.WATER_TOWER;
    new Monuments(site, palette)
        .build(
            landmark,
            Lots.part(
                cell, cell.halfWidth() / 2, cell.halfLength(), landmark.width, landmark.depth));
  }

  /** Builds the watch tower at the front right corner, and the fence along the front. */
  private static void fence(Site site, Footprint compound) {
    var draft = new Draft(site, compound, Palette.TIMBER, OLIVE);
    double across = compound.halfWidth() - 6;
    Part leg = draft.mass(across, 6, 1.2, 1.2).height(9);
    for (int corner = 0; corner < 4; corner++) {
      draft
          .mass(across + (corner < 2 ? -1.8 : 1.8), corner % 2 == 0 ? 4.2 : 7.8, 0.35, 0.35)
          .height(9);
    }
    Part deck = draft.upon(leg, 0, 0, 4.4, 4.4).height(1.3);
    draft.upon(deck, 0, 0, 4.2, 4.2).height(1.4).facade(Facade.CABIN).pitched(Shape.HIP, 0.5);
    int panels = (int) Math.ceil((Lots.width(compound) - 2) / PANEL);
    double length = (Lots.width(compound) - 2) / panels;
    for (int i = 0; i < panels; i++) {
      Footprint panel =
          Lots.part(compound, (i + 0.5 - panels / 2.0) * length, 1, length - 0.3, 0.2);
      if (!site.ground.roads().overlap(panel.grown(0.3))) {
        draft.apart().mass(panel).height(2.6).finish(FENCE);
      }
    }
    draft.build(Building.Kind.MILITARY);
  }

  /** Divides a cell into lots of at least some size. */
  private static List<Footprint> rows(Footprint cell, double width, double depth) {
    int columns = Math.max(1, (int) (Lots.width(cell) / width));
    int rows = Math.max(1, (int) (Lots.depth(cell) / depth));
    double wide = Lots.width(cell) / columns;
    double deep = Lots.depth(cell) / rows;
    var lots = new ArrayList<Footprint>();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        lots.add(
            Lots.part(
                cell, (column + 0.5) * wide - cell.halfWidth(), (row + 0.5) * deep, wide, deep));
      }
    }
    return lots;
  }

  private static Draft draft(Site site, Palette palette, Footprint lot) {
    TownPlan plan = palette.plan();
    return new Draft(
        site,
        lot,
        palette.any(Cladding.CONCRETE, plan.walls()),
        palette.any(Cladding.SHEET, plan.roofs()));
  }

  private double cellDepth() {
    return (Lots.depth(plan.compound()) - 2 * PATROL) / CELLS.size();
  }

  private Road.Node node(double across, double back) {
    Footprint at = Lots.part(plan.compound(), across, back, 1, 1);
    return new Road.Node(at.x(), 0, at.z(), false);
  }
}

package fulmar.assets.towns.internal;

import fulmar.assets.plots.internal.Footprint;
import fulmar.assets.towns.Block;
import fulmar.assets.towns.Cladding;
import fulmar.assets.towns.Facade;
import fulmar.assets.towns.Shape;
import java.util.List;

/** The small parts that many buildings have. */
final class Fittings {
  private static final List<Integer> CARS =
      List.of(0xd0d0cc, 0xd0d0cc, 0x8e9296, 0x2a2c30, 0x55585d, 0x9a2a22, 0x2c4f86, 0x6f8790);

  private Fittings() {}

  /** Puts a chimney on a pitched roof's ridge, towards one end. */
  static void chimney(Draft draft, Part house, int end) {
    Footprint plan = house.plan;
    boolean hip = house.shape == Shape.HIP;
    boolean back =
        house.shape == Shape.FRONT_GABLE || (hip && plan.halfLength() > plan.halfWidth());
    double ridge = back ? plan.halfLength() : plan.halfWidth();
    double out = end * (hip ? Math.abs(plan.halfLength() - plan.halfWidth()) : ridge - 0.7);
    Block.Finish walls = house.walls;
    draft
        .upon(house, back ? 0 : out, back ? out : 0, back ? 1.3 : 0.7, back ? 0.7 : 1.3)
        .height(house.rise + 1.2)
        .walls(walls.cladding() == Cladding.BOARDS ? Palette.CONCRETE : walls)
        .roofing(Palette.SOOT)
        .slight();
  }

  /** Sets dormers into the front slope of a roof whose ridge runs along the street. */
  static void dormers(Draft draft, Part house, int count) {
    double run = house.plan.halfLength();
    double pitch = house.rise / run;
    double set = 0.3 / pitch;
    double depth = Math.min(2.6 / pitch, run - set);
    for (int i = 0; i < count && house.rise > 3; i++) {
      double across = (i + 0.5) * Lots.width(house.plan) / count - house.plan.halfWidth();
      draft
          .upon(house, across, set + depth / 2 - run, 1.8, depth)
          .height(2.1)
          .facade(Facade.HOUSE)
          .blind(true, true)
          .roof(Shape.FRONT_GABLE, 0.65)
          .roofing(house.roofing)
          .slight();
    }
  }

  /** Puts a stair head, ventilation and perhaps a tank on a flat roof. */
  static void plant(Draft draft, Part roof, Dice dice) {
    double wide = roof.plan.halfWidth() - 2.6;
    double deep = roof.plan.halfLength() - 2.6;
    int end = dice.sign();
    draft
        .upon(roof, end * wide * 0.7, deep * dice.between(0, 0.8), 3, 3.6)
        .height(2.6)
        .walls(roof.walls)
        .roofing(roof.roofing)
        .slight();
    for (int left = dice.whole(1, 2) + (int) (wide * deep / 30), i = 0;
        i < Math.min(left, 6);
        i++) {
      Part unit =
          draft.upon(
              roof,
              -end * wide * dice.next(),
              deep * dice.between(-1, 1),
              dice.between(1.4, 3),
              1.6);
      unit.height(1.1 + 0.13 * i).finish(Palette.METAL).slight();
    }
    if (dice.chance(0.25)) {
      draft
          .upon(roof, end * wide, -deep, 2, 2)
          .height(2.2)
          .roof(Shape.CONE, 0.4)
          .finish(Palette.METAL)
          .slight();
    }
  }

  static void car(Draft draft, Footprint place, Dice dice) {
    Block.Finish paint = Palette.finish(Cladding.PAINT, dice.oneOf(CARS));
    Part body = draft.apart().mass(Lots.part(place, 0, place.halfLength(), 1.75, 4.2));
    body.height(0.88).facade(Facade.WHEELS).finish(paint).slight();
    draft.upon(body, 0, 0.35, 1.55, 2.2).height(0.55).facade(Facade.CABIN).finish(paint).slight();
  }

  /** Parks a lorry, whose load is some metres long. */
  static void lorry(
      Draft draft, Footprint place, double load, Block.Finish cab, Block.Finish cover) {
    Part body = draft.apart().mass(Lots.part(place, 0, place.halfLength(), 2.4, load + 2.3));
    body.height(1.3).facade(Facade.WHEELS).finish(cab).slight();
    draft.upon(body, 0, -load / 2, 2.3, 1.9).height(1.2).facade(Facade.CABIN).finish(cab).slight();
    draft.upon(body, 0, 1.15, 2.5, load).height(2.1).finish(cover).slight();
  }
}

package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.internal.Noise;
import fulmar.assets.lamps.Luminaire;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A production platform on a steel jacket: derrick, flare, cranes, quarters and a helideck. */
final class OilRig {
  private static final double DECK = 22;
  private static final double STOREY = 8;
  private static final double WIDE = 26;
  private static final double DEEP = 36;
  private static final Finish JACKET = Finish.of(Finish.Stuff.RUST, 0.9, 0.55, 0.04);
  private static final Finish PLATING = Finish.of(Finish.Stuff.PLASTER, 0.11, 0.14, 0.125);

  private static final Luminaire WORK_LAMP = Lamps.bulb(Lamps.NEUTRAL).withLens(0.15, 70);

  private OilRig() {}

  static Prop build(Ground ground) {
    Kit kit = new Kit().in(Finish.STEEL);
    jacket(kit, ground.footing(0, 0, 55));
    decks(kit.at(0, DECK, 0), ground.noise());
    Kit top = kit.at(0, DECK + 2 * STOREY, 0);
    derrick(top.at(0, 0, 12));
    quarters(top.at(0, 0, -28));
    flare(top);
    crane(top.at(WIDE - 2, 0, -6).turned(60));
    crane(top.at(2 - WIDE, 0, 2).turned(-115));
    cargo(top, ground.noise());
    return ground.prop(kit, Prop.Kind.STRUCTURE);
  }

  private static Vector3fc[] legs(double y) {
    double x = 17 + 0.11 * (DECK - y);
    double z = 26 + 0.11 * (DECK - y);
    return new Vector3fc[] {
      v(-x, y, -z), v(x, y, -z), v(x, y, 0), v(x, y, z), v(-x, y, z), v(-x, y, 0)
    };
  }

  private static void jacket(Kit kit, double bed) {
    Steelwork.storey(kit.in(JACKET), legs(3), legs(DECK - 1), 3, 1.1);
    Steelwork.storey(kit.in(Finish.IRON), legs(Math.max(bed, -16)), legs(3), 3.1, 1.1);
    if (bed < -16) {
      Steelwork.storey(kit.in(Finish.IRON), legs(bed), legs(-16), 3.1, 1.1);
    }
    for (int i = 0; i < 9; i++) {
      int row = i / 3;
      kit.in(JACKET.times(0.3)).post(3 * (i % 3) - 3, 9 + 3 * row, bed, DECK, 0.8);
    }
  }

  private static void decks(Kit kit, Noise noise) {
    for (int deck = 0; deck <= 2; deck++) {
      Kit floor = kit.at(0, deck * STOREY, 0);
      floor
          .toned(0.8)
          .block(WIDE, DEEP, -1.2, -0.1)
          .in(PLATING)
          .block(WIDE - 0.3, DEEP - 0.3, -0.1, 0);
      Steelwork.railing(
          floor.in(Finish.YELLOW),
          v(-WIDE, 0, -DEEP),
          v(WIDE, 0, -DEEP),
          v(WIDE, 0, DEEP),
          v(-WIDE, 0, DEEP));
      for (int bay = 0; bay < 12 && deck < 2; bay++) {
        int row = bay / 2;
        Kit side = floor.turned(180 * (bay % 2)).at(WIDE - 1, 0, 12 * row - 30);
        side.in(Finish.WHITE)
            .post(0, -5.5, 0, STOREY, 0.8)
            .bar(v(0, 0, -5.5), v(0, STOREY - 1, 5.5), 0.5);
        module(side.at(-12, 0, 0).shaded(0.6), noise.chance(deck, bay));
        Luminaire lamp = Lamps.downlight(deck == 0 ? Lamps.SODIUM : Lamps.NEUTRAL, 24, 6);
        side.at(1.4, STOREY - 1.6, 0).light(bay % 4 < 2 ? lamp : lamp.casting(0, 0));
      }
    }
    for (int i = 0; i < 4; i++) {
      Kit boat = kit.at(7 * i - 10.5, STOREY + 1, -DEEP - 3).pitched(65).in(Finish.ORANGE);
      boat.lathe(10, 0, -4.5, 1.2, -3.3, 1.6, -1, 1.6, 3, 0, 4);
    }
  }

  private static void module(Kit kit, double chance) {
    if (chance < 0.4) {
      for (int i = -1; i <= 1; i += 2) {
        kit.at(0, 2.8, 2.7 * i)
            .rolled(90)
            .in(Finish.WHITE)
            .lathe(12, 0, -10, 2.2, -9, 2.2, 9, 0, 10);
        kit.at(6 * i, 0, 0).block(0.4, 4.6, 0, 1.6);
      }
    } else {
      Finish paint = chance < 0.6 ? Finish.BLUE : chance < 0.85 ? Finish.CLADDING : Finish.ORANGE;
      kit.in(paint.on(Finish.Stuff.BOARDS)).block(8 + 3 * chance, 4.6, 0, STOREY - 1.3);
    }
  }

  private static void derrick(Kit kit) {
    kit.in(Finish.BLUE.on(Finish.Stuff.BOARDS)).block(9, 9, 0, 7);
    kit.in(Finish.CLADDING).taper(7, 6.9, 6.9, 14, 6.3, 6.3);
    Steelwork.tower(kit.at(0, 7, 0).in(Finish.WHITE), 6.5, 3.8, 30, 0.8);
    Steelwork.tower(kit.at(0, 37, 0).in(Finish.RED), 3.8, 1.8, 24, 0.75);
    kit.in(Finish.CLADDING).block(4.7, 4.7, 33, 37).in(Finish.RED).block(2.4, 2.4, 61, 63.5);
    kit.in(Finish.IRON).post(0, 0, 7, 61, 0.6).in(Finish.YELLOW).block(0.9, 0.9, 24, 29);
    kit.at(0, 64, 0).in(Finish.BEACON).dome(0.6, -60).light(Lamps.warning());
    for (double y = 16; y < 60; y += 11) {
      Festoons.ring(kit.turned(45), 1.42 * mix(6.8, 1.9, y / 62), y, 4, _ -> WORK_LAMP);
    }
    kit.at(0, 22, 0).light(Lamps.wash(Lamps.NEUTRAL, 50, 60));
  }

  private static void quarters(Kit kit) {
    Houses.office(kit.at(0, 0, 0).in(Finish.CLADDING.times(1.25)), 19, 7.5, 4);
    Kit pad = kit.at(-14, 16, -11);
    pad.turned(22.5)
        .lathe(8, 0, -1, 13, -1, 14.5, -0.2, 13, -0.2)
        .in(Finish.GREEN)
        .lathe(8, 13, -0.2, 13, 0, 0, 0);
    pad.in(Finish.YELLOW).lathe(24, 7, 0.05, 6, 0.05);
    Festoons.ring(pad, 12.4, 0.3, 16, _ -> Lamps.bulb(Lamps.GREEN).withLens(0.1, 30));
    pad.at(0, 8, 0).light(Lamps.wash(Lamps.COLD, 50, 40));
    pad.in(Finish.WHITE)
        .box(-2, 0, -2.8, -1.2, 0.05, 2.8)
        .box(1.2, 0, -2.8, 2, 0.05, 2.8)
        .block(1.2, 0.4, 0, 0.05);
    for (int i = -1; i <= 1; i++) {
      pad.in(Finish.WHITE)
          .bar(v(7 * i, -1, -8), v(5 + 7 * i, -16, 3.5), 0.7)
          .post(7 * i + 3, 7, -4, -1, 0.7);
    }
    kit.at(13, 15, 0).in(Finish.WHITE).post(0, 0, -3, 0, 0.8).dome(1.8, -70);
  }

  private static void flare(Kit kit) {
    Vector3f tip = v(34, 52, 74);
    Steelwork.boom(kit.in(Finish.RED), v(19, -1, DEEP - 3), tip, 2.4, 0.6);
    kit.at(tip).in(Finish.IRON).post(0, 0, -1, 3, 1);
  }

  private static void crane(Kit kit) {
    Kit yellow = kit.in(Finish.YELLOW).drum(1.5, 0, 11).box(-2, 11, -3.5, 2, 14.5, 2.5);
    Vector3f tip = v(0, 36, 32);
    Steelwork.boom(yellow, v(0, 12, 2), tip, 1.2, 0.4);
    yellow.bar(v(0, 14, 1), v(0, 21, -2), 0.5).bar(v(0, 14, -3), v(0, 21, -2), 0.5);
    kit.in(Finish.IRON).bar(v(0, 21, -2), tip, 0.18).bar(tip, v(0, 14, 32), 0.15);
  }

  private static void cargo(Kit kit, Noise noise) {
    List<Finish> paints =
        List.of(Finish.RED, Finish.BLUE, Finish.CLADDING, Finish.TEAL, Finish.ORANGE);
    for (int i = 0; i < 14; i++) {
      int row = i / 7;
      kit.at(3.3 * (i % 7) - 19, 0, 7 * row - 14)
          .in(paints.get((int) (5 * noise.chance(i, 9))).on(Finish.Stuff.BOARDS))
          .block(1.22, 3.05, 0, i % 3 == 0 ? 5.2 : 2.6);
      kit.in(Finish.IRON).bar(v(7 + 0.8 * i, 0.35, -16), v(7 + 0.8 * i, 0.35, -3), 0.6);
    }
    for (int i = 0; i < 3; i++) {
      kit.at(-18, 0, 14 + 7.5 * i).in(Finish.WHITE).lathe(14, 3, 0, 3, 7, 2, 8, 0, 8.4);
      kit.at(18, 0, 8 + 6 * i)
          .in(Finish.CLADDING)
          .block(4, 2.2, 0, 4)
          .in(Finish.STEEL)
          .drum(0.9, 4, 15);
    }
  }
}

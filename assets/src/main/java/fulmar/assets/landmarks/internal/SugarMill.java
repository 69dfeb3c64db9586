package fulmar.assets.landmarks.internal;

import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;

/** A plantation's stone windmill, boiling house, chimney and great house. */
final class SugarMill {
  private static final Finish CORAL_STONE = Finish.of(Finish.Stuff.MASONRY, 0.46, 0.4, 0.3);
  private static final Finish TIN = Finish.of(Finish.Stuff.BOARDS, 0.3, 0.075, 0.045);
  private static final Finish CANE = Finish.of(Finish.Stuff.BOARDS, 0.3, 0.27, 0.08);
  private static final double SAIL_SECONDS = 10;
  private static final double SAIL = 15;

  private SugarMill() {}

  static Prop build(Ground ground) {
    Kit kit = new Kit().in(CORAL_STONE);
    windmill(kit.at(-22, 0, 12));
    boilingHouse(kit.at(13, 0, 13).turned(90));
    chimney(kit.at(33, 0, 14));
    Festoons.floodlight(kit.at(-22, 0, 12), Lamps.GOLDEN, 14, 3, 17, 12);
    greatHouse(kit.at(-24, 0, -19));
    Houses.hall(kit.at(23, 0, -22).turned(90).in(Finish.TIMBER), 4, 10, 3.6, 2.4, TIN.times(0.8));
    Houses.enclosure(kit, 38, -30, 30, 1, 3.2);
    for (int i = 0; i < 4; i++) {
      kit.at(-9 + 4.5 * i, 0, 1 - 2 * (i % 2))
          .turned(25 * i)
          .in(CANE)
          .taper(-0.3, 1.5, 2.4, 1.6, 0.7, 2.2);
    }
    for (int i = 0; i < 10; i++) {
      int row = i / 5;
      kit.at(24 + 1.3 * (i % 5), 0, 3 - 1.4 * row)
          .in(Finish.TIMBER)
          .lathe(8, 0.45, -0.2, 0.58, 0.6, 0.45, 1.3, 0, 1.3);
    }
    return ground.prop(kit, Prop.Kind.BUILDING);
  }

  /** Its sails are at the back, to the sea, and its tail pole comes down in the yard. */
  private static void windmill(Kit kit) {
    kit.lathe(24, 7.3, -Ground.FOOTING, 6.9, 0.5, 5.2, 9, 3.7, 18);
    for (int side = 1; side < 4; side++) {
      Kit face = kit.turned(90 * side).at(0, 0, 7.05).pitched(-11.3).in(Finish.GLOOM);
      Houses.archway(face, side == 2 ? 1.3 : 0.7, 0, side == 2 ? 5 : 2.8, 0.05);
      Houses.archway(face, 0.45, 11, 12.6, 0.12);
    }
    Kit cap = kit.at(0, 20, 0).in(Finish.WHITEWASH.on(Finish.Stuff.BOARDS));
    Houses.hall(cap, 3.3, 4, 0.6, 2.4, TIN);
    cap.in(Finish.TIMBER).bar(v(0, 0, -3.8), v(0, -19.6, -15), 0.45);
    Kit hub = cap.at(0, 0.6, 5.6).pitched(-9).in(Finish.TIMBER).bar(v(0, 0, -3), v(0, 0, 0.5), 0.9);
    Kit rotor = hub.spinning(v(0, 0, 1), SAIL_SECONDS);
    for (int i = 0; i < 4; i++) {
      Kit sail = rotor.rolled(90 * i + 20).bar(v(0, 0, 0), v(0, SAIL, 0), 0.42).turned(14);
      sail.in(Finish.CANVAS).box(0.2, 3, -0.08, 2.5, SAIL - 0.3, -0.04);
      sail.bar(v(3, 2.8, 0), v(3, SAIL, 0), 0.14);
      for (double y = 2.8; y <= SAIL; y += 1.35) {
        sail.bar(v(-0.7, y, 0), v(3, y, 0), 0.13);
      }
    }
  }

  private static void boilingHouse(Kit kit) {
    Houses.hall(kit, 6, 16, 6.5, 3.6, TIN);
    Houses.hall(kit.at(0, 10.5, 0).in(Finish.TIMBER.times(0.5)), 1.6, 12, 0.6, 1, TIN.times(1.15));
    Houses.hall(kit.at(-7.5, 0, 6).turned(90), 5, 6, 4.6, 2.8, TIN.times(0.85));
    for (int bay = -3; bay <= 3; bay++) {
      Kit front = kit.turned(90).at(4.2 * bay, 0, 0).in(Finish.GLOOM);
      Houses.archway(front, bay % 3 == 0 ? 1.3 : 0.7, bay % 3 == 0 ? 0 : 1.8, 4.4, 6.06);
    }
  }

  private static void chimney(Kit kit) {
    kit.block(2.6, 2.6, -Ground.FOOTING, 6).box(-5, -1, -1.2, 0, 3, 1.2).block(2.85, 2.85, 6, 6.5);
    kit.in(Finish.BRICK)
        .taper(6.5, 2.1, 2.1, 33, 1.15, 1.15)
        .toned(0.55)
        .block(1.45, 1.45, 33, 34.4);
    kit.in(Finish.GLOOM).block(0.9, 0.9, 34, 34.45);
  }

  private static void greatHouse(Kit kit) {
    Kit walls = kit.in(Finish.of(Finish.Stuff.PLASTER, 0.7, 0.55, 0.28));
    Finish roof = Finish.of(Finish.Stuff.BOARDS, 0.07, 0.19, 0.15);
    kit.block(10.5, 7.5, -Ground.FOOTING, 0.6);
    walls.block(8, 5, 0, 7.6).in(roof).taper(7.5, 8.7, 5.7, 11, 3.4, 0);
    walls.in(roof).taper(3.5, 10.8, 7.8, 4.5, 8, 5);
    Houses.windows(walls, 8, 5, 0.5, 1);
    Houses.windows(walls, 8, 5, 4.2, 1);
    for (int i = -4; i <= 4; i++) {
      kit.in(Finish.WHITE).post(2.55 * i, -7.2, 0, 3.6, 0.25).post(2.55 * i, 7.2, 0, 3.6, 0.25);
    }
  }
}

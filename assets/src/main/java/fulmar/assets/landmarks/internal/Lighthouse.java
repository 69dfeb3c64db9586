package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.lamps.Luminaire;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;

/** A banded tower of 39 m, in a walled yard with its keeper's house. */
final class Lighthouse {
  private static final double GALLERY = 31;
  private static final int BANDS = 5;

  private static final int BEAMS = 3;
  private static final double TURN_SECONDS = 20;

  /** At time zero no beam points along the coast, from where the tower is mostly seen. */
  private static final double START_DEGREES = 55;

  private static final Luminaire BEAM =
      Luminaire.of(Luminaire.Kind.LIGHTHOUSE, Lamps.NEUTRAL)
          .withLens(1.2, 9000)
          .aimed(0, 0, 1, 0.2);

  private Lighthouse() {}

  static Prop build(Ground ground) {
    var kit = new Kit();
    tower(kit);
    lantern(kit.at(0, GALLERY, 0));
    Kit white = kit.in(Finish.WHITEWASH);
    Houses.hall(white.at(0, 0, -5.5), 1.6, 2, 3.2, 1.2, Finish.TERRACOTTA);
    Houses.archway(kit.turned(180).in(Finish.GREEN), 0.7, 0, 2.6, 7.56);
    Houses.cottage(white.at(-13.5, 0, -19), 4.2, 8, 2, Finish.TERRACOTTA);
    Houses.cottage(white.at(-18, 0, -17).turned(-90), 3, 4.4, 1, Finish.TERRACOTTA);
    Houses.cottage(white.at(14.5, 0, -19).turned(180), 3.2, 5, 1, Finish.TERRACOTTA);
    Houses.enclosure(white, 24, -32, 12, 1.3, 2);
    fogHorn(white.at(15, 0, 5));
    Festoons.floodlight(kit, Lamps.WARM, 3, 3, 14, 14);
    kit.at(0, 3.2, -8.2).light(Lamps.downlight(Lamps.GOLDEN, 30, 3.2));
    kit.at(-8.8, 3, -19).light(Lamps.downlight(Lamps.GOLDEN, 30, 3));
    kit.at(20, 0, -9).in(Finish.IRON).drum(1.5, -1, 2.6);
    Steelwork.flag(kit.at(-16, 0, 4).in(Finish.BLUE), 11, 2.6);
    return ground.prop(kit, Prop.Kind.BUILDING);
  }

  /** The shaft flares to its foot like an oak, as Smeaton's did. */
  private static double radius(double y) {
    double below = 1 - y / GALLERY;
    return 2.7 + 0.9 * below + 1.3 * below * below * below;
  }

  private static void tower(Kit kit) {
    kit.in(Finish.GRANITE).lathe(24, 5.6, -Ground.FOOTING, 5.6, 1.2, 4.6, 1.7);
    for (int band = 0; band < BANDS; band++) {
      double low = mix(1.5, GALLERY - 1.5, (double) band / BANDS);
      double high = mix(1.5, GALLERY - 1.5, (band + 1.0) / BANDS);
      double middle = (low + high) / 2;
      kit.in(band % 2 == 0 ? Finish.WHITEWASH : Finish.RED.on(Finish.Stuff.PLASTER))
          .lathe(28, radius(low), low, radius(middle), middle, radius(high), high);
      for (int side = band % 2; side < 4; side += 2) {
        Kit window = kit.turned(90 * side).at(0, middle, radius(middle));
        window.in(Finish.WHITEWASH).box(-0.6, -0.95, -0.4, 0.6, 0.95, 0.12);
        window.in(Finish.GLASS).panel(-0.38, -0.7, 0.38, 0.7, 0.16);
      }
    }
    kit.in(Finish.WHITEWASH).lathe(28, radius(29.5), 29.5, 3, 29.6, 3.1, 30.1, 3.9, GALLERY - 0.25);
  }

  private static void lantern(Kit kit) {
    Steelwork.gallery(kit.in(Finish.IRON), 4.1, 0);
    kit.in(Finish.WHITE).drum(2.3, 0, 1.5);
    kit.in(Finish.GLASS).lathe(12, 2.1, 1.5, 2.1, 2.2).lathe(12, 2.1, 3.9, 2.1, 4.6);
    Kit lens = kit.spinning(v(0, 1, 0), TURN_SECONDS).turned(START_DEGREES);
    lens.in(Finish.LAMP).striped(Finish.GLASS, 2 * BEAMS, 2.1, 2.2, 2.1, 3.9);
    for (int beam = 0; beam < BEAMS; beam++) {
      lens.turned(360 * (beam + 0.25) / BEAMS).at(0, 3.05, 0).light(BEAM);
    }
    for (int i = 0; i < 12; i++) {
      kit.in(Finish.WHITE).bar(around(30 * i, 2.15, 1.5), around(30 * i, 2.15, 4.6), 0.13);
    }
    Kit cap = kit.at(0, 4.6, 0).in(Finish.RED);
    cap.drum(2.55, 0, 0.25).at(0, 0.25, 0).scaled(1, 0.8, 1).dome(2.3, 0);
    cap.at(0, 2.4, 0).dome(0.5, -60).in(Finish.IRON).post(0, 0, 0, 2, 0.08);
  }

  private static void fogHorn(Kit kit) {
    Houses.office(kit, 2.6, 2.6, 1);
    kit.at(0, 4.6, 0).pitched(84).in(Finish.RED).lathe(12, 0, 0, 0.2, 0, 0.4, 2.6, 1, 3.8, 0, 3.2);
    kit.in(Finish.RED).post(0, 0.2, 3.5, 4.7, 0.5);
  }
}

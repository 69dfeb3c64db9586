package fulmar.assets.airports.internal;

import fulmar.assets.internal.Noise;
import fulmar.assets.mesh.Color;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** What a seaplane dock stands in the water. The origin is at sea level, and the sea is at -z. */
final class Waterfront {
  /** Metres below the sea to which piles reach. */
  private static final double PILES = -12;

  /** Metres of walkway from a boathouse to the shore. */
  private static final double GANGWAY = 44;

  private Waterfront() {}

  static void jetty(Kit kit, Site site) {
    double w = site.width() / 2;
    double d = site.depth() / 2;
    double h = site.height();
    double head = Math.max(Berths.HEAD, w);
    double neck = Berths.HEAD_DEPTH - d;
    planks(kit, w, neck, d, h);
    planks(kit, head, -d, neck, h);
    Kit.bays(d, 6, z -> piles(kit, z < neck ? head : w, z, h));
    for (float along : Berths.pontoons(site)) {
      for (int side = -1; side <= 1; side += 2) {
        kit.at(side * w, 0, -along, side * Math.PI / 2, () -> pontoon(kit, h));
      }
    }
    kit.at(0.55 * head, h, neck - 4, Math.PI, () -> Sheds.hut(kit, 2.4, 1.8, 3.8));
    kit.glossy(Palette.RED).box(-1, h, 1 - d, -0.3, h + 1.6, 1.5 - d);
    for (int i = 0; i < 4; i++) {
      kit.glossy(kit.accent).drum(0.8 + 0.7 * i, 1.2 - d, h, 0.3, h + 0.9, 0.3);
    }
  }

  /** Boards laid across, in lengths that have weathered differently. */
  private static void planks(Kit kit, double w, double front, double back, double h) {
    var weather = new Noise(1);
    int count = (int) Math.ceil((back - front) / 0.9);
    double step = (back - front) / count;
    for (int i = 0; i < count; i++) {
      double z = front + i * step;
      kit.matte(Palette.PLANK.times((float) (0.82 + 0.36 * weather.chance(i, 0))));
      kit.face(
          Kit.point(0, 0, z),
          Kit.point(-w, h, z),
          Kit.point(w, h, z),
          Kit.point(w, h, z + step),
          Kit.point(-w, h, z + step));
    }
    kit.matte(Palette.TIMBER).box(-w - 0.05, h - 0.45, front, w + 0.05, h - 0.02, back);
  }

  private static void piles(Kit kit, double w, double z, double h) {
    kit.matte(Palette.TIMBER.times(0.6f));
    kit.drum(-w - 0.2, z, PILES, 0.22, h + 0.08, 0.2).drum(w + 0.2, z, PILES, 0.22, h + 0.08, 0.2);
    kit.rod(-w, 0.2, z, w, h - 0.5, z, 0.1);
  }

  private static void pontoon(Kit kit, double h) {
    kit.matte(Palette.WHITE).box(-1.35, -0.4, -Berths.PONTOON, 1.35, 0.45, -4);
    kit.matte(Palette.PLANK).box(-1.25, 0.45, 0.1 - Berths.PONTOON, 1.25, 0.55, -4.1);
    kit.at(
        0,
        0,
        0,
        Math.PI / 2,
        () -> kit.ribbed(Palette.SILVER).prism(-0.6, 0.6, 0, h, 0, h - 0.15, -6, 0.5, -6, 0.65));
    kit.matte(Palette.DARK).drum(0, -Berths.PONTOON - 0.2, PILES, 0.2, 1.2, 0.2);
    for (double z = -7; z > -Berths.PONTOON; z -= 3.5) {
      kit.matte(Palette.DARK).rod(-1.55, 0.25, z, 1.55, 0.25, z, 0.32);
    }
  }

  /** Concrete slabs between kerbs, which follow the shore down under the waves. */
  static void slip(Kit kit, double w, double d, DoubleBinaryOperator ground) {
    int count = (int) Math.ceil(d / 2);
    DoubleUnaryOperator top =
        z -> 0.2 + Math.max(ground.applyAsDouble(-w, z), ground.applyAsDouble(w, z));
    // Turned so that x runs up the slip.
    kit.at(
        0,
        0,
        0,
        Math.PI / 2,
        () -> {
          for (int slab = 0; slab < count; slab++) {
            double low = d * (2.0 * slab / count - 1);
            double high = low + 2 * d / count;
            double foot = top.applyAsDouble(low);
            double head = top.applyAsDouble(high);
            kit.matte(
                head < 0.7
                    ? Palette.STONE.times(0.55f)
                    : Palette.CONCRETE.times(slab % 2 == 0 ? 0.75f : 0.68f));
            kit.prism(-w, w, low, foot, high, head, high, head - 2, low, foot - 2);
            for (double z : new double[] {-w - 0.4, w}) {
              kit.matte(Palette.PLASTER)
                  .prism(
                      z, z + 0.4, low, foot + 0.2, high, head + 0.2, high, head - 2, low, foot - 2);
            }
          }
        });
  }

  /** A boarded shed on piles, open to the water. */
  static void boathouse(Kit kit, double w, double d, double h) {
    double floor = 1.6;
    double eaves = 0.62 * h;
    Kit.bays(d + 2, 4, z -> piles(kit, w + 1, z, floor));
    kit.matte(Palette.PLANK);
    kit.box(-w - 1.4, floor - 0.3, -d - 1, -0.75 * w, floor, d + 4)
        .box(0.75 * w, floor - 0.3, -d - 1, w + 1.4, floor, d + 4);
    kit.box(-0.75 * w, floor - 0.3, d, 0.75 * w, floor, d + 4);
    kit.box(-1.2, floor - 0.25, d + 4, 1.2, floor, d + GANGWAY);
    Kit.bays(GANGWAY / 2 - 2, 5, z -> piles(kit, 1.2, d + GANGWAY / 2 + 2 + z, floor));
    kit.ribbed(kit.accent)
        .prism(-d, d, -w, 0.85 * eaves, w, 0.85 * eaves, w, eaves, 0, h, -w, eaves);
    kit.box(-w, floor, -d, -0.8 * w, 0.85 * eaves, d)
        .box(0.8 * w, floor, -d, w, 0.85 * eaves, d)
        .box(-0.8 * w, floor, d - 0.3, 0.8 * w, 0.85 * eaves, d);
    kit.matte(Palette.DARK).box(-0.8 * w, -1, 5 - d, 0.8 * w, 0.85 * eaves, d - 0.4);
    kit.ribbed(Palette.TIN).pitched(w + 0.8, -d - 0.8, d + 0.8, eaves - 0.25, h + 0.02);
    kit.matte(Palette.WHITE).pitched(w + 0.85, -d - 1, -d - 0.8, eaves - 0.35, h - 0.02);
    kit.box(-0.82 * w, 0.85 * eaves, -d - 0.1, 0.82 * w, 0.85 * eaves + 0.3, -d);
    Sheds.windows(kit, 0, eaves + 0.5, eaves + 1.7, d);
    kit.at(
        0,
        0,
        0,
        Math.PI / 2,
        () -> Kit.bays(d - 1, 4, x -> Sheds.windows(kit, x, floor + 1.2, floor + 2.5, w)));
  }

  /** A buoy with a mast, on which its lamp sits. */
  static void buoy(Kit kit, Color colour) {
    kit.glossy(colour).drum(0, 0, -1.2, 1.3, 0.6, 1.3).drum(0, 0, 0.6, 0.9, 2.55, 0.15);
  }
}

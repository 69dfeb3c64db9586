package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;
import org.joml.Vector3fc;

/** A lattice tower of 190 m in red and white, on splayed legs, with its transmitter hall. */
final class RadioMast {
  private static final double LATTICE = 154;
  private static final double TIP = 190;

  /** Aviation rules ask for seven bands, with red at both ends. */
  private static final int BANDS = 7;

  private RadioMast() {}

  static Prop build(Ground ground) {
    var kit = new Kit();
    for (Vector3fc foot : Steelwork.square(half(0), 0)) {
      kit.at(foot).taper(ground.footing(foot.x(), foot.z(), 3), 2.6, 2.6, 0.6, 1.5, 1.5);
    }
    double y = 0;
    while (y < LATTICE - 1) {
      double next = Math.min(LATTICE, y + 2.5 + 1.25 * half(y));
      double leg = mix(1.3, 0.75, y / LATTICE);
      Steelwork.storey(
          kit.in(band(y)),
          Steelwork.square(half(y), y),
          Steelwork.square(half(next), next),
          leg,
          0.45 * leg);
      y = next;
    }
    for (double low = 0; low < LATTICE; low += LATTICE / 14) {
      kit.in(band(low)).block(1.4, 1.4, low > 0 ? low : -Ground.FOOTING, low + LATTICE / 14);
    }
    kit.in(Finish.WHITE).drum(1.9, LATTICE, 172).in(Finish.RED).drum(1.4, 172, TIP);
    kit.at(0, TIP + 0.4, 0).in(Finish.BEACON).dome(0.7, -60).light(Lamps.warning());
    kit.at(0, LATTICE + 1.4, 3.6)
        .light(Lamps.obstruction())
        .at(0, 0, -7.2)
        .light(Lamps.obstruction());
    platform(kit, 58, 5);
    platform(kit, 88, 4);
    platform(kit, 124, 3);
    Steelwork.gallery(kit.in(Finish.RED), 3.6, LATTICE);
    Kit hall = kit.at(0, ground.height(0, -8), -8).turned(90);
    hall.block(4.2, 8.2, ground.footing(0, -8, 10) - ground.height(0, -8), 0.2);
    Houses.office(hall.in(Finish.BRICK), 4, 8, 1);
    return ground.prop(kit, Prop.Kind.STRUCTURE);
  }

  private static double half(double y) {
    double below = 1 - y / LATTICE;
    return 1.9 + 4 * below + 11 * below * below * below;
  }

  private static Finish band(double y) {
    return (int) (BANDS * (y + 2) / TIP) % 2 == 0 ? Finish.RED : Finish.WHITE;
  }

  private static void platform(Kit kit, double y, int dishes) {
    double radius = 1.42 * half(y) + 1;
    Steelwork.gallery(kit.in(Finish.STEEL), radius, y);
    for (int i = 0; i < dishes; i++) {
      Kit out = kit.turned(y + 360.0 * i / dishes).at(0, y, radius - 1);
      out.in(Finish.STEEL).post(0, 0, 0, 3, 0.25);
      Steelwork.dish(out.at(0, 2.6, 0), 1.3 + 0.5 * (i % 2));
    }
    for (int side = -1; side <= 1; side += 2) {
      kit.at(side * radius, y + 1.4, 0).in(Finish.BEACON).dome(0.4, -90).light(Lamps.obstruction());
    }
  }
}

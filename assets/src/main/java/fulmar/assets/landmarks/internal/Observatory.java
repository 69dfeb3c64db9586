package fulmar.assets.landmarks.internal;

import static fulmar.assets.landmarks.internal.Points.cos;
import static fulmar.assets.landmarks.internal.Points.sin;

import fulmar.assets.structures.Prop;

/** A great white dome with its shutter open, and a lesser one, on a stone terrace. */
final class Observatory {
  private Observatory() {}

  static Prop build(Ground ground) {
    Kit kit = new Kit().in(Finish.WHITEWASH);
    Kit base = kit.in(Finish.GRANITE);
    base.at(0, 0, 6).lathe(28, 17, ground.footing(0, 6, 17), 16, 0.6, 0, 0.6);
    base.box(-8.5, ground.footing(0, -15, 12), -26, 8.5, 0.55, 0);
    dome(kit.at(0, 0, 6), 14, 19, 70);
    dome(kit.at(0, 0, -19.5), 5, 7.5, 200);
    Houses.office(kit.at(0, 0.55, -10), 6, 6.2, 1);
    Steelwork.tower(kit.at(-7.3, 0, -24.8).in(Finish.STEEL), 0.6, 0.25, 14, 0.14);
    return ground.prop(kit, Prop.Kind.BUILDING);
  }

  private static void dome(Kit kit, double radius, double height, double facing) {
    double drum = radius - 0.5;
    kit.lathe(32, drum, 0, drum, height - 1)
        .in(Finish.STEEL)
        .drum(radius + 0.15, height - 1, height);
    Steelwork.gallery(kit.in(Finish.STEEL), radius + 0.9, height - 3);
    int bays = (int) (1.4 * radius);
    for (int i = 0; i < bays; i++) {
      Kit bay =
          kit.turned(360.0 * i / bays).box(-0.3, 0, drum - 0.2, 0.3, height - 3.2, drum + 0.35);
      bay.turned(180.0 / bays)
          .in(Finish.GLASS)
          .panel(-0.5, 0.25 * height, 0.5, 0.45 * height, drum + 0.05);
    }
    Kit cap = kit.at(0, height, 0).turned(facing).in(Finish.WHITE).dome(radius, 0);
    double slit = 0.2 * radius;
    for (int latitude = 4; latitude < 160; latitude += 12) {
      band(
          cap.in(latitude < 95 ? Finish.GLOOM : Finish.WHITE), -slit, slit, radius + 0.1, latitude);
      band(cap.toned(0.8), slit, slit + 0.11 * radius, 1.035 * radius, latitude);
      band(cap.toned(0.8), -slit - 0.11 * radius, -slit, 1.035 * radius, latitude);
    }
  }

  /** Builds 12° of a strip that arches over the dome. */
  private static void band(Kit kit, double left, double right, double radius, double latitude) {
    double inner = 0.85 * radius;
    double next = latitude + 12;
    kit.turned(-90)
        .slab(
            left,
            right,
            inner * cos(latitude),
            inner * sin(latitude),
            radius * cos(latitude),
            radius * sin(latitude),
            radius * cos(next),
            radius * sin(next),
            inner * cos(next),
            inner * sin(next));
  }
}

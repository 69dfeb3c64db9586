package fulmar.assets.landmarks.internal;

import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.between;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.internal.Noise;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;
import org.joml.Vector3f;

/** Two geodesic radomes, a blockhouse, and an open aerial that turns. */
final class RadarStation {
  private static final Finish DRAB = Finish.of(Finish.Stuff.BOARDS, 0.13, 0.16, 0.12);
  private static final double SWEEP_SECONDS = 12;

  /** The panels along each edge of the icosahedron that a radome is made from. */
  private static final int FREQUENCY = 4;

  private RadarStation() {}

  static Prop build(Ground ground) {
    var kit = new Kit();
    kit.box(-12, Math.min(ground.footing(0, 14, 19), ground.footing(0, -14, 19)), -28, 12, 0.4, 28);
    Steelwork.railing(
        kit.in(Finish.STEEL), v(-12, 0.4, -28), v(12, 0.4, -28), v(12, 0.4, 28), v(-12, 0.4, 28));
    radome(kit.at(0, 0, 16), 11.5, 14, ground.noise());
    radome(kit.at(-3, 0, -20), 7, 7, ground.noise());
    Houses.office(kit.at(-2, 0.4, -4).in(DRAB), 7, 9, 2);
    Kit mast = kit.at(8, 0, -11).in(Finish.RED);
    Steelwork.tower(mast, 2.2, 1.1, 18, 0.3);
    aerial(
        mast.at(0, 18, 0).in(Finish.STEEL).drum(1.6, 0, 0.8).spinning(v(0, 1, 0), SWEEP_SECONDS));
    kit.at(0, 34, 16).light(Lamps.obstruction());
    kit.at(6, 6, 3).light(Lamps.downlight(Lamps.COLD, 24, 6));
    Kit link = kit.at(9.5, 0, -25).in(Finish.STEEL);
    Steelwork.tower(link, 0.9, 0.5, 14, 0.18);
    Steelwork.dish(link.at(0, 12, 0).turned(160).at(0, 0, 0.5), 1.2);
    return ground.prop(kit, Prop.Kind.BUILDING);
  }

  private static void radome(Kit kit, double radius, double height, Noise noise) {
    kit.toned(1.25).drum(0.72 * radius, 0, height + 0.5);
    Steelwork.gallery(kit.in(Finish.STEEL), 0.9 * radius, height);
    Kit ball = kit.at(0, height + 0.7 * radius, 0).scaled(radius, radius, radius).in(Finish.WHITE);
    double ring = 2 / Math.sqrt(5);
    for (int i = 0; i < 5; i++) {
      Vector3f upper = around(72 * i, ring, ring / 2);
      Vector3f upperNext = around(72 * i + 72, ring, ring / 2);
      Vector3f lower = around(72 * i + 36, ring, -ring / 2);
      Vector3f lowerNext = around(72 * i + 108, ring, -ring / 2);
      panels(ball, v(0, 1, 0), upper, upperNext, FREQUENCY, noise);
      panels(ball, upper, lower, upperNext, FREQUENCY, noise);
      panels(ball, lower, lowerNext, upperNext, FREQUENCY, noise);
      panels(ball, v(0, -1, 0), lower, lowerNext, FREQUENCY, noise);
    }
  }

  private static void panels(Kit kit, Vector3f a, Vector3f b, Vector3f c, int across, Noise noise) {
    if (across == 1) {
      double tone = noise.chance((int) (99 * (a.x + b.x + c.x)), (int) (99 * (a.y + b.z)));
      kit.toned(0.9 + 0.12 * tone).face(v(0, 0, 0), a, b, c);
      return;
    }
    Vector3f ab = between(a, b, 0.5).normalize();
    Vector3f bc = between(b, c, 0.5).normalize();
    Vector3f ca = between(c, a, 0.5).normalize();
    panels(kit, a, ab, ca, across / 2, noise);
    panels(kit, b, bc, ab, across / 2, noise);
    panels(kit, c, ca, bc, across / 2, noise);
    panels(kit, ab, bc, ca, across / 2, noise);
  }

  private static void aerial(Kit kit) {
    kit.post(0, 0, 0, 3, 0.9)
        .bar(v(0, 1, 0), v(0, 2, 3.4), 0.3)
        .at(0, 2, 3.4)
        .block(0.4, 0.3, 0, 0.8);
    for (int column = -4; column < 4; column++) {
      for (int row = -1; row < 2; row++) {
        kit.in(Finish.ORANGE)
            .leaf(
                reflector(column, row),
                reflector(column + 1, row),
                reflector(column + 1, row + 1),
                reflector(column, row + 1));
      }
    }
  }

  private static Vector3f reflector(int column, int row) {
    double x = 1.3 * column;
    double y = 1.3 * (row - 0.5) * (1 - 0.03 * column * column);
    return v(x, 3.4 + y, 0.5 + 0.06 * (x * x + y * y));
  }
}

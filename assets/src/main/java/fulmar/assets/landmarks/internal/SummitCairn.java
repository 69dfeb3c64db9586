package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.cos;
import static fulmar.assets.landmarks.internal.Points.moved;
import static fulmar.assets.landmarks.internal.Points.sin;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.internal.Noise;
import fulmar.assets.structures.Prop;
import org.joml.Vector3f;

/** A cone of stacked stones under an iron beacon, hung with pennants, and a refuge hut. */
final class SummitCairn {
  private static final double HEIGHT = 15;
  private static final double FOOT = 7;
  private static final double COURSE = 1.25;

  private SummitCairn() {}

  static Prop build(Ground ground) {
    Kit kit = new Kit().in(Finish.BOULDER.times(0.75));
    Noise noise = ground.noise();
    double lowest = ground.footing(0, 0, FOOT + 2);
    kit.in(Finish.GRANITE.times(0.7)).lathe(16, FOOT + 2, lowest, FOOT + 0.6, 0, 0, 0);
    kit.toned(0.4).lathe(12, FOOT - 0.7, 0, radius(HEIGHT / 2) - 0.7, HEIGHT / 2, 0, HEIGHT);
    for (int course = 0; course * COURSE < HEIGHT; course++) {
      double y = (course + 0.4) * COURSE;
      int count = (int) (Math.TAU * radius(y) / 2.2) + 1;
      for (int i = 0; i < count; i++) {
        Kit at =
            kit.turned(360.0 * (i + 0.5 * course) / count)
                .at(0, y, radius(y) - 0.7)
                .toned(0.7 + 0.6 * noise.chance(course, i));
        Stones.stone(at, new Noise(31L * course + i), v(1.3, 0.8, 1), 0.5);
      }
    }
    beacon(kit.at(0, HEIGHT - 1, 0));
    for (int i = 0; i < 4; i++) {
      Vector3f stake = around(90 * i + 45, 15, 0);
      double foot = ground.height(stake.x, stake.z);
      kit.in(Finish.TIMBER).post(stake.x, stake.z, foot - 1, foot + 2.5, 0.2);
      Steelwork.bunting(kit, v(0, HEIGHT + 3, 0), moved(stake, 0, foot + 2.4, 0));
    }
    hut(kit, ground);
    return ground.prop(kit, Prop.Kind.STRUCTURE);
  }

  private static double radius(double y) {
    double up = y / HEIGHT;
    return mix(FOOT, 1, 0.6 * up + 0.4 * up * up);
  }

  private static void beacon(Kit kit) {
    kit.in(Finish.IRON).post(0, 0, 0, 11, 0.45);
    for (int vane = 0; vane < 2; vane++) {
      kit.turned(90 * vane).in(Finish.RED).slab(-0.06, 0.06, 0, 5, 2, 7.6, 0, 10.2, -2, 7.6);
    }
    kit.at(0, 11, 0).in(Finish.YELLOW).dome(0.55, -90);
  }

  /** It takes the highest ground beside the cairn, on a plinth. */
  private static void hut(Kit kit, Ground ground) {
    double out = FOOT + 5.5;
    int best = 0;
    for (int bearing = 15; bearing < 360; bearing += 15) {
      double here = ground.height(out * sin(bearing), out * cos(bearing));
      best = here > ground.height(out * sin(best), out * cos(best)) ? bearing : best;
    }
    Vector3f at = around(best, out, 0);
    double floor = ground.height(at.x, at.z) + 1;
    Kit hut = kit.turned(best).at(0, 0, out);
    hut.in(Finish.GRANITE).block(2.6, 3.4, ground.footing(at.x, at.z, 4.5), floor);
    Kit cabin = hut.at(0, floor, 0).in(Finish.RED.on(Finish.Stuff.BOARDS));
    Houses.hall(cabin, 2.1, 2.9, 2.6, 1.9, Finish.SLATE);
    Houses.windows(cabin, 2.1, 2.9, 0, 1);
  }
}

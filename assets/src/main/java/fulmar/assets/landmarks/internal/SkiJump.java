package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;
import static fulmar.assets.landmarks.internal.Points.between;
import static fulmar.assets.landmarks.internal.Points.moved;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.internal.Curves;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.structures.Prop;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A jumping hill on piers: the in-run and its tower, the landing slope, and stands around the end.
 */
final class SkiJump {
  private static final Finish SNOW = Finish.of(Finish.Stuff.PLASTER, 0.72, 0.75, 0.78);
  private static final Finish LARCH = Finish.of(Finish.Stuff.BOARDS, 0.25, 0.13, 0.055);
  private static final double OUTRUN = -84;
  private static final double KNOLL = 132;
  private static final double DROP = 54;
  private static final double TOP = 222;
  private static final double STEP = 6;

  private final Kit kit = new Kit();
  private final Ground ground;

  /** The height of the landing slope at each step, which is raised where the hillside is higher. */
  private final double[] slope = new double[(int) ((KNOLL - OUTRUN) / STEP) + 1];

  /** Metres by which the in-run is raised for the same reason. */
  private double lift;

  private SkiJump(Ground ground) {
    this.ground = ground;
    double floor = ground.height(0, OUTRUN / 2);
    for (int i = 0; i < slope.length; i++) {
      double z = OUTRUN + STEP * i;
      slope[i] = floor + 0.4 + DROP * ramp(0, KNOLL + 6, z);
      for (int across = -2; across <= 2; across++) {
        slope[i] = Math.max(slope[i], ground.height(across * half(z) / 2, z) + 0.4);
      }
    }
    for (double z = KNOLL; z <= TOP; z += STEP) {
      lift = Math.max(lift, lift + ground.height(0, z) + 3 - inrun(z));
    }
  }

  static Prop build(Ground ground) {
    var jump = new SkiJump(ground);
    jump.landing();
    jump.tower();
    jump.arena();
    return ground.prop(jump.kit, Prop.Kind.STRUCTURE);
  }

  private static double half(double z) {
    return mix(17, 7, Curves.unit(z / KNOLL));
  }

  /** The table slopes at 11°, and curves up into a straight of 35°. */
  private double inrun(double z) {
    double run = z - KNOLL;
    double bend = Math.min(run, 45);
    return slope[slope.length - 1] + 3 + lift + 0.19 * run + 0.51 * bend * (run - bend / 2) / 45;
  }

  private void landing() {
    for (int i = 1; i < slope.length; i++) {
      double near = OUTRUN + STEP * (i - 1);
      double far = near + STEP;
      Vector3f low = v(half(near), slope[i - 1], near);
      Vector3f high = v(half(far), slope[i], far);
      piece(kit.in(SNOW), low, high, -1, 1, -2, 0);
      for (int side = -1; side <= 1; side += 2) {
        piece(kit.in(LARCH), low, high, side, 1.06 * side, -4, 1.2);
        if (near >= 24 && near < 78) {
          piece(
              kit.in(near < 48 ? Finish.RED : Finish.BLUE),
              low,
              high,
              0.84 * side,
              0.92 * side,
              0,
              0.06);
        }
        if (near >= 0 && i % 2 == 0) {
          double x = side * (high.x - 1);
          kit.at(x, 0, far - 1).block(0.7, 0.9, ground.footing(x, far, 2), high.y - 1.5);
        }
        if (i % 7 == 1) {
          floodlight(side * (low.x + 6), near, low.y + 20, side);
        }
      }
      if (near == 24 || near == 48 || near == 78) {
        piece(
            kit.in(near < 78 ? Finish.RED : Finish.BLUE),
            low,
            between(low, high, 0.15),
            -0.9,
            0.9,
            0,
            0.07);
      }
    }
  }

  /** Builds a part of the hill between two points of its right edge, across shares of its width. */
  private static void piece(
      Kit kit, Vector3fc low, Vector3fc high, double from, double to, double bottom, double top) {
    kit.solid(section(low, from, to, bottom, top), section(high, from, to, bottom, top));
  }

  private static Vector3fc[] section(
      Vector3fc edge, double from, double to, double bottom, double top) {
    Vector3f left = v(from * edge.x(), edge.y(), edge.z());
    Vector3f right = v(to * edge.x(), edge.y(), edge.z());
    return new Vector3fc[] {
      moved(left, 0, bottom, 0),
      moved(right, 0, bottom, 0),
      moved(right, 0, top, 0),
      moved(left, 0, top, 0)
    };
  }

  private void floodlight(double x, double z, double top, int side) {
    kit.in(Finish.STEEL).post(x, z, ground.footing(x, z, 1), top, 0.7);
    kit.at(x, top, z).rolled(20 * side).in(Finish.WHITE).block(0.3, 1.8, -0.5, 1.5);
    kit.at(x - 0.6 * side, top, z)
        .light(Lamps.flood(Lamps.COLD, 12, -x, -20, 0, 80).withLens(0.5, 500));
  }

  private void tower() {
    for (double z = KNOLL; z < TOP; z += STEP) {
      Vector3f low = v(3, inrun(z), z);
      Vector3f high = v(3, inrun(z + STEP), z + STEP);
      piece(kit.in(SNOW), low, high, -1, 1, -3, 0);
      for (int side = -1; side <= 1; side += 2) {
        piece(kit.in(Finish.RED), low, high, side, 1.25 * side, -3.6, 1.3);
        piece(kit.in(Finish.STEEL), low, high, 0.08 * side, 0.2 * side, 0, 0.05);
      }
    }
    for (double z : new double[] {KNOLL + 3, KNOLL + 36}) {
      kit.at(0, 0, z).taper(ground.footing(0, z, 4), 3.2, 1.8, inrun(z) - 2, 2.4, 1.1);
    }
    double top = inrun(TOP);
    kit.toned(1.3).at(0, 0, TOP - 2).taper(ground.footing(0, TOP, 8), 5, 6, top, 3.2, 3.6);
    Kit head = kit.at(0, top, TOP + 1);
    head.in(Finish.RED).taper(-6, 3.4, 5, 0, 7, 8.5).block(7, 8.5, 0, 1);
    head.in(Finish.GLASS)
        .taper(1, 6.6, 8.1, 4.6, 7.2, 8.7)
        .in(Finish.WHITE)
        .block(7.8, 9.4, 4.6, 5.6);
    Steelwork.flag(head.at(0, 5.6, 4).in(Finish.RED), 8, 3.5);
    head.at(0, 13.8, 4).light(Lamps.obstruction());
    for (double z = KNOLL + 8; z < TOP; z += 18) {
      kit.at(0, inrun(z) + 5, z).light(Lamps.wash(Lamps.COLD, 40, 24));
    }

    double booth = slope[(int) ((96 - OUTRUN) / STEP)] + 3;
    kit.at(-22, 0, 96).block(2, 2.5, ground.footing(-22, 96, 4), booth - 1);
    Houses.office(kit.at(-22, booth, 96).in(LARCH), 3.2, 6.2, 2);
  }

  /** Builds a horseshoe of terraces around the end of the outrun. */
  private void arena() {
    Kit floor = kit.at(0, slope[0], 0);
    for (int row = 0; row < 6; row++) {
      Kit step =
          floor.in(row % 2 == 0 ? Finish.RED.on(Finish.Stuff.PLASTER) : Finish.CONCRETE.times(1.3));
      double top = 1 + 1.05 * row;
      for (int side = -1; side <= 1; side += 2) {
        step.box(side * (20 + 2 * row), -3, -80, side * (22 + 2 * row), top, -16);
      }
      step.box(-19, -3, OUTRUN - 1 - 1.6 * row, 19, top, OUTRUN - 2.6 - 1.6 * row);
    }
    List<Finish> nations =
        List.of(Finish.RED, Finish.BLUE, Finish.YELLOW, Finish.WHITE, Finish.GREEN);
    for (int i = 0; i < 14; i++) {
      int along = i / 2;
      Steelwork.flag(
          floor.at(i % 2 == 0 ? -31.5 : 31.5, 6, -78 + 10 * along).in(nations.get(i % 5)), 7, 2.4);
    }
  }
}

package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.internal.Curves;
import fulmar.assets.lamps.internal.Lamps;
import fulmar.assets.mesh.Color;
import java.util.Arrays;
import org.joml.Vector3f;

/** A steel roller coaster: a lift of 38 m, a loop, camel backs and a helix. */
final class Coaster {
  /** The course as x, y and z in turn, from the station. */
  private static final double[] COURSE = {
    -58, 2.5, 14, -58, 2.5, -4, -58, 5, -18, -58, 19, -42, -58, 34, -66, -61, 38, -82,
    -74, 37, -98, -94, 36, -101, -109, 35, -89, -113, 30, -72, -113, 14, -55, -113, 3, -36,
    -113, 3, -16, -113, 9, -3, -112, 19, 0, -111, 25, -7, -110, 19, -14, -109, 9, -11,
    -108, 3, 2, -108, 5, 20, -110, 19, 42, -112, 23, 56, -113, 15, 76, -107, 9, 95,
    -90, 11, 103, -76, 15, 92, -78, 18, 70, -86, 7, 44, -92, 5, 26, -94, 15, 0,
    -95, 6, -26, -97, 5, -52, -94, 9, -72, -82, 11, -78, -72, 9, -66, -73, 4, -42,
    -76, 10, -12, -75, 4, 16, -72, 6, 44, -72, 8, 64, -66, 7, 78, -57, 5, 70,
    -57, 3, 50, -58, 2.5, 32
  };

  private static final int STEPS = 6;
  private static final double GRAVITY = 9.81;

  /** The point of the course at which the chain lets go. */
  private static final int CREST = 6;

  private final Vector3f[] line = new Vector3f[COURSE.length / 3 * STEPS];
  private final Vector3f[] up = new Vector3f[line.length];

  private Coaster() {
    Arrays.setAll(line, i -> v(along(i, 0), along(i, 1), along(i, 2)));
    Arrays.setAll(up, this::feltUp);
    for (int pass = 0; pass < 12; pass++) {
      Vector3f[] before = up.clone();
      for (int i = 0; i < up.length; i++) {
        Vector3f sum = new Vector3f(before[i]).add(before[wrap(i - 1)]).add(before[wrap(i + 1)]);
        up[i] = sum.fma(-sum.dot(ahead(i)), ahead(i)).normalize();
      }
    }
  }

  static void build(Kit kit) {
    var coaster = new Coaster();
    for (int i = 0; i < coaster.line.length; i++) {
      coaster.track(kit, i);
    }
    for (int car = 0; car < 5; car++) {
      Kit body = coaster.frame(kit, 3 * STEPS + car).in(Finish.YELLOW);
      body.box(-0.85, 0.2, -2, 0.85, 1.1, 2).in(Finish.IRON).box(-0.7, 1.1, -1.5, 0.7, 1.5, 1.5);
    }
    Kit station = kit.at(-58, 0, 10).in(Finish.TIMBER).block(4.5, 13, -1, 1.6);
    Houses.roof(station.in(Finish.TEAL), 4.5, 13, 6, 2.2);
    for (int i = -2; i <= 2; i++) {
      station.in(Finish.WHITE).post(-4.2, 6.2 * i, 1, 6, 0.3).post(4.2, 6.2 * i, 1, 6, 0.3);
    }
  }

  private static double along(int step, int axis) {
    int point = step / STEPS;
    return Curves.spline(
        control(point - 1, axis),
        control(point, axis),
        control(point + 1, axis),
        control(point + 2, axis),
        (double) (step % STEPS) / STEPS);
  }

  private static double control(int point, int axis) {
    return COURSE[Math.floorMod(3 * point + axis, COURSE.length)];
  }

  private int wrap(int step) {
    return Math.floorMod(step, line.length);
  }

  private Vector3f ahead(int step) {
    return new Vector3f(line[wrap(step + 1)]).sub(line[wrap(step - 1)]).normalize();
  }

  /**
   * The track banks so that riders are pressed into their seats, which also turns the loop over.
   */
  private Vector3f feltUp(int step) {
    double run = (double) (step - CREST * STEPS) / (line.length - CREST * STEPS);
    double head = run < 0 ? 0 : Math.max(0.5, mix(39, 6, run) - line[step].y);
    Vector3f bend = ahead(step + 1).sub(ahead(step - 1));
    bend.div(line[wrap(step + 1)].distance(line[wrap(step - 1)]));
    Vector3f felt = bend.mul((float) (2 * GRAVITY * head)).add(v(0, GRAVITY, 0));
    // Over a hill they are lifted from their seats instead, and the track stays upright.
    boolean looping = step > 12 * STEPS && step < 18 * STEPS;
    felt.y = looping ? felt.y : Math.max(felt.y, (float) GRAVITY);
    return felt.normalize();
  }

  private Kit frame(Kit kit, int step) {
    return kit.at(line[step]).axes(right(step), up[step]);
  }

  private Vector3f right(int step) {
    return ahead(step).cross(up[step]).normalize();
  }

  private Vector3f beside(int step, double across, double above) {
    int at = wrap(step);
    return new Vector3f(line[at]).fma((float) across, right(at)).fma((float) above, up[at]);
  }

  private void track(Kit kit, int step) {
    Vector3f spine = beside(step, 0, -0.7);
    Kit red = kit.in(Finish.RED).bar(spine, beside(step + 1, 0, -0.7), 0.9);
    for (int side = -1; side <= 1; side += 2) {
      Vector3f rail = beside(step, 0.8 * side, 0);
      red.bar(rail, spine, 0.19).in(Finish.YELLOW).bar(rail, beside(step + 1, 0.8 * side, 0), 0.28);
    }
    Color colour = Festoons.colour(step / (2 * STEPS));
    kit.at(beside(step, 0, 0.5)).light(Festoons.chasing(colour, step / 12.0).withLens(0.1, 30));
    if (step % (3 * STEPS) == 0) {
      kit.at(spine.x + 4, 0.5 * spine.y + 3, spine.z).light(Lamps.wash(colour, 70, 44));
    }
    if (step % 3 != 0) {
      return;
    }
    Kit white = kit.in(Finish.WHITE);
    Vector3f splay = v(ahead(step).z, 0, -ahead(step).x).normalize();
    boolean over = up[step].y < 0.3;
    for (int side = -1; side <= 1; side += 2) {
      double out = over ? 6 : spine.y < 8 ? 0 : 0.17 * spine.y;
      Vector3f foot = v(spine.x, -1, spine.z).fma((float) (side * out), splay);
      if (out > 0 || side > 0) {
        white.bar(spine, foot, 0.55);
      }
    }
  }
}

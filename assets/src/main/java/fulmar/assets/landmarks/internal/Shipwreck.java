package fulmar.assets.landmarks.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import fulmar.assets.structures.Prop;
import java.util.List;
import org.joml.Vector3f;

/** A freighter of 115 m that has broken her back, rusting where she struck. Her bow is to -z. */
final class Shipwreck {
  private static final double HALF_LENGTH = 57;
  private static final double HALF_BEAM = 8.6;
  private static final double BREAK = -6;
  private static final Finish BOTTOM = Finish.of(Finish.Stuff.RUST, 0.25, 0.06, 0.035);
  private static final Finish TOPSIDES = Finish.of(Finish.Stuff.RUST, 0.035, 0.05, 0.06);
  private static final Finish DECK = Finish.of(Finish.Stuff.RUST, 0.27, 0.13, 0.06);
  private static final Finish HOUSE = Finish.of(Finish.Stuff.RUST, 0.8, 0.76, 0.66);
  private static final Finish BUFF = Finish.of(Finish.Stuff.RUST, 0.55, 0.36, 0.12);

  private Shipwreck() {}

  static Prop build(Ground ground) {
    var kit = new Kit();
    double keel = Math.max(-5, Math.min(ground.height(0, 0) - 1.2, 0));
    Kit stern = kit.at(0, keel, 3).rolled(13).pitched(2.2);
    hull(stern, BREAK, HALF_LENGTH);
    superstructure(stern.at(0, sheer(38), 38));
    hold(stern, 7);
    hold(stern, 21);
    mast(stern.at(0, sheer(14), 14), 1);
    Kit bow = kit.at(1, keel - 0.5, -4).turned(13).rolled(-9).pitched(3.5);
    hull(bow, -HALF_LENGTH, BREAK);
    hold(bow, -17);
    hold(bow, -33);
    mast(bow.at(0, sheer(-25), -25).rolled(-8), -1);
    bow.at(0, sheer(-47), -47).in(DECK).block(2, 1.4, -0.5, 1.3).in(BUFF).post(0, -4, 0, 8, 0.4);
    Noise noise = ground.noise();
    for (int i = 0; i < 7; i++) {
      Vector3f at = v((i % 2 == 0 ? -1 : 1) * (15 + 11 * noise.chance(i, 0)), 0, 9 * i - 34);
      Finish paint = List.of(Finish.BLUE, Finish.ORANGE, Finish.TEAL).get(i % 3);
      kit.at(at.x, ground.height(at.x, at.z), at.z)
          .turned(180 * noise.chance(i, 1))
          .rolled(40 * noise.chance(i, 2) - 20)
          .in(paint.on(Finish.Stuff.RUST))
          .block(1.22, 3.05, -0.4, 2.3);
    }
    return ground.prop(kit, Prop.Kind.SHIP);
  }

  /** Returns the deck's height above the keel. */
  private static double sheer(double z) {
    return 10 + 3.4 * ramp(-25, -62, z) + 1.2 * ramp(30, 60, z);
  }

  /** Returns a point of the side, at a share of the way from the keel up to the deck. */
  private static Vector3f side(int side, double z, double up) {
    double fore = Curves.unit((-z - 24) / (HALF_LENGTH - 24));
    double aft = Curves.unit((z - 34) / (HALF_LENGTH - 34));
    double plan =
        (1 - fore * fore) * mix(1 - 0.55 * fore, 1, up) * (1 - aft * aft * mix(0.95, 0.45, up));
    double bilge = up == 0 ? 0.72 : 1;
    return v(
        side * HALF_BEAM * plan * bilge,
        up * sheer(z),
        z + (6 * fore * fore - 7 * aft * aft) * (1 - up));
  }

  private static void hull(Kit kit, double from, double to) {
    double[] strakes = {0, 0.14, 0.46, 0.75, 1, 1.1};
    int frames = (int) ((to - from) / 3.5);
    for (int i = 0; i < frames; i++) {
      double near = mix(from, to, (double) i / frames);
      double far = mix(from, to, (i + 1.0) / frames);
      boolean torn = Math.abs((near + far) / 2 - BREAK) < 7;
      for (int s = -1; s <= 1; s += 2) {
        for (int k = 1; k < strakes.length; k++) {
          Vector3f low = side(s, near, strakes[k - 1]);
          Vector3f high = side(s, near, strakes[k]);
          if (torn && k > 2 && (i + k + s) % 3 != 0) {
            kit.in(DECK)
                .bar(low, high, 0.4)
                .bar(side(s, far, strakes[k - 1]), side(s, far, strakes[k]), 0.4);
          } else {
            kit.in(k <= 2 ? BOTTOM : TOPSIDES)
                .leaf(low, side(s, far, strakes[k - 1]), side(s, far, strakes[k]), high);
          }
        }
      }
      kit.in(BOTTOM).leaf(side(-1, near, 0), side(1, near, 0), side(1, far, 0), side(-1, far, 0));
      if (torn) {
        kit.in(DECK).bar(side(-1, near, 1), side(1, near, 1), 0.45);
      } else {
        kit.in(DECK).leaf(side(-1, near, 1), side(1, near, 1), side(1, far, 1), side(-1, far, 1));
      }
    }
    bulkhead(kit.in(DECK.times(0.4)).shaded(0.4), from == BREAK ? BREAK + 7 : BREAK - 7, strakes);
    if (to == HALF_LENGTH) {
      bulkhead(kit.in(TOPSIDES), to, strakes);
    }
  }

  private static void bulkhead(Kit kit, double z, double[] strakes) {
    for (int k = 1; k < strakes.length - 1; k++) {
      kit.leaf(
          side(-1, z, strakes[k - 1]),
          side(1, z, strakes[k - 1]),
          side(1, z, strakes[k]),
          side(-1, z, strakes[k]));
    }
  }

  private static void hold(Kit kit, double z) {
    Kit hatch = kit.at(0, sheer(z), z).in(DECK.times(0.8)).block(4.8, 4.8, -0.6, 1.1);
    hatch.in(Finish.GLOOM).block(4.4, 4.4, 0, 1.15);
    hatch
        .at(0.4, 1.2, 2.8)
        .turned(3 * z % 14)
        .in(Finish.GREEN.on(Finish.Stuff.RUST))
        .block(4.9, 2, 0, 0.35);
  }

  private static void mast(Kit kit, int side) {
    Kit buff = kit.in(BUFF).block(2.2, 1.5, -0.5, 2.4).post(0, 0, 0, 17, 0.95);
    buff.bar(v(-3, 13, 0), v(3, 13, 0), 0.45).bar(v(0, 3, 0), v(-11 * side, 7, -8), 0.55);
    buff.bar(v(0, 3, 0), v(2, 9, 11), 0.55).in(Finish.IRON).bar(v(0, 16, 0), v(2, 9, 11), 0.1);
    kit.in(Finish.IRON).bar(v(0, 16, 0), v(-11 * side, 7, -8), 0.1);
  }

  private static void superstructure(Kit kit) {
    for (int deck = 0; deck < 4; deck++) {
      double wide = deck == 3 ? 7.4 : 6.8 - 0.5 * deck;
      double deep = 8 - 1.6 * deck;
      Kit storey =
          kit.at(0, 2.7 * deck, deep - 8).in(HOUSE).block(wide, deep, deck == 0 ? -1 : 0, 2.5);
      storey.in(DECK).block(wide + 0.7, deep + 0.6, 2.5, 2.7);
      for (int side = 0; side < 4; side++) {
        double half = side % 2 == 0 ? wide : deep;
        for (double x = 0.9 - half; x < half - 1; x += deck == 3 ? 1.3 : 2) {
          double out = (side % 2 == 0 ? deep : wide) + 0.05;
          storey
              .turned(90 * side)
              .in(Finish.GLOOM)
              .panel(x, 1.2, x + (deck == 3 ? 1 : 0.6), 2, out);
        }
      }
    }
    kit.at(0, 10.8, -5).in(BUFF).post(0, 0, 0, 6.5, 0.45).bar(v(-2.4, 4, 0), v(2.4, 4, 0), 0.25);
    Kit funnel = kit.at(0, 5, 3.6).pitched(7).scaled(1, 1, 1.3);
    funnel.in(BUFF).drum(2, 0, 6).in(Finish.RED.on(Finish.Stuff.RUST)).drum(2, 6, 8);
    funnel.in(Finish.IRON).drum(2, 8, 9.2);
  }
}

package fulmar.assets.landmarks.internal;

import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.internal.Noise;
import fulmar.assets.structures.Prop;
import java.util.List;
import org.joml.Vector3fc;

/** A ring of lintelled stones around five great trilithons, with an outer circle and an avenue. */
final class StandingStones {
  private static final int UPRIGHTS = 24;
  private static final double RING = 21;

  private final Kit kit = new Kit().in(Finish.of(Finish.Stuff.ROCK, 0.21, 0.205, 0.165));
  private final Ground ground;
  private final Noise noise;
  private int stones;

  private StandingStones(Ground ground) {
    this.ground = ground;
    noise = ground.noise();
  }

  static Prop build(Ground ground) {
    var henge = new StandingStones(ground);
    henge.rings();
    henge.outliers();
    return ground.prop(henge.kit, Prop.Kind.ROCK);
  }

  private void rings() {
    double step = 360.0 / UPRIGHTS;
    for (int i = 0; i < UPRIGHTS; i++) {
      Kit at = kit.turned(step * i).at(0, 0, RING);
      if (stands(i)) {
        stone(at.at(0, 2.6, 0), v(1.5, 3.8, 0.9), 0.35);
      } else {
        stone(at.turned(40 * i).at(0, 0.4, 2), v(1.5, 0.8, 3.2), 0.4);
      }
      if (stands(i) && stands(i + 1) && i % 7 != 3) {
        stone(kit.turned(step * (i + 0.5)).at(0, 6.8, RING - 0.2), v(2.85, 0.65, 0.85), 0.25);
      }
    }
    for (int i = -2; i <= 2; i++) {
      Kit at = kit.turned(56 * i).at(0, 0, 10.5);
      double height = 11 - 1.1 * Math.abs(i);
      stone(at.at(-2, height / 2 - 0.6, 0), v(1.5, height / 2 + 0.6, 1), 0.32);
      stone(at.at(2, height / 2 - 0.6, 0), v(1.5, height / 2 + 0.6, 1), 0.32);
      stone(at.at(0, height + 0.5, 0), v(3.7, 0.8, 1), 0.25);
    }
    stone(kit.at(0, 0.3, 2), v(2.8, 0.7, 1), 0.3);
  }

  private static boolean stands(int upright) {
    return !List.of(4, 5, 8, 19).contains(upright % UPRIGHTS);
  }

  private void outliers() {
    for (int i = 1; i < 26; i++) {
      menhir(around(180 + 360.0 * i / 26, 50, 0));
    }
    for (int i = 0; i < 10; i++) {
      int pair = i / 2;
      menhir(v(i % 2 == 0 ? -7 : 7, 0, -34 - 12 * pair));
    }
  }

  private void menhir(Vector3fc at) {
    double half = 2.2 + 1.4 * noise.chance(stones, 1);
    Kit foot =
        kit.at(at.x(), ground.height(at.x(), at.z()), at.z())
            .turned(180 * noise.chance(stones, 2))
            .rolled(16 * noise.chance(stones, 3) - 8);
    stone(foot.at(0, half - 1.4, 0), v(1.3, half, 0.8), 0.62);
  }

  private void stone(Kit at, Vector3fc half, double roundness) {
    Kit toned = at.toned(0.82 + 0.36 * noise.chance(stones, 0));
    Stones.stone(toned, new Noise(noise.seed() + stones++), half, roundness);
  }
}

package fulmar.assets.landmarks.internal;

import static fulmar.assets.landmarks.internal.Points.around;
import static fulmar.assets.landmarks.internal.Points.cos;
import static fulmar.assets.landmarks.internal.Points.sin;
import static fulmar.assets.landmarks.internal.Points.squared;
import static fulmar.assets.landmarks.internal.Points.v;

import fulmar.assets.internal.Noise;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Stones that no mason has squared. */
final class Stones {
  private Stones() {}

  /**
   * Builds one about the kit's origin.
   *
   * @param half its half width, half height and half depth
   * @param roundness 1 for a pebble, and towards 0 for a block
   */
  static void stone(Kit kit, Noise noise, Vector3fc half, double roundness) {
    int columns = half.length() > 6 ? 20 : half.length() > 2 ? 12 : 6;
    double lumps = 0.9 * half.length();
    double depth = 0.4 * Math.min(half.x(), Math.min(half.y(), half.z()));
    Rounds.sleeve(
        kit.mesh(),
        columns,
        2 * columns / 3,
        (around, along) -> {
          double latitude = 180 * along - 90;
          double ring = squared(cos(latitude), roundness);
          Vector3f way =
              v(
                  ring * squared(sin(360 * around + 15), roundness),
                  squared(sin(latitude), roundness),
                  ring * squared(cos(360 * around + 15), roundness));
          Vector3f at = new Vector3f(way).mul(half);
          double lump = noise.fractal(at.x + 0.8 * at.z, at.y - 0.6 * at.z, lumps, 2);
          return at.fma((float) (depth * lump), way);
        },
        null);
  }

  /** Scatters fallen stones over a patch of level ground. */
  static void rubble(Kit kit, Noise noise, int count, double radius, double size) {
    for (int i = 0; i < count; i++) {
      double big = size * (0.5 + noise.chance(i, 0));
      Kit at =
          kit.at(around(360 * noise.chance(i, 1), radius * noise.chance(i, 2), 0.2 * big))
              .turned(360 * noise.chance(i, 3))
              .toned(0.75 + 0.4 * noise.chance(i, 4));
      stone(at, noise.named("stone " + i), v(big, 0.6 * big, 0.75 * big), 0.6);
    }
  }
}

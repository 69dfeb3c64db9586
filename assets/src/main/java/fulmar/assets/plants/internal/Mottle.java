package fulmar.assets.plants.internal;

import static fulmar.assets.internal.Curves.mix;
import static fulmar.assets.internal.Curves.ramp;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Noise;
import fulmar.assets.mesh.Color;
import fulmar.assets.plants.Species;

/** Paints surfaces that are made of noise and not of strokes: stone, and the ends of rolls. */
final class Mottle {
  private static final int SIZE = Painter.SIZE;
  private static final int RINGS = 9;

  private Mottle() {}

  /** Paints cracked stone, with lichen over about the given share of it. */
  static Picture stone(Species species, double lichen) {
    var noise = new Noise(species.seed());
    Noise cracks = noise.named("cracks");
    Noise patches = noise.named("lichen");
    Color stone = species.foliage().bark();
    var picture = new Picture(SIZE, 4);
    for (int i = 0; i < SIZE * SIZE; i++) {
      int x = i % SIZE;
      int y = i / SIZE;
      double light =
          1 + 0.4 * noise.fractal(0.6 * x, 1.4 * y, 50, 3) + 0.35 * noise.fractal(y, x, 9, 3);
      light *= mix(0.86, 1.14, noise.chance(x, y));
      light *= mix(0.35, 1, ramp(0, 0.03, Math.abs(cracks.fractal(0.7 * x, y, 95, 3))));
      double grown = ramp(0, 0.16, patches.fractal(x, y, 24, 4) + 1.1 * (lichen - 0.5));
      put(picture, i, stone, species.foliage().leaf(), 0.85 * grown, light, 1);
    }
    return picture;
  }

  /** Paints a disc of uneven rings. */
  static Picture end(Species species) {
    var noise = new Noise(species.seed());
    var picture = new Picture(SIZE, 4);
    for (int i = 0; i < SIZE * SIZE; i++) {
      int x = i % SIZE;
      int y = i / SIZE;
      double out = Curves.length(x + 0.5 - SIZE / 2.0, y + 0.5 - SIZE / 2.0) / (SIZE / 2.0);
      double ring = RINGS * (out + 0.07 * noise.fractal(x, y, 50, 3));
      double light = mix(0.7, 1.1, 2 * Math.abs(ring - Math.rint(ring)));
      light *= mix(0.85, 1.15, noise.chance(x, y));
      var foliage = species.foliage();
      put(
          picture,
          i,
          foliage.leaf(),
          foliage.bark(),
          ramp(0.84, 0.92, out),
          light,
          out < 1 ? 1 : 0);
    }
    return picture;
  }

  private static void put(
      Picture picture, int texel, Color from, Color to, double share, double light, int coverage) {
    double gain = light * coverage;
    picture.texels[4 * texel] = (float) (gain * mix(from.red(), to.red(), share));
    picture.texels[4 * texel + 1] = (float) (gain * mix(from.green(), to.green(), share));
    picture.texels[4 * texel + 2] = (float) (gain * mix(from.blue(), to.blue(), share));
    picture.texels[4 * texel + 3] = coverage;
  }
}

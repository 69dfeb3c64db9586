package fulmar.assets.landmarks.internal;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;

/** What a surface is made of, and its colour in linear light. */
record Finish(Stuff stuff, Color color) {
  static final Finish WHITEWASH = of(Stuff.PLASTER, 0.74, 0.72, 0.67);
  static final Finish CONCRETE = of(Stuff.PLASTER, 0.33, 0.32, 0.29);
  static final Finish GRANITE = of(Stuff.MASONRY, 0.23, 0.215, 0.19);
  static final Finish LIMESTONE = of(Stuff.MASONRY, 0.36, 0.31, 0.235);
  static final Finish BRICK = of(Stuff.MASONRY, 0.3, 0.12, 0.07);
  static final Finish BOULDER = of(Stuff.ROCK, 0.22, 0.215, 0.195);
  static final Finish SLATE = of(Stuff.TILES, 0.06, 0.07, 0.09);
  static final Finish TERRACOTTA = of(Stuff.TILES, 0.34, 0.1, 0.05);
  static final Finish TIMBER = of(Stuff.BOARDS, 0.15, 0.09, 0.045);
  static final Finish CLADDING = of(Stuff.BOARDS, 0.56, 0.57, 0.56);
  static final Finish CANVAS = of(Stuff.PLASTER, 0.76, 0.73, 0.64);
  static final Finish WHITE = of(Stuff.PAINT, 0.76, 0.76, 0.75);
  static final Finish STEEL = of(Stuff.PAINT, 0.3, 0.32, 0.33);
  static final Finish IRON = of(Stuff.PAINT, 0.035, 0.037, 0.04);
  static final Finish RED = of(Stuff.PAINT, 0.5, 0.035, 0.025);
  static final Finish ORANGE = of(Stuff.PAINT, 0.7, 0.18, 0.02);
  static final Finish YELLOW = of(Stuff.PAINT, 0.68, 0.43, 0.03);
  static final Finish GREEN = of(Stuff.PAINT, 0.03, 0.2, 0.08);
  static final Finish TEAL = of(Stuff.PAINT, 0.02, 0.27, 0.29);
  static final Finish BLUE = of(Stuff.PAINT, 0.025, 0.1, 0.36);
  static final Finish GLASS = of(Stuff.GLASS, 1, 1, 1);

  /** An opening into the dark, which has nothing in it to shine. */
  static final Finish GLOOM = of(Stuff.PLASTER, 0.012, 0.011, 0.01);

  static final Finish LAMP = of(Stuff.LIGHT, 1, 0.8, 0.45);
  static final Finish BEACON = of(Stuff.LIGHT, 1, 0.04, 0.02);

  /** The materials, each of which makes one part of a model. */
  enum Stuff {
    PLASTER,
    MASONRY,
    TILES,
    BOARDS,
    ROCK,
    RUST,
    PAINT,
    GLASS,
    LIGHT;

    Material material() {
      Material matte = Material.matte(Color.WHITE);
      return switch (this) {
        case PLASTER -> matte;
        case MASONRY -> matte.withGrain(Material.Grain.MASONRY);
        case TILES -> matte.withRoughness(0.7f).withGrain(Material.Grain.TILES);
        case BOARDS -> matte.withRoughness(0.7f).withGrain(Material.Grain.BOARDS);
        case ROCK -> matte.withRoughness(0.95f).withGrain(Material.Grain.ROCK);
        case RUST -> matte.withGrain(Material.Grain.RUST);
        case PAINT -> matte.withRoughness(0.48f);
        case GLASS -> Material.glass();
        case LIGHT -> Material.glow(Color.WHITE, 1.1f);
      };
    }
  }

  static Finish of(Stuff stuff, double red, double green, double blue) {
    return new Finish(stuff, new Color((float) red, (float) green, (float) blue));
  }

  Finish times(double factor) {
    return new Finish(stuff, color.times((float) factor));
  }

  /** Returns its colour on something else. */
  Finish on(Stuff other) {
    return new Finish(other, color);
  }
}

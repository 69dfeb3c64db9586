package fulmar.assets.plants.internal;

import fulmar.assets.mesh.Color;
import fulmar.assets.plants.Species;

/** Paints a species' leaves and bark. Positions run from 0 to 1 across the picture. */
final class Painter {
  /** Texels along a side. */
  static final int SIZE = 256;

  /** How many times over the sprigs would cover a card, if they were solid discs. */
  private static final float SPRIG_COVER = 2.1f;

  private static final int LEAVES_PER_SPRIG = 7;
  private static final int NEEDLES_PER_TUFT = 19;
  private static final int NEEDLES_PER_SHOOT = 12;
  private static final int LEAFLETS = 36;
  private static final int TWIGS = 15;

  /** Bark that is greener than this is a birch's, with dark scars around it. */
  private static final float PALE_BARK = 0.4f;

  private final Picture picture = new Picture(SIZE, 4);
  private final Dice dice;

  private Painter(long seed) {
    dice = new Dice(seed);
  }

  static Picture leaves(Species species) {
    var painter = new Painter(species.seed());
    switch (species.shape().form()) {
      case PALM -> painter.frond(species.foliage().leaf());
      case SPIRE -> painter.bough(species.foliage());
      case PINE -> painter.clump(species.foliage(), NEEDLES_PER_TUFT, 0.3f, 0.06f);
      default -> painter.clump(species.foliage(), LEAVES_PER_SPRIG, 0.72f, 0.17f);
    }
    return painter.picture;
  }

  /** Paints furrows along a trunk, or the scars around a palm's or a birch's, or a bale's straw. */
  static Picture bark(Species species) {
    var painter = new Painter(~species.seed());
    Color bark = species.foliage().bark();
    var form = species.shape().form();
    boolean birch = form.kind() == Species.Kind.TREE && bark.green() > PALE_BARK;
    boolean ringed = form == Species.Form.PALM || form == Species.Form.BALE;
    for (int i = 0; i < SIZE * SIZE; i++) {
      painter.blend(i, bark, 1, 1);
    }
    for (int i = 0; i < 90; i++) {
      var dice = painter.dice;
      float x = dice.between(-0.3f, 1);
      float y = dice.between(-0.3f, 1);
      Color streak = bark.times(dice.between(0.55f, 1.35f));
      if (birch) {
        painter.blade(x, y, 0, dice.between(0.15f, 0.5f), 0.012f, streak.times(0.14f));
      } else {
        painter.blade(x, y, ringed ? 0 : Dice.TURN / 4, ringed ? 1 : 0.6f, 0.02f, streak);
      }
    }
    return painter.picture;
  }

  /** Returns how much of its card's width a bough fills, at a share of its length. */
  static float boughWidth(float along) {
    return Math.min(1, 0.45f + 1.6f * along) * Math.min(1, 0.04f + 1.75f * (1 - along));
  }

  /** Paints a spray: twigs that sweep forward from a rib, each furred with shoots. */
  private void bough(Species.Foliage foliage) {
    float ahead = Dice.TURN / 4;
    blade(0.5f, -0.6f, ahead, 1.5f, 0.012f, foliage.bark());
    for (int i = 0; i < 2 * TWIGS; i++) {
      float along = (i + dice.between(0, 1)) / (2 * TWIGS);
      float width = 0.44f * boughWidth(along) * dice.between(0.7f, 1);
      float sweep = dice.between(0.85f, 1.1f) - 0.25f * along;
      float length = width / Dice.sin(sweep);
      float from = Math.max(0.03f, 0.93f * along - 0.8f * length * Dice.cos(sweep));
      twig(from, ahead + (i % 2 == 0 ? sweep : -sweep), length, foliage);
    }
    twig(0.3f, ahead, 0.62f, foliage);
  }

  private void twig(float from, float angle, float length, Species.Foliage foliage) {
    float shoot = 0.55f * Math.min(foliage.leafSize(), 0.18f);
    int shoots = 2 + (int) (7 * length / shoot);
    float light = dice.between(0.72f, 1.25f);
    for (int i = 0; i <= shoots; i++) {
      float t = (float) i / shoots;
      float x = 0.5f + t * length * Dice.cos(angle);
      float y = from + t * length * Dice.sin(angle);
      float splay = i == shoots ? 0 : (i % 2 == 0 ? 1 : -1) * dice.between(0.35f, 0.85f);
      float size = shoot * (1.1f - 0.5f * t) * dice.between(0.7f, 1.1f);
      boolean flower = dice.between(0, 1) < foliage.blossomShare();
      Color colour = flower ? foliage.blossom() : foliage.leaf();
      // This year's growth, at the tips, is the lightest.
      float fresh = light * (0.75f + 0.55f * t) * dice.between(0.8f, 1.2f);
      shoot(x, y, angle + splay, size, 0.085f * shoot, colour.times(fresh));
    }
  }

  private void shoot(float x, float y, float angle, float length, float halfWidth, Color colour) {
    blade(x, y, angle, length, halfWidth, colour.times(0.8f));
    for (int i = 0; i < NEEDLES_PER_SHOOT; i++) {
      float along = 0.85f * length * i / NEEDLES_PER_SHOOT;
      float fromX = x + along * Dice.cos(angle);
      float fromY = y + along * Dice.sin(angle);
      float splay = i % 2 == 0 ? 0.7f : -0.7f;
      Color needle = colour.times(dice.between(0.7f, 1.7f));
      blade(fromX, fromY, angle + splay, 2.6f * halfWidth, 0.4f / SIZE, needle);
    }
  }

  /**
   * Paints sprigs in a ragged spiral, from the rim to the middle, which is lighter.
   *
   * @param apart the angle between a sprig's leaves
   * @param breadth half a leaf's width, as a share of its length
   */
  private void clump(Species.Foliage foliage, int leaves, float apart, float breadth) {
    float size = foliage.leafSize();
    float reach = 0.5f - 0.72f * size;
    int sprigs = (int) (SPRIG_COVER * reach * reach / (0.36f * size * size));
    for (int i = 0; i < sprigs; i++) {
      float front = (float) i / sprigs;
      float angle = i * Dice.GOLDEN_ANGLE + dice.between(-0.5f, 0.5f);
      float ragged = 0.86f + 0.14f * Dice.sin(5 * angle + 2 * Dice.sin(2 * angle));
      float out = reach * ragged * (float) Math.sqrt(1 - front);
      float x = 0.5f + out * Dice.cos(angle);
      float y = 0.5f + out * Dice.sin(angle);
      boolean flower = dice.between(0, 1) < (0.4f + 1.2f * front) * foliage.blossomShare();
      Color colour = flower ? foliage.blossom() : foliage.leaf();
      float light = (0.8f + 0.3f * front) * dice.between(0.5f, 1.5f);
      for (int leaf = 0; leaf < leaves; leaf++) {
        float fan = angle + (leaf - (leaves - 1) / 2f) * apart + dice.between(-0.25f, 0.25f);
        float length = size * dice.between(0.45f, 0.7f);
        blade(x, y, fan, length, breadth * length, colour.times(light * dice.between(0.7f, 1.3f)));
      }
    }
  }

  /** Paints a rib down the middle, and leaflets that sweep towards its tip. */
  private void frond(Color leaf) {
    for (int i = 0; i < 2 * LEAFLETS; i++) {
      float t = (float) Math.floorDiv(i, 2) / LEAFLETS;
      float width = 0.49f * Math.min(1, 0.55f + 2.2f * t) * (1 - 0.72f * t * t * t);
      float across = (i % 2 == 0 ? width : -width) * dice.between(0.85f, 1);
      float forward = 0.05f + 0.04f * t + dice.between(-0.008f, 0.008f);
      float angle = (float) StrictMath.atan2(forward, across);
      float length = (float) Math.sqrt(across * across + forward * forward);
      blade(0.5f, 0.1f + 0.81f * t, angle, length, 0.0088f, leaf.times(dice.between(0.75f, 1.25f)));
    }
    var rib = new Color(2 * leaf.red(), 1.45f * leaf.green(), 1.4f * leaf.blue());
    blade(0.5f, -0.5f, Dice.TURN / 4, 1.49f, 0.026f, rib);
  }

  /** Paints a pointed leaf from its stalk, with one side of its midrib a little darker. */
  private void blade(float x, float y, float angle, float length, float halfWidth, Color colour) {
    float dx = Dice.cos(angle);
    float dy = Dice.sin(angle);
    int lastRow = texel(Math.max(y, y + dy * length) + halfWidth);
    int firstColumn = texel(Math.min(x, x + dx * length) - halfWidth);
    int lastColumn = texel(Math.max(x, x + dx * length) + halfWidth);
    for (int row = texel(Math.min(y, y + dy * length) - halfWidth); row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        float px = (column + 0.5f) / SIZE - x;
        float py = (row + 0.5f) / SIZE - y;
        float along = (px * dx + py * dy) / length;
        float across = py * dx - px * dy;
        float inside = (4 * along * (1 - along) * halfWidth - Math.abs(across)) * SIZE + 0.5f;
        if (inside > 0 && along > 0 && along < 1) {
          float light = (across > 0 ? 0.9f : 1.1f) * (0.85f + 0.3f * along);
          blend(row * SIZE + column, colour, light, Math.min(1, inside));
        }
      }
    }
  }

  private void blend(int texel, Color colour, float light, float coverage) {
    float[] texels = picture.texels;
    int at = texel * 4;
    texels[at] += (colour.red() * light - texels[at]) * coverage;
    texels[at + 1] += (colour.green() * light - texels[at + 1]) * coverage;
    texels[at + 2] += (colour.blue() * light - texels[at + 2]) * coverage;
    texels[at + 3] += (1 - texels[at + 3]) * coverage;
  }

  private static int texel(float position) {
    return Math.clamp((int) (position * SIZE), 0, SIZE - 1);
  }
}

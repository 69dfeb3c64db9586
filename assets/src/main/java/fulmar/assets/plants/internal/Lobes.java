package fulmar.assets.plants.internal;

import fulmar.assets.plants.Species;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** Arranges the masses of leaves that give each form its outline, from the top down. */
final class Lobes {
  private static final int DOME_LOBES = 17;
  private static final int UMBRELLA_LOBES = 15;
  private static final int COLUMN_LOBES = 20;
  private static final int PINE_LOBES = 14;
  private static final int BUSH_LOBES = 18;
  private static final int HEDGE_LOBES = 14;

  /** One mass of leaves: a ball, flattened by {@link #flatness}. */
  record Lobe(Vector3f centre, float radius) {}

  private final List<Lobe> lobes = new ArrayList<>();
  private final Dice dice;
  private final float height;
  private final float base;
  private final float spread;
  private final float lean;
  private final float flatness;
  private final float start;

  private Lobes(Species.Shape shape, int variant, Dice dice) {
    this.dice = dice;
    height = shape.height();
    base = shape.crownBase();
    spread = shape.crownRadius();
    lean = shape.lean(variant);
    flatness = flatness(shape);
    start = dice.between(0, Dice.TURN);
  }

  static List<Lobe> arrange(Species.Shape shape, int variant, Dice dice) {
    var crown = new Lobes(shape, variant, dice);
    switch (shape.form()) {
      case UMBRELLA -> crown.dome(UMBRELLA_LOBES - variant, true);
      case COLUMN -> crown.column(COLUMN_LOBES - variant);
      case PINE -> crown.pine(PINE_LOBES - variant);
      case BUSH -> crown.bush(BUSH_LOBES - variant);
      case HEDGE -> crown.hedge();
      default -> crown.dome(DOME_LOBES - variant, false);
    }
    return crown.lobes;
  }

  /** Returns a lobe's height over its width. */
  static float flatness(Species.Shape shape) {
    float slenderness = (shape.height() - shape.crownBase()) / shape.crownRadius();
    return switch (shape.form()) {
      case UMBRELLA -> 0.48f;
      case PINE -> 0.52f;
      case COLUMN -> Math.clamp(slenderness / 3.4f, 0.9f, 2f);
      case BUSH -> Math.clamp(slenderness / 1.3f, 0.7f, 1.6f);
      case HEDGE -> 0.9f;
      default -> 0.78f;
    };
  }

  private void dome(int count, boolean tiered) {
    var heart = new Vector3f(lean, base + (tiered ? 0 : 0.25f) * (height - base), 0);
    for (int i = 0; i < count; i++) {
      float angle = angle(i);
      float outward = (i + 0.3f) / count;
      float radius = spread * dice.between(0.27f, 0.44f) * (tiered ? 0.85f : 1);
      float rise = height - heart.y - radius * flatness;
      var place = Dice.direction(angle, tiered ? 0 : 1 - 1.12f * outward);
      if (tiered) {
        // Alternate lobes drop to a lower tier, more so towards the rim.
        place.mul((float) Math.sqrt(outward) * dice.between(0.9f, 1.1f));
        place.y = 1 - outward * (i % 2 == 0 ? 0.3f : 0.75f) - dice.between(0, 0.14f);
      } else {
        place.mul(dice.between(0.78f, 1.1f));
      }
      float reach = (spread - radius) * bulge(angle);
      lobes.add(new Lobe(place.mul(reach, rise, reach).add(heart), radius));
    }
  }

  /** A spiral down a blunt egg, which is widest a little below its middle. */
  private void column(int count) {
    for (int i = 0; i < count; i++) {
      float down = (float) i / (count - 1);
      float width = (float) Math.sqrt(Dice.sin(Dice.TURN * (0.02f + 0.41f * down)));
      float radius = spread * dice.between(0.4f, 0.56f) * (0.6f + 0.4f * width);
      float angle = angle(i);
      float out = Math.max(0, spread * width - radius) * dice.between(0.7f, 1.2f) * bulge(angle);
      place(angle, out, radius, down * (0.7f + 0.3f * down));
    }
  }

  /** Plates at uneven heights, with sky between them. */
  private void pine(int count) {
    for (int i = 0; i < count; i++) {
      float rank = (float) i / (count - 1);
      float radius = spread * dice.between(0.33f, 0.5f) * (0.68f + 1.2f * rank * (1 - 0.9f * rank));
      float angle = angle(i);
      float width = Math.min(1, 0.08f + 2.1f * rank) * dice.between(0.6f, 1.1f);
      place(angle, (spread - radius) * width * bulge(angle), radius, rank * (0.75f + 0.25f * rank));
    }
  }

  /** Three mounds of unequal height that have grown together. */
  private void bush(int count) {
    for (int i = 0; i < count; i++) {
      float rank = (i + 0.2f) / count;
      float angle = angle(i);
      float mound = 0.5f + 0.5f * Dice.cos(3 * (angle - start));
      float radius = Math.min(spread, 1.1f * height / flatness) * dice.between(0.24f, 0.42f);
      float low = 0.55f * radius * flatness;
      float reach = (spread - radius) * (0.62f + 0.38f * mound) * bulge(angle);
      float rise = (height - low - radius * flatness) * dice.between(0.55f, 1.1f);
      var place =
          Dice.direction(angle, 1 - rank)
              .mul(reach, i == 0 ? height - low - radius * flatness : rise, reach);
      lobes.add(new Lobe(place.add(0, low, 0), radius));
    }
  }

  /** Two courses, the upper of them uneven. */
  private void hedge() {
    int course = HEDGE_LOBES / 2;
    for (int i = 0; i < HEDGE_LOBES; i++) {
      boolean upper = i < course;
      float radius = height * dice.between(0.34f, 0.42f);
      float along = 2 * (i % course + dice.between(0.3f, 0.7f)) / course - 1;
      float y = upper ? height - radius * flatness * dice.between(1, 1.4f) : 0.22f * height;
      float aside = height * dice.between(0.02f, upper ? 0.06f : 0.11f) * (i % 2 == 0 ? 1 : -1);
      lobes.add(new Lobe(new Vector3f(along * (spread - 0.6f * radius), y, aside), radius));
    }
  }

  /** Adds a lobe beside the leader, a share of the way down the crown. */
  private void place(float angle, float out, float wanted, float down) {
    float radius = Math.min(wanted, 0.5f * (height - base) / flatness);
    float top = height - radius * flatness;
    float y = top + down * (Math.min(top, base + 0.6f * radius * flatness) - top);
    lobes.add(new Lobe(Dice.direction(angle, 0).mul(out).add(lean * y / height, y, 0), radius));
  }

  private float angle(int index) {
    return start + index * Dice.GOLDEN_ANGLE + dice.between(-0.3f, 0.3f);
  }

  /** A bulge on one side keeps the outline from being a circle. */
  private float bulge(float angle) {
    return 0.96f + 0.14f * Dice.cos(angle - start);
  }
}

package fulmar.assets.plants.internal;

import fulmar.assets.plants.Species;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** The masses of leaves in a broadleaf tree, and the shade that they cast on each other. */
final class Crown {
  private static final int DOME_LOBES = 17;
  private static final int UMBRELLA_LOBES = 15;
  private static final int SKY_RAYS = 14;

  /** The optical depth of a lobe, through its middle. */
  private static final float LOBE_DENSITY = 1.7f;

  /** The light that is left in the heart of a crown. */
  private static final float DEEPEST_SHADE = 0.2f;

  /** One mass of leaves: a ball, flattened by {@link #flatness}. */
  record Lobe(Vector3f centre, float radius) {}

  final List<Lobe> lobes = new ArrayList<>();

  /** A lobe's height over its width. */
  final float flatness;

  /** The point that the crown as a whole faces away from. */
  final Vector3f heart;

  private final float height;
  private final List<Vector3f> sky = new ArrayList<>();

  Crown(Species.Shape shape, int variant, Dice dice) {
    boolean dome = shape.form() == Species.Form.DOME;
    float depth = shape.height() - shape.crownBase();
    height = shape.height();
    flatness = dome ? 0.78f : 0.48f;
    heart = new Vector3f(shape.lean(variant), shape.crownBase() + (dome ? 0.25f : 0) * depth, 0);
    int count = (dome ? DOME_LOBES : UMBRELLA_LOBES) - variant;
    float start = dice.between(0, Dice.TURN);
    for (int i = 0; i < count; i++) {
      float angle = start + i * Dice.GOLDEN_ANGLE + dice.between(-0.3f, 0.3f);
      float outward = (i + 0.3f) / count;
      float radius = shape.crownRadius() * dice.between(0.27f, 0.44f) * (dome ? 1 : 0.85f);
      float rise = shape.height() - heart.y - radius * flatness;
      var place = Dice.direction(angle, dome ? 1 - 1.12f * outward : 0);
      if (dome) {
        place.mul(dice.between(0.78f, 1.1f));
      } else {
        // Alternate lobes drop to a lower tier, more so towards the rim.
        place.mul((float) Math.sqrt(outward) * dice.between(0.9f, 1.1f));
        place.y = 1 - outward * (i % 2 == 0 ? 0.3f : 0.75f) - dice.between(0, 0.14f);
      }
      // A bulge on one side keeps the outline from being a circle.
      float reach = (shape.crownRadius() - radius) * (0.96f + 0.14f * Dice.cos(angle - start));
      lobes.add(new Lobe(place.mul(reach, rise, reach).add(heart), radius));
    }
    for (int i = 0; i < SKY_RAYS; i++) {
      sky.add(Dice.direction(i * Dice.GOLDEN_ANGLE, 1 - 0.9f * (i + 0.5f) / SKY_RAYS));
    }
  }

  /** Returns the share of the sky's light that reaches a point. */
  float shade(Vector3f point) {
    float open = 0;
    for (var ray : sky) {
      float depth = 0;
      for (var lobe : lobes) {
        depth += chord(point, ray, lobe);
      }
      float passed = 1 + depth * LOBE_DENSITY / 2;
      open += 1 / (passed * passed * SKY_RAYS);
    }
    // Neighbouring trees hide the low sky from the lower boughs.
    float neighbours = 0.7f + 0.3f * Math.clamp(point.y / height, 0, 1);
    return (DEEPEST_SHADE + (1 - DEEPEST_SHADE) * open) * neighbours;
  }

  /** Returns the length of a ray within a lobe, as a share of the lobe's diameter. */
  private float chord(Vector3f from, Vector3f ray, Lobe lobe) {
    float x = (from.x - lobe.centre().x) / lobe.radius();
    float y = (from.y - lobe.centre().y) / (lobe.radius() * flatness);
    float z = (from.z - lobe.centre().z) / lobe.radius();
    float nearest = -(x * ray.x + y * ray.y + z * ray.z);
    float squared = 1 - (x * x + y * y + z * z) + nearest * nearest;
    if (squared <= 0) {
      return 0;
    }
    float half = (float) Math.sqrt(squared);
    return (Math.max(0, nearest + half) - Math.max(0, nearest - half)) / 2;
  }
}

package fulmar.assets.plants.internal;

import fulmar.assets.plants.Species;
import fulmar.assets.plants.internal.Lobes.Lobe;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** The masses of leaves in a tree or a bush, and the shade that they cast on each other. */
final class Crown {
  private static final int SKY_RAYS = 14;

  /** The optical depth of a lobe, through its middle. */
  private static final float LOBE_DENSITY = 1.7f;

  /** The light that is left in the heart of a crown. */
  private static final float DEEPEST_SHADE = 0.2f;

  final List<Lobe> lobes;

  /** A lobe's height over its width. */
  final float flatness;

  private final Species.Shape shape;
  private final float lean;
  private final List<Vector3f> sky = new ArrayList<>();

  Crown(Species.Shape shape, int variant, Dice dice) {
    this.shape = shape;
    lean = shape.lean(variant);
    flatness = Lobes.flatness(shape);
    lobes = Lobes.arrange(shape, variant, dice);
    for (int i = 0; i < SKY_RAYS; i++) {
      sky.add(Dice.direction(i * Dice.GOLDEN_ANGLE, 1 - 0.9f * (i + 0.5f) / SKY_RAYS));
    }
  }

  /** Returns the point that a part of the crown faces away from. */
  Vector3f heart(Vector3f near) {
    float base = shape.crownBase();
    float depth = shape.height() - base;
    float straight = Math.max(0, shape.crownRadius() - shape.height() / 2);
    return switch (shape.form()) {
      case DOME -> new Vector3f(lean, base + 0.25f * depth, 0);
      case COLUMN, PINE ->
          new Vector3f(
              lean, Math.max(base + 0.15f * depth, near.y - 0.6f * shape.crownRadius()), 0);
      case HEDGE -> new Vector3f(Math.clamp(near.x, -straight, straight), 0.1f * depth, 0);
      default -> new Vector3f(lean, base, 0);
    };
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
    // Neighbouring trees hide the low sky from the lower boughs, and the ground hides more.
    float hidden = shape.form().kind() == Species.Kind.TREE ? 0.3f : 0.5f;
    float neighbours = 1 - hidden * Math.clamp(1 - point.y / shape.height(), 0, 1);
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

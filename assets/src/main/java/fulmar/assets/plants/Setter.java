package fulmar.assets.plants;

import static fulmar.assets.plants.Noise.chance;
import static fulmar.assets.plants.Noise.patches;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sets a chosen species in the ground: shrunk to the room there is, sunk into the slope, tinted.
 */
final class Setter {
  /** The width of patches of colour, in metres. */
  private static final double TINT_SIZE = 240;

  /** What would have to shrink below this share of its size is left out. */
  private static final double TIGHTEST = 0.55;

  /** Metres kept between a trunk or a hedge and the edge of a road or a wall. */
  private static final double MARGIN = 0.25;

  /** A ceiling may slope this steeply across a crown. */
  private static final double CEILING_SLOPE = 0.25;

  /** Points around the rim of a low thing, as cosines and sines. */
  private static final double[] RIM = {1, 0, 0.5, 0.87, -0.5, 0.87, -1, 0, -0.5, -0.87, 0.5, -0.87};

  /** How much of its radius rests on the ground. */
  private static final double RESTING = 0.75;

  // The least and the most of its height that a bush or a rock has below the ground.
  private static final double BEDDING = 0.08;
  private static final double DEEPEST = 0.6;

  private final List<Species> species;
  private final Habitat habitat;
  private final long seed;

  Setter(List<Species> species, Habitat habitat, long seed) {
    this.species = species;
    this.habitat = habitat;
    this.seed = seed;
  }

  /**
   * Returns the seedling, or null if there is no room for it.
   *
   * @param turn its yaw, as a share of a whole turn
   * @param headroom metres to keep below the ceiling
   */
  @Nullable Seedling set(
      int index, double x, double z, long dice, double turn, double wanted, double headroom) {
    Species kind = species.get(index);
    Species.Shape shape = kind.shape();
    double y = habitat.height(x, z);
    double beside = habitat.groundRoom(x, z) - MARGIN;
    if (y < Site.TIDE_LINE || beside <= 0) {
      return null;
    }
    boolean tree = kind.kind() == Species.Kind.TREE;
    double above = habitat.ceiling(x, z) - y - headroom;
    double spread = (CEILING_SLOPE + hug(shape.form()) * Seedling.MAX_TILT) * shape.reach();
    double scale = Math.min(wanted, above / (shape.height() + spread));
    if (tree) {
      scale = Math.min(scale, beside / shape.trunkRadius());
      scale = Math.min(scale, habitat.crownRoom(x, z) / shape.reach());
    } else {
      scale = Math.min(scale, beside / shape.halfWidth());
    }
    if (scale < Math.max(Look.MIN_SCALE, TIGHTEST * wanted)) {
      return null;
    }
    int look = look(index, x, z, dice, turn, scale);
    if (tree) {
      return new Seedling(x, y, z, look, 0, 0);
    }
    return beside < shape.reach() * scale && !endsAreClear(shape, x, z, look)
        ? null
        : sunk(kind, x, y, z, look);
  }

  private boolean endsAreClear(Species.Shape shape, double x, double z, int look) {
    double east = shape.reach() * Look.scale(look) * Look.east(look);
    double south = shape.reach() * Look.scale(look) * Look.south(look);
    return habitat.groundRoom(x + east, z + south) > 0
        && habitat.groundRoom(x - east, z - south) > 0;
  }

  /** Tilts what has no roots towards the slope, and lowers it until its rim meets the ground. */
  private @Nullable Seedling sunk(Species kind, double x, double y, double z, int look) {
    Species.Shape shape = kind.shape();
    double scale = Look.scale(look);
    double span = RESTING * scale * shape.reach();
    double tiltEast = tilt(shape, habitat.height(x + span, z) - habitat.height(x - span, z), span);
    double tiltSouth = tilt(shape, habitat.height(x, z + span) - habitat.height(x, z - span), span);
    double lowest = y;
    for (int i = 0; i < RIM.length; i += 2) {
      double along = span * RIM[i];
      double across = RESTING * scale * shape.halfWidth() * RIM[i + 1];
      double east = along * Look.east(look) - across * Look.south(look);
      double south = along * Look.south(look) + across * Look.east(look);
      double ground = habitat.height(x + east, z + south);
      lowest = Math.min(lowest, ground - tiltEast * east - tiltSouth * south);
    }
    double height = shape.height() * scale;
    double depth = y - lowest + (kind.kind() == Species.Kind.PROP ? 0 : BEDDING * height);
    return depth > DEEPEST * height
        ? null
        : new Seedling(x, y - depth, z, look, tiltEast, tiltSouth);
  }

  private static double tilt(Species.Shape shape, double rise, double span) {
    double most = Seedling.MAX_TILT * Math.sqrt(0.5);
    return hug(shape.form()) * Math.clamp(rise / (2 * span), -most, most);
  }

  /**
   * Returns how much of its slope a form follows. Bedrock stands more upright than the hillside.
   */
  private static double hug(Species.Form form) {
    return switch (form) {
      case PALM, DOME, UMBRELLA, COLUMN, SPIRE, PINE -> 0;
      case OUTCROP -> 0.45;
      case BOULDER -> 0.65;
      case BUSH -> 0.85;
      case HEDGE, LOG, BALE -> 1;
    };
  }

  private int look(int index, double x, double z, long dice, double turn, double scale) {
    Species kind = species.get(index);
    long own = seed + kind.seed();
    double warmth = 0.52 + 0.4 * patches(own + 5, x, z, TINT_SIZE) + 0.22 * spread(dice, 2);
    double light = 0.35 * patches(own + 6, x, z, TINT_SIZE) + 0.36 * spread(dice, 4);
    // The pieces of a hedge must read as one, and stones of one rock.
    boolean even = !kind.kind().living() || kind.shape().form() == Species.Form.HEDGE;
    int model = index * Species.VARIANTS + (int) (chance(dice, 6) * Species.VARIANTS);
    return Look.pack(model, turn, scale, warmth, 0.5 + (even ? 0.5 : 1) * light);
  }

  /** Returns a number from -1 to 1, most likely near 0. It takes two questions. */
  private static double spread(long dice, int question) {
    return chance(dice, question) - chance(dice, question + 1);
  }
}

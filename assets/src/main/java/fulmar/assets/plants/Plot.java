package fulmar.assets.plants;

import fulmar.assets.internal.Curves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One square of the scatter, whose plants become one chunk. */
final class Plot {
  /** Metres along a side. */
  static final double SIZE = 192;

  /** Planting sites along a side, 6.4 m apart: close enough for crowns to overlap. */
  private static final int SITES = 30;

  /** How far a site strays from its place in the grid, in all, as a share of the spacing. */
  private static final double JITTER = 0.85;

  /** The packed plants. */
  final int[] words;

  private final double x;
  private final double y;
  private final double z;
  private final double radius;
  private final double halfHeight;

  /** Packs some seedlings, of which there must be at least one. */
  Plot(List<Species> species, List<Seedling> seedlings) {
    var xs = seedlings.stream().mapToDouble(Seedling::x).summaryStatistics();
    var zs = seedlings.stream().mapToDouble(Seedling::z).summaryStatistics();
    x = (xs.getMin() + xs.getMax()) / 2;
    z = (zs.getMin() + zs.getMax()) / 2;
    double furthest = 0;
    double bottom = Double.POSITIVE_INFINITY;
    double top = Double.NEGATIVE_INFINITY;
    for (Seedling each : seedlings) {
      var shape = species.get(Look.model(each.look()) / Species.VARIANTS).shape();
      double scale = Look.scale(each.look());
      double out = Curves.length(each.x() - x, each.z() - z);
      furthest = Math.max(furthest, out + shape.reach() * scale);
      double lift = each.lift(shape.reach() * scale);
      bottom = Math.min(bottom, each.y() - lift);
      top = Math.max(top, each.y() + shape.height() * scale + lift);
    }
    radius = furthest + Seedling.PACKING_ERROR;
    y = (bottom + top) / 2;
    halfHeight = top - y;
    words = new int[seedlings.size() * Forest.TREE_WORDS];
    var packed = new ArrayList<Packed>();
    seedlings.forEach(each -> packed.add(pack(each, species)));
    Collections.sort(packed);
    int at = 0;
    for (Packed each : packed) {
      words[at++] = each.x();
      words[at++] = each.y();
      words[at++] = each.z();
      words[at++] = each.look();
    }
  }

  /** Sows the sites from the corner {@code (minX, minZ)}, stopping short of the given limits. */
  static List<Seedling> sow(
      Ecology ecology, double minX, double minZ, double limitX, double limitZ) {
    var seedlings = new ArrayList<Seedling>();
    double spacing = SIZE / SITES;
    for (int row = 0; row < SITES; row++) {
      for (int column = 0; column < SITES; column++) {
        // Alternate rows are offset, so that no avenues show between the trunks.
        double gridX = minX + (column + 0.25 + 0.5 * (row & 1)) * spacing;
        double gridZ = minZ + (row + 0.5) * spacing;
        long dice = ecology.dice(gridX, gridZ);
        double x = gridX + (Noise.unit(Noise.hash(dice, 1, 1)) - 0.5) * JITTER * spacing;
        double z = gridZ + (Noise.unit(Noise.hash(dice, 1, 2)) - 0.5) * JITTER * spacing;
        Seedling seedling = x < limitX && z < limitZ ? ecology.sow(x, z, dice) : null;
        if (seedling != null) {
          seedlings.add(seedling);
        }
      }
    }
    return seedlings;
  }

  /** Returns the chunk that bounds its plants, if they are stored from index {@code first} on. */
  Forest.Chunk chunk(int first) {
    int count = words.length / Forest.TREE_WORDS;
    return new Forest.Chunk(x, y, z, (float) radius, (float) halfHeight, first, count);
  }

  private Packed pack(Seedling plant, List<Species> species) {
    Species.Kind kind = species.get(Look.model(plant.look()) / Species.VARIANTS).kind();
    int east = Float.floatToRawIntBits((float) (plant.x() - x));
    int south = Float.floatToRawIntBits((float) (plant.z() - z));
    if (kind != Species.Kind.TREE) {
      east = Seedling.pack(plant.x() - x, plant.tiltEast());
      south = Seedling.pack(plant.z() - z, plant.tiltSouth());
    }
    int up = Float.floatToRawIntBits((float) (plant.y() - y));
    return new Packed(east, up, south, plant.look(), Forest.strip(Float.intBitsToFloat(south)));
  }

  /** A plant's four words, in the order in which {@link Forest#seek} searches. */
  private record Packed(int x, int y, int z, int look, int strip) implements Comparable<Packed> {
    @Override
    public int compareTo(Packed other) {
      return strip != other.strip
          ? Integer.compare(strip, other.strip)
          : Float.compare(Float.intBitsToFloat(x), Float.intBitsToFloat(other.x));
    }
  }
}

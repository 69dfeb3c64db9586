package fulmar.assets.plants;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One square of the scatter, whose trees become one chunk. */
final class Plot {
  /** Metres along a side. */
  static final double SIZE = 192;

  /** Planting sites along a side, 6.4 m apart: close enough for crowns to overlap. */
  private static final int SITES = 30;

  /** How far a site strays from its place in the grid, in all, as a share of the spacing. */
  private static final double JITTER = 0.85;

  private final List<Ecology.Seedling> seedlings = new ArrayList<>();

  /** Plants from the corner {@code (minX, minZ)}, stopping short of the given limits. */
  Plot(Ecology ecology, double minX, double minZ, double limitX, double limitZ) {
    double spacing = SIZE / SITES;
    for (int row = 0; row < SITES; row++) {
      for (int column = 0; column < SITES; column++) {
        // Alternate rows are offset, so that no avenues show between the trunks.
        double gridX = minX + (column + 0.25 + 0.5 * (row & 1)) * spacing;
        double gridZ = minZ + (row + 0.5) * spacing;
        long site = ecology.site(gridX, gridZ);
        double x = gridX + (Noise.unit(Noise.hash(site, 1, 1)) - 0.5) * JITTER * spacing;
        double z = gridZ + (Noise.unit(Noise.hash(site, 1, 2)) - 0.5) * JITTER * spacing;
        var seedling = x < limitX && z < limitZ ? ecology.sow(x, z, site) : null;
        if (seedling != null) {
          seedlings.add(seedling);
        }
      }
    }
  }

  int count() {
    return seedlings.size();
  }

  /** Writes the trees from index {@code first} on, and returns the chunk that bounds them. */
  Forest.Chunk pack(List<Species> species, int[] trees, int first) {
    var xs = seedlings.stream().mapToDouble(Ecology.Seedling::x).summaryStatistics();
    var zs = seedlings.stream().mapToDouble(Ecology.Seedling::z).summaryStatistics();
    double x = (xs.getMin() + xs.getMax()) / 2;
    double z = (zs.getMin() + zs.getMax()) / 2;
    double radius = 0;
    double bottom = Double.POSITIVE_INFINITY;
    double top = Double.NEGATIVE_INFINITY;
    for (var tree : seedlings) {
      var shape = species.get(Look.model(tree.look()) / Species.VARIANTS).shape();
      double scale = Look.scale(tree.look());
      double dx = tree.x() - x;
      double dz = tree.z() - z;
      double reach = (shape.crownRadius() + shape.lean()) * scale;
      radius = Math.max(radius, Math.sqrt(dx * dx + dz * dz) + reach);
      bottom = Math.min(bottom, tree.y());
      top = Math.max(top, tree.y() + shape.height() * scale);
    }
    double y = (bottom + top) / 2;
    seedlings.sort(
        Comparator.<Ecology.Seedling>comparingInt(tree -> Forest.strip((float) (tree.z() - z)))
            .thenComparingDouble(Ecology.Seedling::x));
    int at = first * Forest.TREE_WORDS;
    for (var tree : seedlings) {
      trees[at++] = Float.floatToRawIntBits((float) (tree.x() - x));
      trees[at++] = Float.floatToRawIntBits((float) (tree.y() - y));
      trees[at++] = Float.floatToRawIntBits((float) (tree.z() - z));
      trees[at++] = tree.look();
    }
    return new Forest.Chunk(x, y, z, (float) radius, (float) (top - y), first, count());
  }
}

package fulmar.assets.plants;

import fulmar.assets.content.Mods;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A round island, wet in the west and dry in the east, with a strip kept clear across it. */
final class Hill implements Habitat {
  /** Those that grow wild on a tropical hill. */
  static final List<Species> SPECIES =
      Stream.of("coconut-palm", "fig", "flame-tree", "kapok", "rain-tree", "sea-lettuce")
          .map(Species.load(Mods.base())::get)
          .toList();

  static final double RADIUS = 700;
  static final double STRIP_HALF_WIDTH = 30;

  static Forest plant(long seed, int threads) {
    return Scatter.plant(SPECIES, new Hill(), -800, -800, 1600, seed, threads);
  }

  static List<Forest.Tree> trees(Forest forest) {
    return forest.chunks().stream()
        .flatMap(chunk -> IntStream.range(0, chunk.count()).mapToObj(i -> forest.tree(chunk, i)))
        .toList();
  }

  @Override
  public double height(double x, double z) {
    double inland = shoreDistance(x, z);
    // Gentle shores, and a peak too steep for anything.
    return inland < 620 ? 0.15 * inland : 93 + 3 * (inland - 620);
  }

  @Override
  public double moisture(double x, double z) {
    return x < 0 ? 0.8 : 0.02;
  }

  @Override
  public double shoreDistance(double x, double z) {
    return RADIUS - Math.sqrt(x * x + z * z);
  }

  @Override
  public double fertility(double x, double z) {
    return Math.abs(z - 300) < STRIP_HALF_WIDTH ? 0 : 1;
  }

  @Override
  public double ceiling(double x, double z) {
    return z < -500 ? height(x, z) + 10 : Double.POSITIVE_INFINITY;
  }
}

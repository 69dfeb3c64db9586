package fulmar.render.internal.pass.forest;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Image;
import fulmar.assets.plants.ChunkLevel;
import fulmar.assets.plants.Forest;
import fulmar.assets.plants.Habitat;
import fulmar.assets.plants.Scatter;
import fulmar.assets.plants.Species;
import fulmar.assets.terrain.Biome;
import fulmar.render.Studio;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A stand of each growth form, side by side, with no ground beneath them. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FormsTest {
  private static final List<String> NAMES =
      List.of(
          "spruce",
          "larch",
          "pine",
          "golden-birch",
          "gorse",
          "hawthorn-hedge",
          "granite-boulder",
          "granite-outcrop",
          "hay-bale");

  // Metres between stands, and from the middle of one to its edge.
  private static final double STAND = 384;
  private static final double RADIUS = 62;
  private static final int WIDTH = 256;
  private static final int HEIGHT = 144;

  private final Forest closed = plant();
  private final Forest sparse = closed.thinned(0.15);
  private final Studio closedStudio = open(closed);
  private final Studio sparseStudio = open(sparse);

  @AfterAll
  void close() {
    closedStudio.close();
    sparseStudio.close();
  }

  List<String> names() {
    return NAMES;
  }

  @ParameterizedTest
  @MethodSource("names")
  void meshesAndImpostorsAreAsBrightAsEachOther(String name) {
    int index = NAMES.indexOf(name);
    var checks = new ArrayList<>(compare(closedStudio, closed, index, "close together"));
    if (closed.species().get(index).kind() == Species.Kind.TREE) {
      checks.addAll(compare(sparseStudio, sparse, index, "apart"));
    }
    assertAll(checks);
  }

  private static List<Executable> compare(Studio in, Forest forest, int index, String how) {
    // From here, they are about the size at which they change form.
    var shape = forest.species().get(index).shape();
    double size = Math.max(shape.height(), 2 * shape.reach());
    in.camera((index + 0.5) * STAND, 2 + 2.5 * size, STAND / 2 + 1.5 * size, 0, -50);
    var checks = new ArrayList<Executable>();
    for (double sunBearing : new double[] {0, 100, 200}) {
      in.sun(sunBearing, 40);
      Image bare = capture(in, forest, ChunkLevel.OFF);
      var meshes = covered(capture(in, forest, ChunkLevel.FULL), bare);
      var impostors = covered(capture(in, forest, ChunkLevel.IMPOSTOR), bare);
      String when = how + ", with the sun at " + sunBearing;
      checks.add(() -> assertEquals(1, impostors.getAverage() / meshes.getAverage(), 0.05, when));
      checks.add(
          () -> assertEquals(1, (double) impostors.getCount() / meshes.getCount(), 0.1, when));
    }
    return checks;
  }

  /** Gives each species a distance from the shore at which it alone grows. */
  private static Forest plant() {
    Catalog<Species> all = Species.load(Mods.base());
    var anywhere = new Species.Range(0, Float.POSITIVE_INFINITY);
    var species = new ArrayList<Species>();
    for (String name : NAMES) {
      float nearest = 1 << (2 * species.size());
      var shore = new Species.Range(nearest, 4 * nearest);
      var niche =
          new Species.Niche(
              List.of(Biome.values()),
              anywhere,
              anywhere,
              shore,
              1,
              0,
              1,
              1,
              1,
              Map.of(),
              Map.of());
      Species kind = all.get(name);
      species.add(new Species(kind.seed(), kind.shape(), kind.foliage(), niche));
    }
    return Scatter.plant(species, new Stands(), 0, 0, NAMES.size() * STAND, 1, 2);
  }

  private static Studio open(Forest forest) {
    return Studio.open(
        Quality.LOW,
        1,
        Scenery.empty(),
        WIDTH,
        HEIGHT,
        setup -> new ForestPass(setup, forest, null));
  }

  private static Image capture(Studio in, Forest forest, int level) {
    in.frame.clear();
    for (int i = 0; i < forest.chunks().size(); i++) {
      in.frame.forestChunks.add(i, level);
    }
    return in.capture();
  }

  /** Sums up the green of the pixels that hide the sky. */
  private static IntSummaryStatistics covered(Image image, Image bare) {
    var pixels = new IntSummaryStatistics();
    for (int at = 0; at < image.rgba().length; at += 4) {
      if (!Arrays.equals(image.rgba(), at, at + 3, bare.rgba(), at, at + 3)) {
        pixels.accept(Byte.toUnsignedInt(image.rgba()[at + 1]));
      }
    }
    return pixels;
  }

  private static final class Stands implements Habitat {
    @Override
    public double height(double x, double z) {
      return Math.hypot(x % STAND - STAND / 2, z - STAND / 2) < RADIUS ? 2 : 0;
    }

    @Override
    public double moisture(double x, double z) {
      return 1;
    }

    @Override
    public double shoreDistance(double x, double z) {
      return 2 << (2 * (int) (Math.max(0, x) / STAND));
    }

    @Override
    public double fertility(double x, double z) {
      return 1;
    }
  }
}

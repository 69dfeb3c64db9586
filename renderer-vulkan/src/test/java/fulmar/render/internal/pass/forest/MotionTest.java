package fulmar.render.internal.pass.forest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Image;
import fulmar.assets.plants.ChunkLevel;
import fulmar.assets.plants.Forest;
import fulmar.render.Studio;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sequences of frames of single trees and of a wood, with no ground beneath them. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MotionTest {
  private static final int SIZE = 80;
  private static final int SPRUCE = 0;
  private static final int PALM = 1;
  private static final int WOOD = 2;
  private static final float DETAIL = Quality.LOW.detail();

  /** The size on screen at which a near impostor becomes a far one, at low quality. */
  private static final double NEAR_PIXELS = 36;

  private final Forest forest =
      new Plot("spruce", "coconut-palm", "fig")
          .stand(SPRUCE, 0, 0, 0, 1)
          .stand(PALM, 5000, 0, 0, 1)
          .stand(WOOD, 10_000, 0, 0, 40)
          .forest();
  private final Studio studio =
      Studio.open(
          Quality.LOW,
          4,
          Scenery.empty(),
          SIZE,
          SIZE,
          setup -> new ForestPass(setup, forest, null));

  @BeforeEach
  void calm() {
    studio.sun(230, 35).frame.seconds = 0;
    studio.frame.weather.wind.zero();
    studio.frame.weather.drift.zero();
  }

  @AfterAll
  void close() {
    studio.close();
  }

  @Test
  void aMeshFadesIntoItsImpostorBeforeItsChunkChanges() {
    // The lens zooms in as the camera backs away, so only the form changes.
    double reach = ChunkLevel.meshReach(DETAIL);
    List<Image> frames =
        film(
            24,
            t -> {
              double away = reach * (0.75 + 0.3 * t);
              aim(SPRUCE, 0, 30, away, 70);
              return capture(SPRUCE, away < reach ? ChunkLevel.MESH : ChunkLevel.IMPOSTOR);
            });
    double whole = change(frames.getFirst(), frames.getLast());
    assertTrue(whole > 0.3, "the two forms differ by " + whole);
    assertBelow(0.25, steps(frames).getMax() / whole, "the largest step's share of the change");
    assertEquals(1, brightness(frames.getLast(), frames.getFirst()), 0.05);
  }

  @ParameterizedTest
  @ValueSource(doubles = {4, 11})
  void aNearImpostorBecomesAFarOneUnseen(double heading) {
    List<Image> frames =
        film(
            9,
            t -> {
              aim(SPRUCE, heading, 25, 100, NEAR_PIXELS * (1.0045 - 0.008 * t));
              return capture(SPRUCE, ChunkLevel.IMPOSTOR);
            });
    DoubleSummaryStatistics steps = steps(frames);
    assertBelow(1.7, steps.getMax() / steps.getAverage(), "the largest step over the mean");
  }

  @Test
  void aFarImpostorDwindlesAwayBeforeItsChunkIsOff() {
    double reach = ChunkLevel.impostorReach(DETAIL);
    // The haze behind it changes on the way, so each frame is set against one without the tree.
    var shown = new double[21];
    for (int i = 0; i < shown.length; i++) {
      double away = reach * (0.645 + 0.02 * i);
      aim(SPRUCE, 0, 10, away, 33);
      Image bare = capture(SPRUCE, ChunkLevel.OFF);
      shown[i] = away < reach ? change(bare, capture(SPRUCE, ChunkLevel.IMPOSTOR)) : 0;
    }
    assertTrue(shown[0] > 0.2, "the tree shows by " + shown[0]);
    double largest =
        IntStream.range(1, shown.length)
            .mapToDouble(i -> Math.abs(shown[i] - shown[i - 1]))
            .max()
            .orElseThrow();
    assertBelow(0.3, largest / shown[0], "the largest step's share of the change");
  }

  @ParameterizedTest
  @ValueSource(doubles = {30, 70})
  void anImpostorTurnsFromViewToViewWithoutAJump(double pixels) {
    List<Image> frames =
        film(
            45,
            t -> {
              aim(SPRUCE, 30 * t, 25, 100, pixels);
              return capture(SPRUCE, ChunkLevel.IMPOSTOR);
            });
    double whole = change(frames.getFirst(), frames.getLast());
    assertBelow(0.2, steps(frames).getMax() / whole, "the largest step's share of the change");
  }

  @ParameterizedTest
  @ValueSource(doubles = {5, 12})
  void aWoodDoesNotShimmerAsTheCameraCreeps(double pixels) {
    List<Image> frames =
        film(
            9,
            t -> {
              aim(WOOD, 0, 50, 600, pixels);
              // A quarter of a pixel in each frame.
              studio.frame.camera.x += 2 * t * height(WOOD) / pixels;
              return capture(WOOD, ChunkLevel.IMPOSTOR);
            });
    // What merely slides changes evenly, so a frame is the mean of those before and after it.
    double flicker = 0;
    for (int i = 1; i < frames.size() - 1; i++) {
      for (int at = 1; at < 4 * SIZE * SIZE; at += 4) {
        double between = (green(frames.get(i - 1), at) + green(frames.get(i + 1), at)) / 2.0;
        flicker += Math.abs(green(frames.get(i), at) - between);
      }
    }
    assertTrue(steps(frames).getMin() > 0.5, "the wood is in the picture, and moves");
    assertBelow(3, flicker / (frames.size() - 2) / (SIZE * SIZE), "the flicker, in levels");
  }

  @ParameterizedTest
  @ValueSource(ints = {SPRUCE, PALM})
  void aCrownLeansDownwindAsFarWhetherMeshOrImpostor(int tree) {
    double[] leans = new double[2];
    int[] levels = {ChunkLevel.FULL, ChunkLevel.IMPOSTOR};
    for (int i = 0; i < levels.length; i++) {

      aim(tree, 0, 10, 0.9 * ChunkLevel.meshReach(DETAIL), 62);
      leans[i] = meanCrownX(tree, levels[i], 16) - meanCrownX(tree, levels[i], -16);
      assertTrue(leans[i] > 1.5, "the crown moves east by " + leans[i] + " pixels");
    }
    // Only a mesh's fronds stream, which takes its crown further.
    assertEquals(1, leans[0] / leans[1], tree == PALM ? 0.45 : 0.25);
  }

  @Test
  void treesThrashInAStormAndAreNextToStillInFog() {
    aim(PALM, 0, 10, 60, 70);
    double calm = stirring(0);
    double fog = stirring(1);
    double storm = stirring(18);
    assertEquals(0, calm, 0.002);
    assertTrue(fog > calm && storm > 4 * fog, fog + " in fog, and " + storm + " in a storm");
  }

  @Test
  void nothingJumpsWhenTheWindChangesLateInTheHour() {
    aim(PALM, 0, 10, 60, 70);
    studio.frame.seconds = 3500;
    List<Image> frames =
        film(
            11,
            t -> {
              studio.frame.weather.wind.set(10 + t, t);
              return capture(PALM, ChunkLevel.MESH);
            });
    double whole = change(frames.getFirst(), frames.getLast());
    assertBelow(0.35, steps(frames).getMax() / whole, "the largest step's share of the change");
  }

  @Test
  void gustsRideOnTheWeathersDrift() {
    aim(PALM, 0, 10, 60, 62);
    studio.frame.weather.wind.set(16, 0);
    var places = new DoubleSummaryStatistics();
    for (int metres = 0; metres < 600; metres += 30) {
      studio.frame.weather.drift.set(metres, metres);
      places.accept(crownX(capture(PALM, ChunkLevel.IMPOSTOR)));
    }
    assertTrue(places.getMax() - places.getMin() > 1, places.toString());
  }

  /** Returns how much the picture changes in a tenth of a second. */
  private double stirring(float wind) {
    studio.frame.weather.wind.set(wind, 0);
    List<Image> frames =
        film(
            4,
            t -> {
              studio.frame.seconds = 0.3 * t;
              return capture(PALM, ChunkLevel.MESH);
            });
    return steps(frames).getAverage();
  }

  private double meanCrownX(int tree, int level, float eastward) {
    studio.frame.weather.wind.set(eastward, 0);
    List<Image> frames =
        film(
            4,
            t -> {
              studio.frame.seconds = 2.4 * t;
              return capture(tree, level);
            });
    return frames.stream().mapToDouble(MotionTest::crownX).average().orElseThrow();
  }

  private double height(int chunk) {
    Forest.Tree tree = forest.tree(forest.chunks().get(chunk), 0);
    return forest.species().get(tree.species()).shape().height() * tree.scale();
  }

  /** Looks down by some degrees on a chunk's middle, so that a tree is so many pixels tall. */
  private void aim(int chunk, double heading, double down, double away, double pixels) {
    double level = away * Math.cos(Math.toRadians(down));
    studio.camera(
        forest.chunks().get(chunk).x() - level * Math.sin(Math.toRadians(heading)),
        height(chunk) / 2 + away * Math.sin(Math.toRadians(down)),
        level * Math.cos(Math.toRadians(heading)),
        heading,
        -down);
    studio.frame.view(0).verticalFov =
        (float) (2 * Math.atan(height(chunk) / pixels * SIZE / 2 / away));
  }

  private Image capture(int chunk, int level) {
    studio.frame.clear();
    studio.frame.forestChunks.add(chunk, level);
    return studio.capture();
  }

  /** Takes frames at even steps from 0 to 1. */
  private static List<Image> film(int count, DoubleFunction<Image> frame) {
    return IntStream.range(0, count).mapToObj(i -> frame.apply(i / (count - 1.0))).toList();
  }

  private static DoubleSummaryStatistics steps(List<Image> frames) {
    return IntStream.range(1, frames.size())
        .mapToDouble(i -> change(frames.get(i - 1), frames.get(i)))
        .summaryStatistics();
  }

  /** Returns the mean difference in green, in levels. */
  private static double change(Image a, Image b) {
    return IntStream.range(0, SIZE * SIZE)
        .map(i -> Math.abs(green(a, 4 * i + 1) - green(b, 4 * i + 1)))
        .average()
        .orElseThrow();
  }

  private static int green(Image image, int at) {
    return Byte.toUnsignedInt(image.rgba()[at]);
  }

  /** Leaves are all that is greener than it is blue. */
  private static IntStream leaves(Image image) {
    return IntStream.range(0, SIZE * SIZE)
        .filter(i -> image.get(i % SIZE, i / SIZE, 1) > image.get(i % SIZE, i / SIZE, 2));
  }

  /** Returns one picture's green over another's, in the pixels where both show leaves. */
  private static double brightness(Image image, Image other) {
    Set<Integer> theirs = leaves(other).boxed().collect(Collectors.toSet());
    int[] both = leaves(image).filter(theirs::contains).toArray();
    return meanGreen(image, both) / meanGreen(other, both);
  }

  /** The mean is taken in linear light, as the eye takes it, so that blur alone changes nothing. */
  private static double meanGreen(Image image, int[] pixels) {
    double sum =
        IntStream.of(pixels).mapToDouble(i -> Math.pow(green(image, 4 * i + 1), 2.2)).sum();
    return Math.pow(sum / pixels.length, 1 / 2.2);
  }

  /** Returns the mean column of the leaves in the picture's upper half. */
  private static double crownX(Image image) {
    return leaves(image)
        .filter(i -> i < SIZE * SIZE / 2)
        .map(i -> i % SIZE)
        .average()
        .orElseThrow();
  }

  private static void assertBelow(double limit, double measure, String what) {
    assertTrue(measure < limit, what + " is " + measure);
  }
}

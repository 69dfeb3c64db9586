package fulmar.render.internal.pass.sea;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Image;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Waves;
import fulmar.assets.world.Landscape;
import fulmar.render.Studio;
import fulmar.render.frame.LightList;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Open sea 100 km from the origin, with a ridge 1 km to the north. The sun is in the south. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SeaPicturesTest {
  private static final int SIZE = 96;
  private static final int MIDDLE = SIZE / 2;
  private static final double X = 100_000;
  private static final Waves WAVES = new Waves(1, 0, 46, 1.1);
  private static final int BEAD = 0;
  private static final int TOWER = 1;

  private Studio studio;

  @BeforeAll
  void open() {
    Terrain terrain =
        Terrain.of(X - 800, -1400, 200, (_, z) -> Math.max(500 - 3 * Math.abs(z + 1000), -60));
    Material red = Material.glow(new Color(1, 0, 0), 2);
    Scenery scenery =
        Scenery.empty()
            .withLandscape(Landscape.of(terrain).withWaves(WAVES))
            .withModels(
                List.of(
                    Model.of(
                        "bead", new MeshBuilder().sphere(new Vector3f(), 0.04f, 8).build(), red),
                    Model.of("tower", new MeshBuilder().box(-4, 0, -4, 4, 30, 4).build(), red)));
    studio = Studio.open(Quality.HIGH, 4, scenery, SIZE, SIZE);
    studio.renderer.show("terrain", false);
    studio.renderer.show("shadows", false);
  }

  @AfterAll
  void close() {
    studio.close();
  }

  @BeforeEach
  void reset() {
    studio.frame.clear();
    studio.sun(180, 40).frame.view(0).verticalFov = 1;
    studio.frame.seconds = 12;
    weather(1, 3.5f);
  }

  private void weather(float waves, float wind) {
    studio.frame.weather.waves = waves;
    studio.frame.weather.meanWind.set(0, wind);
  }

  private static int count(Image picture, int fromRow, BiPredicate<Integer, Integer> test) {
    int count = 0;
    for (int y = fromRow; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x++) {
        count += test.test(x, y) ? 1 : 0;
      }
    }
    return count;
  }

  private static int red(Image picture, int fromRow) {
    return count(picture, fromRow, (x, y) -> picture.get(x, y, 0) > picture.get(x, y, 2) + 25);
  }

  private static int white(Image picture) {
    return count(picture, 0, (x, y) -> picture.get(x, y, 0) > 130);
  }

  private static double mean(Image picture, int x, int y, int channel) {
    return IntStream.range(0, 64)
        .map(i -> picture.get(x - 4 + i % 8, y - 4 + i / 8, channel))
        .average()
        .orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(floats = {0.5f, 2.8f})
  void theDrawnSurfaceIsAtTheHeightThatPhysicsReads(float waves) {
    weather(waves, 0);
    studio.frame.view(0).verticalFov = 0.8f;
    studio.camera(X, 9, 3000, 0, -90);
    for (double seconds : new double[] {3, 5000}) {
      studio.frame.seconds = seconds;
      Image above = beads(waves, 0.02);
      Image below = beads(waves, -0.1);
      assertTrue(red(above, 0) > 60, "over the surface: " + red(above, 0));
      assertEquals(0, red(below, 0), "under the surface");
    }
  }

  /** Beads, 8 cm high and wider, with their middles some metres above the physics' surface. */
  private Image beads(float waves, double above) {
    studio.frame.meshes.clear();
    for (int i = 0; i < 25; i++) {
      float east = 1.1f * (i % 5 - 2);
      float south = 1.1f * (Math.floorDiv(i, 5) - 2);
      double height = WAVES.height(X + east, 3000 + south, studio.frame.seconds, waves);
      var place = new Matrix4f().translation(east, (float) (height + above - 9), south);
      studio.frame.meshes.add(BEAD, place.scale(2.4f, 1, 2.4f));
    }
    return studio.capture();
  }

  @Test
  void aStormRaisesWhiteHorsesAndACalmNone() {
    studio.sun(180, 20).camera(X, 150, 3000, 0, -60);
    weather(0.5f, 1);
    assertEquals(0, white(studio.capture()));
    weather(0, 3.5f);
    assertEquals(0, white(studio.capture()), "with ripples alone");
    weather(2.8f, 14);
    int white = white(studio.capture());
    assertTrue(white > 40 && white < SIZE * SIZE / 4, "white: " + white);
  }

  @Test
  void stillWaterMirrorsWhatStandsInIt() {
    weather(0.1f, 0);
    studio.camera(X, 10, 3000, 90, 0);
    // The tower's foot is 9 rows under the horizon.
    int underFoot = MIDDLE + 12;
    assertEquals(0, red(studio.capture(), underFoot));
    studio.frame.meshes.add(TOWER, new Matrix4f().translation(100, -10, 0));
    Image picture = studio.capture();
    assertTrue(red(picture, underFoot) > 80, "mirrored: " + red(picture, underFoot));
    assertEquals(0, red(picture, MIDDLE + 42), "beyond the image of its top");
  }

  @Test
  void aLampLaysAStreakThatRipplesLengthen() {
    studio.sun(0, -40).camera(X, 10, 3000, 90, 0);
    studio.frame.lights.add(LightList.Kind.GLOW, 150, 5, 0, new Color(1, 0, 0), 8, 0.2f);
    weather(0.1f, 0);
    int still = lastRedRow(studio.capture());
    weather(0.1f, 2);
    int rippled = lastRedRow(studio.capture());
    // Its image lies 9 rows under the horizon.
    assertTrue(still >= MIDDLE + 9 && rippled > still + 2, still + " and then " + rippled);
  }

  private static int lastRedRow(Image picture) {
    return IntStream.range(0, SIZE).filter(row -> red(picture, row) > 0).max().orElse(0);
  }

  @Test
  void landThatIsOutOfThePictureIsMirroredToo() {
    weather(0.1f, 0);
    studio.sun(90, 40).frame.view(0).verticalFov = 0.1f;
    double facingLand = mean(studio.camera(X, 20, -400, 0, -8).capture(), MIDDLE, MIDDLE, 2);
    double facingSea = mean(studio.camera(X, 20, -400, 180, -8).capture(), MIDDLE, MIDDLE, 2);
    assertTrue(facingLand < facingSea - 30, facingLand + " against " + facingSea);
  }

  @Test
  void aLowSunLaysAWarmPathThatDoesNotSparkle() {
    studio.sun(180, 4).camera(X, 500, 3000, 180, -12);
    Image before = studio.capture();
    assertTrue(mean(before, MIDDLE, 42, 0) > mean(before, 8, 42, 0) + 50);
    assertTrue(mean(before, MIDDLE, 42, 0) > mean(before, MIDDLE, 42, 2) + 15);
    // A frame later, at 144 a second and 60 m a second, nothing has moved by a twentieth of a
    // pixel.
    studio.frame.seconds += 1 / 144.0;
    Image after = studio.camera(X, 500, 3000 + 60 / 144.0, 180, -12).capture();
    assertEquals(
        0, count(after, 0, (x, y) -> Math.abs(after.get(x, y, 0) - before.get(x, y, 0)) > 12));
  }

  @ParameterizedTest
  @ValueSource(floats = {0.35f, 0.45f, 0.55f})
  void aPixelOnTheHorizonLiesBetweenSkyAndSea(float pitch) {
    // At these pitches the middle of the row is in the sky, and some of its samples on the sea.
    Image picture = studio.sun(180, 1).camera(X, 300, 30_000, 20, pitch).capture();
    for (int x = 0; x < SIZE; x++) {
      int sky = picture.get(x, MIDDLE - 1, 0);
      int sea = picture.get(x, MIDDLE + 1, 0);
      int between = picture.get(x, MIDDLE, 0);
      assertTrue(between > sea && between <= sky + 3, between + " between " + sky + " and " + sea);
    }
  }

  @Test
  void nothingJumpsWhenTheClockOrThePlaceWraps() {
    weather(2.8f, 14);
    studio.frame.seconds = 3600 - 1e-4;
    Image before = studio.camera(4096 * 25 - 1e-4, 30, 3000, 60, -30).capture();
    studio.frame.seconds = 3600 + 1e-4;
    Image after = studio.camera(4096 * 25 + 1e-4, 30, 3000, 60, -30).capture();
    assertEquals(
        0, count(after, 0, (x, y) -> Math.abs(after.get(x, y, 1) - before.get(x, y, 1)) > 12));
  }

  @Test
  void aWakeIsWhiteAsternAndFadesWithAge() {
    studio.sun(180, 25).camera(X, 100, 3000, 0, -90);
    Image plain = studio.capture();
    Image fresh = wake(0);
    Image old = wake(0.9f);
    double astern = mean(plain, MIDDLE, MIDDLE + 16, 0);
    assertTrue(mean(fresh, MIDDLE, MIDDLE + 16, 0) > astern + 60);
    assertEquals(astern, mean(old, MIDDLE, MIDDLE + 16, 0), 12);
    assertEquals(mean(plain, MIDDLE, 16, 0), mean(fresh, MIDDLE, 16, 0), 2, "ahead");
  }

  private Image wake(float age) {
    studio.frame.wakes.clear();
    studio.frame.wakes.begin(20, 7);
    for (int behind = 0; behind < 100; behind += 10) {
      studio.frame.wakes.add(0, behind, 0, -9, behind, age + behind / 1000f, 1);
    }
    return studio.capture();
  }
}

package fulmar.render.internal.pass.ground;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Runway;
import fulmar.assets.mesh.Image;
import fulmar.assets.terrain.Surface;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.terrain.Waves;
import fulmar.assets.world.Landscape;
import fulmar.render.Studio;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * A plain with a runway, a wall and a spike, and a shelf to its west, all 100 km from the origin.
 */
class GroundPicturesTest {
  private static final int SIZE = 128;
  private static final int MIDDLE = SIZE / 2;
  private static final double X = 100_000;
  private static final double PLAIN = 20;
  private static final Runway RUNWAY =
      new Runway(X + 1000, 2800, 0, 2200, 45, PLAIN, Surface.ASPHALT);
  private static final Terrain TERRAIN =
      Terrain.of(X, 0, 400, GroundPicturesTest::shape).paved(List.of(RUNWAY.pavement()));

  private static Studio studio;

  private static double shape(double worldX, double z) {
    double x = worldX - X;
    if (x < 400) {
      return x < 100 ? Terrain.SEA_FLOOR : -4;
    } else if (x == 1600 && z == 400) {
      return PLAIN + 6;
    }
    return PLAIN + Math.max(300 - 3 * Math.abs(x - 2600), 0);
  }

  @BeforeAll
  static void open() {
    Landscape landscape = Landscape.of(TERRAIN).withWaves(new Waves(1, 0, 46, 1.1));
    studio = Studio.open(Quality.LOW, 1, Scenery.empty().withLandscape(landscape), SIZE, SIZE);
  }

  @AfterAll
  static void close() {
    studio.close();
  }

  @BeforeEach
  void reset() {
    studio.sun(180, 50).frame.view(0).verticalFov = (float) Math.toRadians(55);
    studio.frame.seconds = 0;
  }

  private static Image lookDown(double x, double y, double z) {
    return studio.camera(X + x, y, z, 0, -90).capture();
  }

  private static int green(Image picture) {
    return picture.get(MIDDLE, MIDDLE, 1);
  }

  @Test
  void theDrawnTrianglesAreThoseThatPhysicsReads() {
    // From low down, the spike stands against the sky. Its outline depends on how cells are split.
    studio.frame.view(0).verticalFov = 0.6f;
    studio.renderer.show("grass", false);
    Image picture = studio.camera(X + 1615, PLAIN + 1, 415, 315, 0).capture();
    studio.renderer.show("grass", true);
    int ground = 0;
    int wrong = 0;
    for (int y = 0; y < MIDDLE - 1; y++) {
      for (int x = 0; x < SIZE; x++) {
        boolean drawn = picture.get(x, y, 1) > picture.get(x, y, 2) + 15;
        ground += drawn ? 1 : 0;
        wrong += drawn == hits(x, y) ? 0 : 1;
      }
    }
    assertTrue(ground > 2000, "ground pixels: " + ground);
    assertTrue(wrong < 10, "pixels that differ: " + wrong);
  }

  private static boolean hits(int x, int y) {
    float pixel = (float) Math.tan(0.3) / MIDDLE;
    var ray = new Vector3f((x + 0.5f - MIDDLE) * pixel, (MIDDLE - y - 0.5f) * pixel, -1);
    studio.frame.view(0).orientation.transform(ray);
    var eye = studio.frame.camera;
    for (double t = 8; t < 35; t += 0.02) {
      if (TERRAIN.height(eye.x + t * ray.x, eye.z + t * ray.z) > eye.y + t * ray.y) {
        return true;
      }
    }
    return false;
  }

  @Test
  void theThresholdHasWhiteStripesOnDarkAsphaltBesideGrass() {
    int stripe = green(lookDown(1002.7, PLAIN + 20, 2780));
    int gap = green(lookDown(1004.5, PLAIN + 20, 2780));
    Image grass = lookDown(1060, PLAIN + 20, 2780);
    assertTrue(stripe > gap + 80, stripe + " against " + gap);
    assertTrue(green(grass) > grass.get(MIDDLE, MIDDLE, 2) + 25);
  }

  @Test
  void eachEndShowsItsOwnNumberTheRightWayRound() {
    // The 6 of 36 is closed on its lower right and open on its upper right; the 8 of 18 is closed.
    for (Runway end : List.of(RUNWAY, RUNWAY.reciprocal())) {
      int lower = green(lookDown(end.xAt(52.5, 6.45) - X, PLAIN + 10, end.zAt(52.5, 6.45)));
      int upper = green(lookDown(end.xAt(60.5, 6.45) - X, PLAIN + 10, end.zAt(60.5, 6.45)));
      assertTrue(lower > 160);
      assertEquals(end.number() == 18, upper > 160);
    }
  }

  @Test
  void runwayPaintHoldsStillFromFiveKilometres() {
    studio.frame.view(0).verticalFov = 0.07f;
    Image before = studio.camera(X + 1000, 280, 7800, 0, -2.9).capture();
    int brightest = 0;
    for (int step = 1; step < 6; step++) {
      Image after = studio.camera(X + 1000 + 0.03 * step, 280, 7800 - step, 0, -2.9).capture();
      for (int y = MIDDLE - 15; y < MIDDLE + 4; y++) {
        for (int x = MIDDLE - 12; x < MIDDLE + 12; x++) {
          assertEquals(before.get(x, y, 0), after.get(x, y, 0), 8, "at " + x + ", " + y);
          brightest = Math.max(brightest, after.get(x, y, 0) - after.get(MIDDLE + 3, y, 0));
        }
      }
      before = after;
    }
    assertTrue(brightest > 15, "the paint shows: " + brightest);
  }

  @Test
  void aSpikeMeltsIntoTheCoarserLevelsWithoutPopping() {
    // The lens closes as the eye backs away, so only a change of level can change its outline.
    double before = Double.NaN;
    double first = Double.NaN;
    for (double away = 500; away < 1500; away += 30) {
      studio.frame.view(0).verticalFov = (float) (2 * Math.atan(32 / away));
      Image picture = studio.camera(X + 1600, PLAIN + 3, 400 + away, 0, 0).capture();
      double area = 0;
      for (int y = MIDDLE - 8; y < MIDDLE - 1; y++) {
        for (int x = MIDDLE - 20; x < MIDDLE + 20; x++) {
          area += Math.abs(picture.get(x, y, 2) - picture.get(0, y, 2)) > 12 ? 1 : 0;
        }
      }
      double size = Math.sqrt(area);
      assertTrue(Double.isNaN(before) || Math.abs(size - before) <= 0.35 * first, "at " + away);
      first = Double.isNaN(first) ? size : first;
      before = size;
    }
    assertTrue(first > 5 && before < 0.2 * first, "It melts from " + first + " to " + before);
  }

  @Test
  void aMountainsShadowGlidesAsTheSunSinks() {
    studio.frame.view(0).verticalFov = 0.5f;
    double before = Double.NaN;
    double largest = 0;
    double total = 0;
    for (int frame = 0; frame < 48; frame++) {
      studio.sun(90, 24 - 0.1 * frame);
      Image picture = lookDown(1880, 620, 1500);
      double level =
          IntStream.range(0, SIZE * SIZE)
              .map(i -> picture.get(i % SIZE, i / SIZE, 1))
              .average()
              .orElseThrow();
      largest = frame == 0 ? 0 : Math.max(largest, Math.abs(level - before));
      total += frame == 0 ? 0 : before - level;
      before = level;
    }
    assertTrue(total > 12 && largest < total / 20, "by " + largest + " at most, of " + total);
  }

  @Test
  void aMountainCastsItsShadowAwayFromTheSun() {
    studio.sun(270, 25);
    int lit = green(lookDown(2200, 100, 1500));
    studio.sun(90, 25);
    int shaded = green(lookDown(2200, 100, 1500));
    int beyond = green(lookDown(1700, 100, 1500));
    assertTrue(shaded < lit - 20 && shaded < beyond - 20, lit + ", " + shaded + ", " + beyond);
  }

  @Test
  void shallowWaterIsTurquoiseAndDeepWaterIsBlue() {
    Image shallow = lookDown(250, 100, 1500);
    Image deep = lookDown(-3000, 100, 1500);
    assertTrue(green(shallow) > green(deep) + 50);
    assertTrue(green(shallow) > shallow.get(MIDDLE, MIDDLE, 0) + 40);
    assertTrue(deep.get(MIDDLE, MIDDLE, 2) > green(deep) + 20);
  }

  @Test
  void wavesMoveWithTheClock() {
    Image before = studio.camera(X - 3000, 5, 0, 0, -20).capture();
    studio.frame.seconds = 1.5;
    Image after = studio.capture();
    int changed = 0;
    for (int x = 0; x < SIZE; x++) {
      changed += Math.abs(before.get(x, MIDDLE, 2) - after.get(x, MIDDLE, 2)) > 3 ? 1 : 0;
    }
    assertTrue(changed > SIZE / 4, "changed: " + changed);
  }

  @Test
  void fromHighUpTheSeaFadesIntoTheSkyWithNoEdge() {
    studio.frame.view(0).verticalFov = 0.1f;
    Image picture = studio.camera(X - 3000, 3000, 0, 270, -1).capture();
    for (int y = 1; y < SIZE; y++) {
      for (int channel = 0; channel < 3; channel++) {
        assertEquals(picture.get(MIDDLE, y - 1, channel), picture.get(MIDDLE, y, channel), 6);
      }
    }
  }
}

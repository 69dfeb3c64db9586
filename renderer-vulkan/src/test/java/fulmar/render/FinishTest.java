package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Image;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.render.frame.LineList;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.pass.mesh.MeshPass;
import fulmar.render.internal.pass.mesh.OutlinePass;
import fulmar.render.internal.pass.post.LinePass;
import fulmar.render.internal.pass.sky.SkyPass;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Lamps and lines before a black sky, with the camera looking north from the origin. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FinishTest {
  private static final int SIZE = 192;
  private static final int MIDDLE = SIZE / 2;
  private static final int WHITE = -1;
  private static final int LAMP = 0;
  private static final int CUBE = 1;

  private Studio studio;

  @BeforeAll
  void open() {
    Mesh cube = new MeshBuilder().box(-1, -1, -1, 1, 1, 1).build();
    Part lamp =
        new Part("lamp", cube, Material.glow(Color.WHITE, 1)).withDial(new Dial.Brightness(0));
    List<Model> models =
        List.of(
            new Model("lamp", List.of(lamp)),
            Model.of("cube", cube, Material.matte(Color.grey(0.3f))));
    studio =
        Studio.with(
            Studio.options(Quality.LOW),
            Scenery.empty().withModels(models),
            SIZE,
            SIZE,
            setup ->
                List.of(
                    new SkyPass(setup),
                    new MeshPass(setup),
                    new OutlinePass(setup),
                    new LinePass(setup)));
  }

  @AfterAll
  void close() {
    studio.close();
  }

  @BeforeEach
  void darken() {
    studio.frame.clear();
    studio.frame.post.bloom = 1;
    studio.camera(0, 100, 0, 0, 0).sun(150, 45);
    studio.renderer.request(Quality.LOW, 1, 1);
    studio.renderer.stats().passes().forEach(pass -> studio.renderer.show(pass, true));
    studio.renderer.show("sky", false);
  }

  @Test
  void aLampGlowsWidelyAndLessWithDistance() {
    lamp(0, 0.3f, 0, 60);
    Image glowing = studio.capture();
    int before = 255;
    for (int out : new int[] {10, 18, 28, 38}) {
      int level = glowing.get(MIDDLE + out, MIDDLE, 1);
      assertTrue(level > 2 && level < before, level + " at " + out);
      assertEquals(level, glowing.get(MIDDLE - 1, MIDDLE - 1 - out, 1), 2, "it is round");
      before = level;
    }
    studio.frame.post.bloom = 0;
    assertEquals(0, studio.capture().get(MIDDLE + 10, MIDDLE, 1));
  }

  @Test
  void bloomMovesLightAndMakesNone() {
    studio.renderer.show("post", false);
    studio.frame.post.exposureStops = -6;
    lamp(0, 1, 0, 0.9f);
    studio.frame.post.bloom = 0;
    Image plain = studio.capture();
    studio.frame.post.bloom = 3;
    Image bloomed = studio.capture();
    studio.frame.post.exposureStops = 0;
    double spilt = light(bloomed) - light(bloomed, 19);
    assertEquals(light(plain), light(plain, 19), "the lamp lies within 19 pixels");
    assertTrue(spilt > 0.015 * light(plain), spilt + " of " + light(plain));
    assertEquals(light(plain), light(bloomed), 0.25 * spilt);
  }

  @Test
  void theGlowOfOnePixelIsSteadyAsItMoves() {
    studio.renderer.show("post", false);
    float pixel = 2 * 10 * (float) Math.tan(studio.frame.view(0).verticalFov / 2) / SIZE;
    var glow = new DoubleSummaryStatistics();
    for (int step = 0; step < 8; step++) {
      studio.frame.clear();
      Matrix4f place = new Matrix4f().translation((step + 0.5f) * pixel, pixel / 2, -10);
      int lamp = studio.frame.meshes.add(LAMP, place.scale(0.45f * pixel, 0.45f * pixel, 1e-3f));
      studio.frame.meshes.setChannel(lamp, 0, 50_000);
      glow.accept(light(studio.capture()) - 1);
    }
    assertTrue(glow.getMin() > 10 && glow.getMax() < 1.03 * glow.getMin(), glow.toString());
    assertTrue(glow.getMax() < 100, "a stray pixel's glow is bounded: " + glow);
  }

  @Test
  void theGradeMakesWhiteCleanAndKeepsShadowsAndHighlightsApart() {
    studio.frame.post.bloom = 0;
    studio.frame.post.exposureStops = -12;
    int[] levels =
        DoubleStream.of(0.005, 0.01, 0.18, 1, 2, 4)
            .mapToInt(
                light -> {
                  studio.frame.clear();
                  lamp(0, 1, 0, (float) light);
                  Image picture = studio.capture();
                  assertEquals(0, Pixels.blueness(picture, MIDDLE, MIDDLE), 1, "grey is grey");
                  return picture.get(MIDDLE, MIDDLE, 1);
                })
            .toArray();
    studio.frame.post.exposureStops = 0;
    String all = Arrays.toString(levels);
    assertTrue(levels[0] > 5 && levels[1] > levels[0] + 5, all);
    assertTrue(levels[2] > 120 && levels[2] < 145, all);
    assertTrue(levels[3] > 225 && levels[4] > levels[3] + 8 && levels[5] > levels[4] + 2, all);
  }

  @Test
  void theRenderScaleFiltersTheSceneAndLeavesTheUiSharp() {
    studio.frame.post.bloom = 0;
    lamp(0, 2, 0.3f, 0.5f);
    studio.frame.ui.rect(3, 3, 1, 9, 0, 0, 1, 1, WHITE);
    Image full = studio.capture();
    int white = full.get(MIDDLE, MIDDLE, 1);
    assertEquals(0, Pixels.count(full, 20, white - 20), "with no MSAA, every edge is hard");
    int area = Pixels.count(full, white / 2.0, 256);
    int softer = 0;
    for (float scale : new float[] {2, 1.5f, 0.75f, 0.5f}) {
      studio.renderer.request(Quality.LOW, 1, scale);
      Image scaled = studio.capture();
      assertFalse(studio.renderer.pending());
      int edge = Pixels.count(scaled, 20, white - 20);
      assertTrue(edge > (scale == 0.5f ? softer : 100), edge + " soft pixels at " + scale);
      softer = edge;
      assertEquals(area, Pixels.count(scaled, white / 2.0, 256), 0.03 * area, "at " + scale);
      assertEquals(9, Pixels.count(scaled, white + 6, 256), "no ringing, and the UI's pixels");
      assertEquals(
          List.of(0.0, 255.0), List.of(Pixels.level(scaled, 2, 5), Pixels.level(scaled, 3, 5)));
    }
    studio.renderer.request(Quality.LOW, 1, 1);
    assertArrayEquals(full.rgba(), studio.capture().rgba());
    assertEquals(0, studio.renderer.stats().texturesCreatedInPlay());
    assertThrows(IllegalArgumentException.class, () -> studio.renderer.request(Quality.LOW, 1, 3));
  }

  @Test
  void aSlantedLineIsSmoothAndOfEvenWeightWithoutMsaa() {
    studio.frame.post.bloom = 0;
    studio.renderer.show("post", false);
    studio.frame.lines.add(
        new Vector3f(-5, -1, -5), new Vector3f(30, 3, -30), 12, 0xc0c0c0ff, true);
    Image picture = studio.capture();
    DoubleSummaryStatistics weight =
        IntStream.range(0, SIZE)
            .mapToDouble(x -> IntStream.range(0, SIZE).mapToDouble(y -> light(picture, x, y)).sum())
            .summaryStatistics();
    assertTrue(weight.getMin() > 0.8 && weight.getMax() < 1.2 * weight.getMin(), weight.toString());
    assertTrue(Pixels.count(picture, 20, 150) > SIZE / 2, "its edges are soft");
  }

  @Test
  void theSceneHidesOnlyDepthTestedLinesAndOneFromBehindTheEyeIsCut() {
    studio.frame.post.bloom = 0;
    studio.frame.meshes.add(CUBE, new Matrix4f().translation(0, 0, -6));
    LineList lines = studio.frame.lines;
    lines.add(new Vector3f(-9, 1, -10), new Vector3f(9, 1, -10), 24, 0xff0000ff, true);
    lines.add(new Vector3f(-9, -1, -10), new Vector3f(9, -1, -10), 24, 0xff0000ff, false);
    lines.add(new Vector3f(0, -2, 50), new Vector3f(0, -2, -5), 24, 0xff0000ff, true);
    Image picture = studio.capture();
    assertTrue(Pixels.blueness(picture, 10, MIDDLE - 19) < -120, "beside the cube");
    assertTrue(Pixels.blueness(picture, MIDDLE, MIDDLE - 19) > -40, "behind it");
    assertTrue(Pixels.blueness(picture, MIDDLE, MIDDLE + 18) < -120, "through it");
    assertTrue(Pixels.blueness(picture, MIDDLE, SIZE - 1) < -120, "from behind the eye");
    assertEquals(0, Pixels.level(picture, MIDDLE, 10), "and not mirrored above");
  }

  @Test
  void eachPassCanBeSwitchedOffAndOnAgain() {
    studio.renderer.show("sky", true);
    studio.frame.meshes.add(CUBE, new Matrix4f().translation(0, -3, -10).scale(9, 1, 9));
    studio.frame.meshes.add(CUBE, new Matrix4f().translation(1, 0, -7).scale(0.8f));
    studio.frame.meshes.setOutline(
        studio.frame.meshes.add(CUBE, new Matrix4f().translation(2, 0, -16)), WHITE);
    lamp(-3, 0.3f, 0, 40);
    studio.frame.lines.add(new Vector3f(-9, 3, -10), new Vector3f(9, 3, -10), 12, 0xff0000ff, true);
    studio.frame.ui.rect(3, 3, 9, 9, 0, 0, 1, 1, 0xff8000ff);
    Image all = studio.capture();
    for (String pass : studio.renderer.stats().passes()) {
      studio.renderer.show(pass, false);
      assertTrue(Pixels.largestDifference(all, studio.capture()) > 20, pass);
      studio.renderer.show(pass, true);
    }
    assertArrayEquals(all.rgba(), studio.capture().rgba());
  }

  @Test
  void aHiddenSkyStillLightsTheScene() {
    studio.frame.post.bloom = 0;
    studio.frame.meshes.add(CUBE, new Matrix4f().translation(0, 0, -6));
    studio.sun(200, 20);
    double hidden = Pixels.level(studio.capture(), MIDDLE, MIDDLE);
    studio.renderer.show("sky", true);
    assertEquals(Pixels.level(studio.capture(), MIDDLE, MIDDLE), hidden);
  }

  @Test
  void anUnknownPassIsRefusedWithTheNames() {
    var e = assertThrows(IllegalArgumentException.class, () -> studio.renderer.show("blom", false));
    assertTrue(
        e.getMessage().contains("'blom'") && e.getMessage().contains("bloom"), e.getMessage());
  }

  @Test
  void theDistancesAreMadeOnlyWhenAPassReadsThem() {
    int distances = studio.renderer.stats().passes().indexOf("distances");
    int cube = studio.frame.meshes.add(CUBE, new Matrix4f().translation(0, 0, -6));
    studio.capture();
    assertEquals(0, studio.renderer.stats().gpuMilliseconds(distances));
    studio.frame.meshes.setOutline(cube, WHITE);
    studio.capture();
    assertTrue(studio.renderer.stats().gpuMilliseconds(distances) > 0);
  }

  private void lamp(float x, float halfSide, float turn, float brightness) {
    Matrix4f place = new Matrix4f().translation(x, 0, -10).rotateZ(turn);
    int lamp = studio.frame.meshes.add(LAMP, place.scale(halfSide, halfSide, 1e-3f));
    studio.frame.meshes.setChannel(lamp, 0, brightness);
  }

  /** Returns a pixel's green as linear light, which it is in sRGB while "post" is off. */
  private static double light(Image picture, int x, int y) {
    return Color.srgb(picture.get(x, y, 1)).blue();
  }

  private static double light(Image picture) {
    return light(picture, MIDDLE);
  }

  /** Returns the light in a square that reaches so many pixels from the middle. */
  private static double light(Image picture, int reach) {
    double sum = 0;
    for (int y = MIDDLE - reach; y < MIDDLE + reach; y++) {
      for (int x = MIDDLE - reach; x < MIDDLE + reach; x++) {
        sum += light(picture, x, y);
      }
    }
    return sum;
  }
}

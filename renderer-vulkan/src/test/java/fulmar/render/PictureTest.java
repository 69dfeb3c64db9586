package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Image;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import fulmar.render.frame.UiQuads;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class PictureTest {
  private static Slabs.Slab[] whiteOnBlack(double x, double z) {
    return new Slabs.Slab[] {
      new Slabs.Slab(x, 0, z, 400, 0, 0.01f), new Slabs.Slab(x, 0.01, z, 6, 0.3f, 0.8f)
    };
  }

  @Test
  void msaaSoftensEdgesAndCanBeConfiguredAnew() {
    try (var studio = Slabs.studio(Quality.LOW, 1, 64, whiteOnBlack(0, 0))) {
      studio.camera(0, 12, 0, 0, -90).sun(90, 50);
      Image hard = studio.capture();
      studio.renderer.configure(Quality.LOW, 4);
      Image soft = studio.capture();

      assertEquals(4, studio.renderer.stats().msaa());
      assertTrue(Pixels.count(hard, 180, 256) > 800, "the white square");
      assertEquals(0, Pixels.count(hard, 65, 180));
      assertTrue(Pixels.count(soft, 65, 180) > 50);
    }
  }

  @Test
  void aSceneLooksTheSameAHundredKilometresOut() {
    assertEquals(0, Pixels.largestDifference(sceneAt(0, 0), sceneAt(100_000.013, -100_000.007)), 2);
  }

  private static Image sceneAt(double x, double z) {
    var ground = new Slabs.Slab(x, 0, z, 400, 0, 0.1f);
    try (var studio =
        Slabs.studio(Quality.LOW, 4, 96, ground, new Slabs.Slab(x, 0.3, z, 0.5f, 0.3f, 0.8f))) {
      // A pixel is a centimetre here, about the step between floats at that distance.
      return studio.camera(x + 0.003, 1, z + 0.503, 0, -60).sun(90, 50).capture();
    }
  }

  @Test
  void greyscaleTakesTheColourFromTheSceneButNotFromTheUi() {
    try (var studio = Slabs.studio(Quality.LOW, 1, 32)) {
      studio.frame.ui.rect(0, 0, 4, 4, 0, 0, 1, 1, 0xff8000ff);
      Image colour = studio.capture();
      assertTrue(Pixels.blueness(colour, 16, 4) > 30);
      studio.frame.post.greyscale = 1;
      Image grey = studio.capture();
      for (int y = 4; y < 32; y++) {
        assertEquals(0, Pixels.blueness(grey, 16, y));
        assertEquals(grey.get(16, y, 0), grey.get(16, y, 1));
      }
      assertEquals(Pixels.level(colour, 16, 4), Pixels.level(grey, 16, 4), 12, "as bright");
      assertEquals(
          List.of(255, 128, 0), List.of(grey.get(1, 1, 0), grey.get(1, 1, 1), grey.get(1, 1, 2)));
    }
  }

  @Test
  void uiQuadsLandOnTheirPixelsInOrderAndTurnClockwise() {
    var atlas = new Image(2, 1, new byte[] {-1, -1, -1, -1, 0, -1, 0, -1});
    try (var studio = uiAlone(Scenery.empty().withUiAtlas(atlas), 64)) {
      studio.frame.post.fade = 1;
      UiQuads ui = studio.frame.ui;
      ui.rect(2, 3, 10, 5, 0, 0, 0, 0, 0xffffffff);
      Image plain = studio.capture();
      assertEquals(50, Pixels.count(plain, 0, 256));
      assertEquals(255, Pixels.level(plain, 2, 3));
      assertEquals(255, Pixels.level(plain, 11, 7));

      ui.rect(2, 3, 2, 2, 0, 0, 0, 0, 0x00000080);
      ui.rotated(40, 40, 30, 4, (float) Math.PI / 4, 1, 0, 1, 0, 0xffffffff);
      Image more = studio.capture();
      assertEquals(127, Pixels.level(more, 2, 3), 1);
      assertEquals(List.of(0, 255), List.of(more.get(48, 48, 0), more.get(48, 48, 1)));
      assertEquals(0, Pixels.level(more, 48, 32));
    }
  }

  @Test
  void uiShapesCoverTheirTrueAreaInTheirPlace() {
    try (var studio = uiAlone(Scenery.empty(), 128)) {
      studio.frame.post.fade = 1;
      float quarter = (float) Math.PI / 2;
      double ends = Math.PI * 9;
      assertShape(
          studio, quarter * 50 * 6 + ends, 99, 28, ui -> ui.arc(64, 64, 50, 6, 0, quarter, -1));
      assertShape(studio, 4 * 50 * 6 + ends, 14, 64, ui -> ui.arc(64, 64, 50, 6, 1, -4, -1));
      assertShape(studio, Math.TAU * 50 * 6, 64, 114, ui -> ui.arc(64, 64, 50, 6, 1, 9, -1));
      double frame = 100 * 60 - 92 * 52 - (4 - Math.PI) * (20 * 20 - 16 * 16);
      assertShape(studio, frame, 10, 50, ui -> ui.outline(10, 20, 100, 60, 20, 4, -1));
      assertShape(studio, 2375, 36, 55, ui -> ui.triangle(10, 10, 35, 60, 110, 20, -1));
      assertShape(studio, 2375, 36, 55, ui -> ui.triangle(10, 10, 110, 20, 35, 60, -1));
    }
  }

  @Test
  void uiPathsGradientsAndTurnedPicturesKeepTheirContracts() {
    // A parabola 4000 units wide and 3000 high on a level chord, in two bands of two curves.
    int[] curves = {3000, 1000 << 12, 2000 << 12, 2000 << 12, 3000 << 12, 4000 << 12 | 3000};
    var atlas = ByteBuffer.allocate(4 * 17);
    Stream.of(new int[] {2, 1501, 5, 11, 17}, curves, curves)
        .flatMapToInt(IntStream::of)
        .forEach(number -> atlas.putInt(number << 8 | 0xFF));
    var whiteThenBlack = new Image(2, 1, new byte[] {-1, -1, -1, -1, 0, 0, 0, -1});
    Scenery scenery =
        Scenery.empty()
            .withUiAtlas(new Image(17, 1, atlas.array()))
            .withUiPictures(List.of(whiteThenBlack));
    try (var studio = uiAlone(scenery, 128)) {
      studio.frame.post.fade = 1;
      double parabola = 2.0 / 3 * 100 * 75;
      assertShape(studio, parabola, 64, 30, ui -> ui.path(0, 64, 64, 4000, 3000, 0.025f, 0, 0, -1));
      assertShape(
          studio, parabola, 30, 30, ui -> ui.path(0, 64, 64, 4000, 3000, 0.025f, 1.5f, 0, -1));
      assertShape(studio, 5000, 20, 50, ui -> ui.box(10, 20, 100, 50, 0, -1, -1, true));
      studio.frame.ui.clear();
      studio.frame.ui.box(0, 0, 128, 100, 0, -1, 0, true);
      Image fade = studio.capture();
      for (int y = 0; y < 100; y++) {
        assertEquals(255 * (1 - (y + 0.5) / 100), Pixels.level(fade, y, y), 1.5);
      }
      float quarter = (float) Math.PI / 2;
      assertShape(
          studio,
          Math.PI * 50 * 50 / 2,
          64,
          20,
          ui -> ui.picture(0, 14, 14, 100, 100, 50, quarter, 0, 0, 1, 1, -1));
    }
  }

  private static Studio uiAlone(Scenery scenery, int size) {
    return Studio.with(Studio.options(Quality.LOW), scenery, size, size, _ -> List.of());
  }

  private static void assertShape(
      Studio studio, double area, int x, int y, Consumer<UiQuads> shape) {
    studio.frame.ui.clear();
    shape.accept(studio.frame.ui);
    Image picture = studio.capture();
    double covered = 0;
    for (int i = 0; i < picture.width() * picture.height(); i++) {
      covered += picture.get(i % picture.width(), i / picture.width(), 0) / 255.0;
    }
    assertEquals(area, covered, 0.01 * area);
    assertEquals(255, Pixels.level(picture, x, y));
  }

  @Test
  void aPictureRepeatsExactlyAcrossAResize() {
    try (var studio = Slabs.studio(Quality.LOW, 4, 48, whiteOnBlack(0, 0))) {
      Image first = studio.camera(0, 3, 8, 0, -20).capture();
      studio.renderer.resize(33, 17);
      assertEquals(33 * 17 * 4, studio.capture().rgba().length);
      studio.renderer.resize(48, 48);
      assertArrayEquals(first.rgba(), studio.capture().rgba());
    }
  }
}

package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import fulmar.assets.mesh.Image;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.render.frame.Quality;
import fulmar.render.frame.Scenery;
import fulmar.render.internal.device.Texture;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

final class BackstageTest {
  /** Unpaced, the frames take a whole core from the preparation. */
  private static final long FRAME_NANOS = Boolean.getBoolean("fulmar.full") ? 0 : 50_000_000;

  private static final Scenery ORANGE =
      Scenery.empty().withUiPictures(List.of(new Image(1, 1, new byte[] {-1, -128, 0, -1})));

  @Test
  void framesGoOnWhileSceneryIsPreparedAndItThenDrawsAsIfLoaded() {
    Scenery land =
        ORANGE.withLandscape(
            Landscape.of(Terrain.of(-512, -512, 128, (x, z) -> 40 - Math.hypot(x, z) / 8)));
    try (var studio = Studio.open(Quality.LOW, 1, Scenery.empty(), 32, 32)) {
      studio.camera(0, 200, 600, 0, -20).frame.ui.picture(0, 0, 0, 8, 8, 0, 0, 1, 1, -1);
      byte[] sky = studio.capture().rgba();
      var loading =
          CompletableFuture.runAsync(
              () -> {
                studio.renderer.prepare(land);
                studio.renderer.rehearse(studio.frame, 32, 32);
              });
      do {
        assertArrayEquals(sky, studio.capture().rgba());
        LockSupport.parkNanos(FRAME_NANOS);
      } while (!loading.isDone());
      loading.join();
      assertEquals(0, studio.renderer.stats().pipelinesCreatedInPlay());

      studio.renderer.showPrepared();
      Image shown = studio.capture();
      assertEquals(
          List.of(255, 128, 0),
          List.of(shown.get(4, 4, 0), shown.get(4, 4, 1), shown.get(4, 4, 2)));
      studio.renderer.load(land);
      assertArrayEquals(studio.capture().rgba(), shown.rgba());
    }
  }

  @Test
  void closingStopsAPreparationThatWouldNeverEndAndLeaksNothing() {
    var begun = new CompletableFuture<Boolean>();
    Function<PassSetup, Pass> endless =
        setup -> {
          Texture texture =
              setup.resources().texture(TextureSpec.of(VK_FORMAT_R8G8B8A8_UNORM, 8, 8));
          while (!setup.scenery().uiPictures().isEmpty()) {
            texture.upload(4, (_, _) -> begun.complete(true));
          }
          return () -> "idle";
        };
    Renderer renderer;
    CompletableFuture<Throwable> outcome;
    try (var studio = Studio.open(Quality.LOW, 1, Scenery.empty(), 8, 8, endless)) {
      renderer = studio.renderer;
      outcome =
          CompletableFuture.supplyAsync(
              () -> assertThrows(RuntimeException.class, () -> renderer.prepare(ORANGE)));
      begun.join();
    }
    assertInstanceOf(CancellationException.class, outcome.join());
    assertThrows(CancellationException.class, () -> renderer.prepare(ORANGE));
  }
}

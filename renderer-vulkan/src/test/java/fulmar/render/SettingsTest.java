package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.mesh.Image;
import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.render.host.MissingRequirementException;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import fulmar.render.internal.pass.sky.SkyPass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Settings that change while frames go on. */
final class SettingsTest {
  private static final Slabs.Slab[] WHITE_ON_BLACK = {
    new Slabs.Slab(0, 0, 0, 400, 0, 0.01f), new Slabs.Slab(0, 0.01, 0, 6, 0.3f, 0.8f)
  };

  private static List<Pass> slabs(PassSetup setup) {
    return List.of(new SkyPass(setup), new Slabs(setup, WHITE_ON_BLACK));
  }

  private static Studio studio(RenderOptions options, Function<PassSetup, List<Pass>> passes) {
    Studio studio = Studio.with(options, Scenery.empty(), 64, 64, passes);
    studio.frame.post.bloom = 0;
    return studio.camera(0, 12, 0, 0, -90).sun(90, 50);
  }

  @Test
  void framesGoOnUnchangedUntilMsaaIsReadyAndItsEdgesAreThenSoft() {
    var allowed = new CompletableFuture<Boolean>();
    Function<PassSetup, List<Pass>> held =
        setup -> setup.samples() == 1 || allowed.join() ? slabs(setup) : List.of();
    try (var studio = studio(Studio.options(Quality.LOW), held)) {
      Renderer renderer = studio.renderer;
      Image hard = studio.capture();
      renderer.request(Quality.LOW, 4, 1);
      for (int i = 0; i < 3; i++) {
        assertArrayEquals(hard.rgba(), studio.capture().rgba());
      }
      assertTrue(renderer.pending());
      assertEquals(1, renderer.options().msaa());
      allowed.complete(true);
      Image soft = settle(studio);
      assertEquals(List.of(4, 4), List.of(renderer.options().msaa(), renderer.stats().msaa()));
      assertTrue(renderer.sampleCounts().containsAll(List.of(1, 4)));
      assertEquals(0, Pixels.count(hard, 65, 180));
      assertTrue(Pixels.count(soft, 65, 180) > 50);
      assertArrayEquals(studio.capture().rgba(), soft.rgba(), "its first frame is complete");
      assertEquals(0, renderer.stats().pipelinesCreatedInPlay());
      assertEquals(0, renderer.stats().texturesCreatedInPlay());
    } finally {
      allowed.complete(true);
    }
  }

  @Test
  void aRequestThatRunsOutOfMemoryIsDroppedAndOneThatIsOvertakenNeverShows() {
    Function<PassSetup, List<Pass>> tight =
        setup -> {
          if (setup.quality() == Quality.ULTRA) {
            throw new MissingRequirementException("There was not enough memory.", "Ask for less.");
          }
          return slabs(setup);
        };
    try (var studio = studio(Studio.options(Quality.LOW), tight)) {
      Renderer renderer = studio.renderer;
      Image before = studio.capture();
      renderer.request(Quality.ULTRA, 1, 2);
      assertArrayEquals(before.rgba(), settle(studio).rgba());
      assertNotNull(renderer.refusal());
      assertEquals(Studio.options(Quality.LOW), renderer.options());

      renderer.request(Quality.LOW, 4, 1);
      assertNull(renderer.refusal());
      studio.capture();
      renderer.request(Quality.LOW, 1, 1);
      assertFalse(renderer.pending());
      assertArrayEquals(before.rgba(), studio.capture().rgba());
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aWindowTakesEveryPresetWithNoValidationMessage() throws IOException {
    try (var window = new XWindow()) {
      window.resize(64, 48);
      window.report(64, 48);
      RenderStats stats;
      try (var renderer =
          new Renderer(
              Studio.options(Quality.LOW), Scenery.empty(), window, 0, 0, SettingsTest::slabs)) {
        stats = renderer.stats();
        var frame = new RenderFrame();
        frame.ui.rect(10, 10, 1, 1, 0, 0, 1, 1, 0xff8000ff);
        for (Quality quality : List.of(Quality.MEDIUM, Quality.HIGH, Quality.ULTRA, Quality.LOW)) {
          renderer.request(quality, quality.msaa(), 2 - 0.5f * quality.level());
          // The window changes its size in the middle of the change, too.
          window.resize(64 + quality.level(), 48);
          window.report(64 + quality.level(), 48);
          while (renderer.pending()) {
            renderer.render(frame);
            LockSupport.parkNanos(10_000_000);
          }
          for (int i = 0; i < 4; i++) {
            renderer.render(frame);
          }
          renderer.finish();
          assertEquals(quality, renderer.options().quality());
          assertEquals(0xff8000, window.pixel(10, 10));
        }
        assertEquals(0, stats.pipelinesCreatedInPlay() + stats.texturesCreatedInPlay());
      }
      assertEquals(0, stats.validationMessages());
    }
  }

  @Test
  void theCacheOnDiskIsWrittenAgainOnceASettingsPipelinesAreMade(@TempDir Path folder)
      throws IOException {
    RenderOptions options = Studio.options(Quality.LOW).withCacheFolder(folder);
    try (var studio = Studio.with(options, Scenery.blank(), 8, 8, _ -> List.of());
        Stream<Path> files = Files.list(folder.resolve("shaders"))) {
      Path cache =
          files.filter(file -> file.toString().contains("pipelines-")).findAny().orElseThrow();
      Files.delete(cache);
      studio.renderer.request(Quality.HIGH, 4, 1);
      settle(studio);
      assertTrue(Files.exists(cache));
    }
  }

  /** Returns the first picture that is drawn with nothing pending. */
  private static Image settle(Studio studio) {
    Image picture = studio.capture();
    while (studio.renderer.pending()) {
      LockSupport.parkNanos(10_000_000);
      picture = studio.capture();
    }
    return picture;
  }
}

package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import fulmar.render.host.DeviceRequirements;
import fulmar.render.host.Gpu;
import fulmar.render.host.MissingRequirementException;
import fulmar.render.internal.device.Commands;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

final class RendererTest {
  private static final RenderOptions OPTIONS = Studio.options(Quality.LOW);

  @Test
  void aWarmFrameAllocatesNothing() {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    // The validation layer's callback is not part of a player's frame.
    try (var renderer =
        Renderer.offscreen(OPTIONS.withValidation(false), Scenery.empty(), 16, 16)) {
      var frame = new RenderFrame();
      long least = Long.MAX_VALUE;
      // Compiling a method can allocate once, so the best of a few runs is what a frame costs.
      for (int run = 0; run < 4; run++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10; i++) {
          frame.clear();
          frame.camera.x = i;
          frame.sunDirection.set(1, i - 5f, 0);
          frame.ui.rect(0, 0, 4, 4, 0, 0, 1, 1, -1);
          renderer.render(frame);
        }
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertEquals(0, least);
      assertEquals(0, renderer.stats().pipelinesCreatedInPlay());
    }
  }

  @Test
  void statsCountWhatWasDrawnAndTimeEachPass() {
    try (var studio = Slabs.studio(Quality.LOW, 8, 32, new Slabs.Slab(0, 0, 0, 10, 0, 0.2f))) {
      studio.capture();
      RenderStats stats = studio.renderer.stats();
      int slabDraws = 1 + Quality.LOW.shadowCascades();
      int draws = stats.drawCalls();
      long triangles = stats.triangles();
      assertEquals(
          List.of("sky", "slabs", "shadows", "distances", "bloom", "ui", "post"), stats.passes());
      for (String timed : List.of("sky", "slabs", "shadows", "bloom", "post")) {
        assertTrue(stats.gpuMilliseconds(stats.passes().indexOf(timed)) > 0, timed);
      }
      studio.renderer.show("slabs", false);
      studio.capture();
      assertEquals(slabDraws, draws - stats.drawCalls());
      assertEquals(2L * slabDraws, triangles - stats.triangles());
      assertTrue(stats.msaa() == 4 || stats.msaa() == 8);
    }
  }

  @Test
  void cpuOnlyRecordsButNeverRunsAFrame() {
    try (var renderer = Renderer.offscreen(OPTIONS.withCpuOnly(true), Scenery.empty(), 16, 16)) {
      var frame = new RenderFrame();
      for (int i = 0; i < 5; i++) {
        assertTrue(renderer.render(frame));
      }
      renderer.finish();
      assertTrue(renderer.stats().drawCalls() > 0);
      assertEquals(0, renderer.stats().gpuMilliseconds(0));
      assertEquals(0, renderer.stats().validationMessages());
      assertThrows(IllegalStateException.class, () -> renderer.capture(frame));
    }
  }

  @Test
  void aPipelineMadeInPlayIsCounted() {
    Function<PassSetup, Pass> late =
        setup ->
            new Pass() {
              @Override
              public String name() {
                return "late";
              }

              @Override
              public void prepare(FrameState frame, Commands commands) {
                setup.shadowPipeline(Slabs.class, "slab.vert.glsl", null).build();
              }
            };
    try (var studio = Studio.open(Quality.LOW, 1, Scenery.empty(), 8, 8, late)) {
      studio.capture();
      assertEquals(1, studio.renderer.stats().pipelinesCreatedInPlay());
    }
  }

  @Test
  void anOutsideRequirementThatCannotBeMetIsNamed() {
    var requirements =
        new DeviceRequirements() {
          @Override
          public List<String> deviceExtensions() {
            return List.of("VK_FULMAR_imaginary");
          }
        };
    var e =
        assertThrows(
            MissingRequirementException.class,
            () ->
                Renderer.offscreen(OPTIONS.withRequirements(requirements), Scenery.empty(), 8, 8));
    assertTrue(e.getMessage().contains("lacks VK_FULMAR_imaginary"), e.getMessage());
  }

  @Test
  void aListedDeviceCanBeChosenByName() {
    Gpu gpu = Renderer.devices().stream().filter(Gpu::usable).findFirst().orElseThrow();
    try (var renderer = Renderer.offscreen(OPTIONS.withGpu(gpu.name()), Scenery.empty(), 8, 8)) {
      assertEquals(gpu.name(), renderer.stats().device().name());
    }
    assertThrows(
        MissingRequirementException.class,
        () -> Renderer.offscreen(OPTIONS.withGpu("Voodoo"), Scenery.empty(), 8, 8));
  }

  @Test
  void aPictureTooLargeForTheDeviceIsRefusedWithTheLimit() {
    var e =
        assertThrows(
            MissingRequirementException.class,
            () -> Renderer.offscreen(OPTIONS, Scenery.empty(), 100_000, 8));
    assertTrue(e.getMessage().contains("at most"), e.getMessage());
  }
}

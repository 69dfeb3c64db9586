package fulmar.render;

import static java.nio.charset.StandardCharsets.UTF_8;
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
import fulmar.render.internal.device.Pipeline;
import fulmar.render.internal.device.TextureSpec;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.PassSetup;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
          frame.lines.add(frame.sunDirection, frame.view(0).offset, 2, -1, true);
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
  void aPipelineOrTextureMadeOnAnotherThreadInPlayIsCounted() {
    var kept = new CompletableFuture<PassSetup>();
    Function<PassSetup, List<Pass>> keep =
        setup -> {
          kept.complete(setup);
          return List.of();
        };
    try (var studio = Studio.with(OPTIONS, Scenery.empty(), 8, 8, keep)) {
      PassSetup setup = kept.join();
      CompletableFuture.runAsync(
              () -> {
                setup.shadowPipeline(Slabs.class, "slab.vert.glsl", null).build();
                setup.resources().texture(TextureSpec.of(PassSetup.COLOUR_FORMAT, 1, 1));
              })
          .join();
      assertEquals(1, studio.renderer.stats().pipelinesCreatedInPlay());
      assertEquals(1, studio.renderer.stats().texturesCreatedInPlay());
    }
  }

  @Test
  void theValidationLayerKnowsAFaultyPassByItsLabelAndItsPipelineByName() {
    Function<PassSetup, List<Pass>> faulty =
        setup -> {
          // It is made for other targets than the scene's.
          Pipeline misfit = setup.shadowPipeline(Slabs.class, "slab.vert.glsl", null).build();
          return List.of(
              new Pass() {
                @Override
                public String name() {
                  return "misfit";
                }

                @Override
                public void drawScene(FrameState frame, Commands commands) {
                  commands.bind(misfit);
                  commands.draw(3, 1, 0, 0);
                }
              });
        };
    var said = new ByteArrayOutputStream();
    PrintStream errors = System.err;
    System.setErr(new PrintStream(said, true, UTF_8));
    try (var renderer =
        new Renderer(OPTIONS.withCpuOnly(true), Scenery.empty(), null, 8, 8, faulty)) {
      renderer.render(new RenderFrame());
    } finally {
      System.setErr(errors);
    }
    String text = said.toString(UTF_8);
    assertTrue(text.contains("[misfit] [drawScene]"), text);
    assertTrue(text.matches("(?s).*RendererTest:\\d+ slab\\.vert\\.glsl.*"), text);
    assertTrue(text.contains("frame 1"), text);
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

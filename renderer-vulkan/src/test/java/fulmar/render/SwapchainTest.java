package fulmar.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.render.frame.Quality;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.Scenery;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
final class SwapchainTest {
  @Test
  void minimisingAndResizingAHundredTimesLeavesAWorkingWindow() throws IOException {
    try (var window = new XWindow()) {
      RenderStats stats;
      try (var renderer = Renderer.windowed(Studio.options(Quality.LOW), Scenery.empty(), window)) {
        stats = renderer.stats();
        var frame = new RenderFrame();
        for (int i = 0; i < 100; i++) {
          window.report(i % 2 * 120, 0);
          assertFalse(renderer.render(frame));

          window.resize(40 + i, 30);
          window.report(40 + i, 30);
          assertTrue(renderer.render(frame));

          renderer.setVsync(i % 20 < 10);
          assertTrue(renderer.render(frame));
          assertEquals(i % 20 < 10, renderer.options().vsync());

          // The swapchain goes out of date before the window hears of it.
          window.resize(41 + i, 50);
          renderer.render(frame);
        }
        window.report(140, 50);
        frame.ui.rect(130, 40, 10, 10, 0, 0, 1, 1, 0xff8000ff);
        for (int i = 0; i < 6; i++) {
          assertTrue(renderer.render(frame));
        }
        renderer.finish();
        assertEquals(0xff8000, window.pixel(139, 49));
        assertEquals(0, stats.pipelinesCreatedInPlay());
      }
      assertEquals(0, stats.validationMessages());
    }
  }

  @Test
  void aMinimisedWindowRestsInsteadOfSpinning() throws IOException {
    try (var window = new XWindow();
        var renderer = Renderer.windowed(Studio.options(Quality.LOW), Scenery.empty(), window)) {
      window.report(0, 0);
      var threads = ManagementFactory.getThreadMXBean();
      long thread = Thread.currentThread().threadId();
      long waits = threads.getThreadInfo(thread).getWaitedCount();
      var frame = new RenderFrame();
      for (int i = 0; i < 5; i++) {
        assertFalse(renderer.render(frame));
      }
      assertTrue(threads.getThreadInfo(thread).getWaitedCount() >= waits + 5);
    }
  }
}

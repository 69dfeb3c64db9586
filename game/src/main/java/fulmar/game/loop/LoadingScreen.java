package fulmar.game.loop;

import fulmar.game.ui.Ui;
import fulmar.game.window.Window;
import fulmar.render.Renderer;
import fulmar.render.frame.RenderFrame;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Keeps the window alive, with a dawn sky and the game's name, while other threads load. */
final class LoadingScreen {
  private static final float PITCH = (float) Math.toRadians(30);
  private static final int WHITE = 0xFFFFFFFF;
  private static final double TURNS_A_SECOND = 0.8;

  /** A rest after each frame, which leaves the cores to the loading. */
  private static final long REST_NANOS = 30_000_000;

  private final Window window;
  private final Renderer renderer;
  private final Ui ui;
  private final Canvas canvas = new Canvas();
  private final RenderFrame frame = new RenderFrame();

  LoadingScreen(Window window, Renderer renderer, Ui ui) {
    this.window = window;
    this.renderer = renderer;
    this.ui = ui;
    frame.view(0).look(0, PITCH);
    frame.sunDirection.set(0.8f, 0.06f, -0.6f).normalize();
  }

  /** Returns when the work is done, or with nothing if the player closes the window first. */
  <T> Optional<T> during(Supplier<T> work) {
    var result =
        CompletableFuture.supplyAsync(
            work, task -> Thread.ofPlatform().daemon().name("loader").start(task));
    long start = System.nanoTime();
    do {
      window.poll((_, _) -> {});
      if (window.closeRequested()) {
        return Optional.empty();
      }
      draw((System.nanoTime() - start) / 1e9);
      LockSupport.parkNanos(REST_NANOS);
    } while (!result.isDone());
    return Optional.of(result.join());
  }

  private void draw(double seconds) {
    canvas.clear();
    canvas.at(Anchor.CENTRE).align(Align.CENTRE).size(132).bold(true).text("loading.title", 0, -70);
    canvas.size(28).bold(false).colour(WHITE, 0.85f).text("loading.island", 0, 50);
    canvas.arc(
        0, 130, 20, 4, (float) (2 * Math.PI * (seconds * TURNS_A_SECOND % 1)), (float) Math.PI);
    frame.clear();
    ui.paint(canvas, window.pixelWidth(), window.pixelHeight(), frame.ui);
    renderer.render(frame);
  }
}
